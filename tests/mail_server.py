"""An SMTP server on loopback that keeps what it is sent, or that can be made to refuse it or to say nothing."""

import email
import email.policy
import socketserver
import threading


class _Session(socketserver.StreamRequestHandler):
    def handle(self):
        server, recipients = self.server, []
        server.connections += 1
        if server.mood == "silent":
            self.rfile.read()
            return
        self.reply("220 ready")
        while (line := self.rfile.readline().decode().strip()) and line.upper() != "QUIT":
            verb = line[:4].upper()
            if verb == "MAIL" and server.mood == "refusing":
                self.reply("451 the pigeons are asleep")
                continue
            if verb == "RCPT":
                recipients.append(line.partition(":")[2].strip("<>"))
            if verb == "DATA":
                self.reply("354 go on")
                raw = b"".join(iter(self.rfile.readline, b".\r\n"))
                message = email.message_from_bytes(raw, policy=email.policy.default)
                message.raw, message.recipients = raw, recipients
                server.messages.append(message)
            self.reply("250 fine")
        if line:
            self.reply("221 bye")

    def reply(self, text):
        self.wfile.write(f"{text}\r\n".encode())


class MailServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Session)
        self.port, self.mood, self.messages, self.connections = self.server_address[1], "willing", [], 0
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)
