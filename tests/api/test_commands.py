import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import transaction

from campaigns import engine, journal
from campaigns.models import Clock
from tests.api.callers import ooc

AN_HOUR = {"type": "pass_time", "minutes": 60}


def test_a_command_answers_with_the_callers_own_new_entries(table):
    table.dm.command(ooc("First"))
    answer = table.player.command(ooc("Second")).body

    assert answer["entries"] == table.player.get("feed/?after=1").body["entries"]
    assert [(entry["seq"], entry["turn"]) for entry in answer["entries"]] == [(2, answer["turn"])]


def test_eight_copies_at_once_over_rest_and_sockets_apply_once(table):
    start, together = Clock.objects.get().seconds, threading.Barrier(8)

    def over_rest():
        together.wait()
        return table.dm.command(AN_HOUR, "once").body["turn"]

    def over_a_socket():
        with table.dm.socket() as socket:
            socket.next()
            together.wait()
            return socket.command(AN_HOUR, "once")["turn"]

    with ThreadPoolExecutor(8) as pool:
        turns = set(pool.map(lambda send: send(), [over_rest, over_a_socket] * 4))

    assert len(turns) == 1
    assert Clock.objects.get().seconds == start + 3600
    assert table.dm.get("feed/").body["last"] == 1


def test_a_key_belongs_to_one_command_of_one_seat(table):
    table.dm.command(ooc("One"), "k")

    assert table.dm.command(ooc("Two"), "k").problem == (409, "key_reused")
    assert table.player.command(ooc("Two"), "k").status == 200
    assert table.dm.command(ooc("Two"), "k" * 201).problem == (400, "invalid")


def test_the_dm_previews_a_rewind_and_the_undone_key_is_spent(table):
    done = table.dm.command(AN_HOUR, "k").body
    turn, lines = done["turn"], [entry["text"] for entry in done["entries"]]

    assert table.dm.get(f"rewinds/{turn}/").body == {"turn": turn, "turns": 1, "lines": lines, "more": 0}
    assert table.player.get(f"rewinds/{turn}/").problem == (403, "forbidden")
    table.dm.command({"type": "rewind", "turn": turn})
    assert table.dm.command(AN_HOUR, "k").problem == (409, "rewound")


def test_a_busy_table_says_when_to_try_again(table, monkeypatch):
    monkeypatch.setattr(journal, "LOCK_TIMEOUT", "50ms")
    with transaction.atomic():
        engine.lock(table.id)
        answer = table.player.command(ooc("Hello"))

    assert (answer.problem, answer.headers["Retry-After"]) == ((429, "busy"), "1")
