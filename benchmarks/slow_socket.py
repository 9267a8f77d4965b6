"""The web process's memory at a busy table, with clients that keep up, that never read, and that never stop sending.

The table gets a flood of drafts, as from many models at once, and table talk. The exit status is 1 if a run grows the
process by more than the bound, or if a client's feed has a gap once it has caught up.
"""

import argparse
import json
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from benchmarks.shared import UNLIMITED, six_seats, succeed
from tests.api.callers import ooc
from tests.site import Site

MOST_GROWTH_MB = 25
SOCKETS_A_SEAT = 2
_DRAFTS = """
import time
from campaigns import delivery
from campaigns.models import Seat

seats, sent = list(Seat.objects.filter(is_dm=False)), 0
frames = {{seat.id: {{"draft": "d", "turn": "t", "text": "word " * 2000}} for seat in seats}}
end = time.monotonic() + {seconds}
while time.monotonic() < end:
    delivery.publish(seats[0].campaign_id, frames)
    sent += 10_000 * len(seats)
    time.sleep(0.005)
print(sent)
"""
_FLOODS = [
    Frame(Opcode.TEXT, json.dumps({"command": ooc("x" * 60_000)}).encode()).serialize(mask=True),
    Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 500,
]


def resident_mb(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


class Client:
    """It takes frames off the network only as fast as `read` is called."""

    def __init__(self, caller, after):
        self.caller, self.start, self.seqs = caller, after, []
        self.line = socket.create_connection(("127.0.0.1", caller.port))
        url = f"ws://127.0.0.1:{caller.port}/ws/campaigns/{caller.campaign}/?after={after}"
        headers = {"Authorization": f"Bearer {caller.token}"}
        quiet = {"max_queue": 1, "ping_interval": None, "close_timeout": 0, "open_timeout": 60}
        self.opening = connect(url, sock=self.line, additional_headers=headers, **quiet)

    def __enter__(self):
        self.raw = self.opening.__enter__()
        return self

    def __exit__(self, *_):
        self.raw.close()

    def read(self, over):
        while not over.is_set():
            with suppress(TimeoutError):
                self.seqs += [entry["seq"] for entry in json.loads(self.raw.recv(0.2)).get("entries", ())]

    def stall(self, over):
        over.wait()

    def flood(self, over, frames):
        with suppress(OSError):
            while not over.is_set():
                self.line.sendall(frames)

    def catches_up(self):
        """Reconnect from the last entry received, and say whether the whole feed has then come once and in order."""
        last = succeed(self.caller.get("feed/?after=2000000000"))["last"]
        with self.caller.socket(f"?after={self.seqs[-1] if self.seqs else self.start}") as again:
            missed = again.read_to(last) if last not in self.seqs else []
        return self.seqs + missed == list(range(self.start + 1, last + 1))


CONDUCT = {
    "keep up": lambda client, over, number: client.read(over),
    "never read": lambda client, over, number: client.stall(over),
    "flood": lambda client, over, number: client.flood(over, _FLOODS[number % len(_FLOODS)]),
}


def run(site, dm, players, conduct, seconds):
    """The megabytes pushed, the process's size before and at its largest, and whether every feed is whole."""
    over, pid = threading.Event(), site.pid("web")
    before = peak = resident_mb(pid)
    with ThreadPoolExecutor(len(players) * SOCKETS_A_SEAT + 1) as pool, ExitStack() as opened:
        starts = [(each, succeed(each.get("feed/?after=2000000000"))["last"]) for each in players]
        clients = [opened.enter_context(Client(*start)) for start in starts * SOCKETS_A_SEAT]
        acts = [pool.submit(conduct, client, over, number) for number, client in enumerate(clients)]
        drafts = pool.submit(site.manage, "shell", "-v0", "-c", _DRAFTS.format(seconds=seconds))
        try:
            while not drafts.done():
                succeed(dm.command(ooc("word " * 400)))
                peak = max(peak, resident_mb(pid))
                time.sleep(0.2)
        finally:
            over.set()
            for client in clients:
                with suppress(OSError):
                    client.line.shutdown(socket.SHUT_RDWR)
        for act in acts:
            with suppress(ConnectionClosed):
                act.result()
    return int(drafts.result().split()[-1]) / 2**20, before, peak, all(each.catches_up() for each in clients)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15, help="of each of the three runs")
    seconds, failed = parser.parse_args().seconds, False
    with Site(env=UNLIMITED) as site:
        dm, *players = six_seats(site)
        print(f"{'clients':12}{'pushed':>10}{'before':>10}{'peak':>10}{'growth':>10}  feeds")
        for name, conduct in CONDUCT.items():
            pushed, before, peak, whole = run(site, dm, players, conduct, seconds)
            sizes = "".join(f"{each:7.0f} MB" for each in (pushed, before, peak, peak - before))
            print(f"{name:12}{sizes}  {'whole' if whole else 'BROKEN'}", flush=True)
            failed |= peak - before > MOST_GROWTH_MB or not whole
    sys.exit(failed)


if __name__ == "__main__":
    main()
