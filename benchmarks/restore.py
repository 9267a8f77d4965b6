"""The restore drill, through the launcher: a fight is paused, backed up in play, and finished in an empty folder.

./run dev python -m benchmarks.restore [--entries N] [--into DATABASE_URL]
"""

import argparse
import os
import time

from benchmarks.shared import six_seats, succeed
from tests.api.callers import Caller, ooc
from tests.site import Site

# A long campaign's worth of lines in each seat's feed.
_PAD = """
from django.db import connection

with connection.cursor() as cursor:
    cursor.execute('''
        INSERT INTO campaigns_entry (seat_id, seq, turn, type, text, data)
        SELECT id, last_seq + n, left(md5(n::text), 16), 'note', repeat(md5(id || n), 6), '{{}}'
        FROM campaigns_seat, generate_series(1, {each}) n;
        UPDATE campaigns_seat SET last_seq = last_seq + {each}''')
"""


def view(caller, name):
    return succeed(caller.get(f"views/{name}/"))


def last(caller):
    return succeed(caller.get(""))["seat"]["last"]


def pause_a_fight(dm, ash):
    """Ash has swung at a rat, and the game waits for the face of a real d20."""
    succeed(dm.call("PATCH", "settings/", {"dice": "physical"}))
    rat = {"monster": "giant-rat", "side": "foes", "initiative": 5, "at": [1, 0]}
    sides = {"participants": [{"character": "ash", "side": "party", "initiative": 20}, rat]}
    succeed(dm.command({"type": "start_encounter", **sides, "relations": [["party", "foes", "hostile"]]}))
    foe = next(each["id"] for each in view(dm, "encounter")["combatants"] if each["side"] == "foes")
    succeed(ash.command({"type": "attack", "target": foe}))
    (decision,) = view(ash, "decisions")["decisions"]
    return decision["id"]


def timed(site, *arguments):
    started = time.monotonic()
    printed = site.manage(*arguments)
    print(f"{arguments[0]:8}{time.monotonic() - started:6.1f} s  {printed.splitlines()[0]}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entries", type=int, default=0, help="pad the feeds with this many entries in all")
    parser.add_argument("--into", metavar="URL", help="restore into this empty database, not a private one")
    options = parser.parse_args()
    new = Site({"DATABASE_URL": options.into} if options.into else None, first_start=True)
    file = new.folder / "backup.zip"
    try:
        with Site() as old:
            dm, ash, *_ = six_seats(old)
            old.manage("shell", "-c", _PAD.format(each=options.entries // 6))
            succeed(dm.call("PATCH", "settings/", {"decision_seconds": 600}))
            decision, kept = pause_a_fight(dm, ash), last(ash)
            timed(old, "backup", file)
            refused = old.run("manage", "restore", file, "--yes")
            assert "The site is running" in refused.stderr, refused
            for number in range(20):
                succeed(ash.command(ooc(f"Line {number} is lost.")))
            ahead = last(ash)
        print(f"The backup is {os.path.getsize(file) / 1e6:.2f} MB.")
        assert not new.data.exists()
        timed(new, "restore", file)
        new.start()
        ash = Caller(new.port, ash.token, ash.campaign)
        assert succeed(ash.get(f"feed/?after={ahead}")) == {"entries": [], "last": kept}
        assert view(ash, "decisions")["decisions"][0]["id"] == decision
        with ash.socket(f"?after={ahead}") as socket:
            for face in (18, 8):
                (waiting,) = view(ash, "decisions")["decisions"]
                assert "turn" in socket.command({"type": "answer", "decision": waiting["id"], "faces": [face]})
            assert socket.read_to(last(ash))[0] == kept + 1
        assert view(ash, "encounter")["outcome"] == "victory"
        print("The fight was won where it had been left, by a client that was ahead of the restored feed.")
    finally:
        new.close()


if __name__ == "__main__":
    main()
