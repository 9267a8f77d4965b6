"""A loopback relay in front of the tests' PostgreSQL or Redis, to be cut or stalled while the real one goes on."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    """`upstream` is a host and a port, or the path of a Unix socket."""

    def __init__(self, upstream):
        self.upstream = upstream
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        # One of "up", "down" and "hung".
        self.state = "up"
        # The answer to the next request that holds these bytes is lost, with its connection.
        self.lose_answer_to = None
        self.requests = []
        self.clients = []

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        with suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def cut(self):
        self.state = "down"
        for client in self.clients:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                self.clients.append(client)
                threading.Thread(target=self._carry, args=[client], daemon=True).start()

    def _carry(self, client):
        family = socket.AF_UNIX if isinstance(self.upstream, str) else socket.AF_INET
        with client, socket.socket(family) as server, suppress(OSError):
            server.connect(self.upstream)
            doomed = False
            while self.state != "down":
                source = select.select([client, server], [], [])[0][0]
                data = source.recv(65536)
                if not data or (doomed and source is server):
                    return
                if source is client:
                    self.requests.append(data)
                    if self.lose_answer_to and self.lose_answer_to in data:
                        doomed, self.lose_answer_to = True, None
                if self.state == "up":
                    (server if source is client else client).sendall(data)
