import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.db import OperationalError, connection

from campaigns import engine, feeds
from campaigns.api import long_poll
from campaigns.socket import pushes
from tests.api.callers import ooc
from wayside.launcher.processes import wait_until


@pytest.fixture
def background():
    with ThreadPoolExecutor(64) as pool:
        yield pool


def wait_for_listeners(table, count):
    assert wait_until(lambda: len(getattr(pushes._relays.get(table.id), "listeners", ())) == count, 30)


def test_the_feed_comes_oldest_first_in_pages(table):
    for number in range(feeds.PAGE + 1):
        engine.execute(table.dm.seat, ooc(str(number)))

    first, second = table.player.get("feed/").body, table.player.get(f"feed/?after={feeds.PAGE}&wait=60").body

    assert [entry["seq"] for entry in first["entries"] + second["entries"]] == list(range(1, feeds.PAGE + 2))
    assert (len(first["entries"]), first["last"], second["last"]) == (feeds.PAGE, feeds.PAGE + 1, feeds.PAGE + 1)


def test_a_quiet_wait_ends_empty(table):
    assert table.player.get("feed/?wait=0.1").body == {"entries": [], "last": 0}


def test_waiting_polls_hold_no_connection_and_no_thread_and_all_wake(table, background, monkeypatch):
    monkeypatch.setattr(long_poll, "RECHECK_SECONDS", 600)
    count = 2 * settings.DATABASE_POOL_SIZE
    before = threading.active_count()
    polls = [background.submit(table.player.get, "feed/?wait=60") for _ in range(count)]
    wait_for_listeners(table, count)

    def connections_in_use():
        stats = connection.pool.get_stats()
        return stats["pool_size"] - stats["pool_available"]

    # The test itself has one connection, and a thread for each poll.
    assert wait_until(lambda: connections_in_use() == 1, 30)
    assert wait_until(lambda: threading.active_count() <= before + count + settings.COMMAND_THREADS, 30)
    table.dm.command(ooc("Wake up"))
    assert {poll.result().body["entries"][0]["data"]["words"] for poll in polls} == {"Wake up"}


def test_a_poll_finds_an_entry_whose_push_was_lost(table, background, held_pushes, monkeypatch):
    monkeypatch.setattr(long_poll, "RECHECK_SECONDS", 0.1)
    poll = background.submit(table.player.get, "feed/?wait=60")
    wait_for_listeners(table, 1)
    table.dm.command(ooc("Lost on the way"))

    assert poll.result().body["last"] == 1


def test_a_poll_stops_waiting_when_its_client_hangs_up(table):
    head = f"Host: localhost\r\nAuthorization: Bearer {table.player.token}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", table.player.port)) as client:
        client.sendall(f"GET /api/v1/campaigns/{table.id}/feed/?wait=60 HTTP/1.1\r\n{head}".encode())
        wait_for_listeners(table, 1)

    wait_for_listeners(table, 0)


@pytest.mark.parametrize(
    ("fault", "problem"), [(OperationalError, (503, "unavailable")), (KeyError, (500, "server_error"))]
)
def test_a_failed_read_is_an_error_and_never_an_empty_success(table, background, monkeypatch, fault, problem):
    def fail(*_):
        raise fault("a secret")

    waiting = background.submit(table.player.get, "feed/?wait=60")
    wait_for_listeners(table, 1)
    monkeypatch.setattr(feeds, "read", fail)
    table.dm.command(ooc("Hello"))

    for answer in (waiting.result(), table.player.get("feed/"), table.player.get("feed/?after=1&wait=60")):
        assert answer.problem == problem
        assert "secret" not in str(answer.body)


def test_a_wrong_cursor_or_wait_is_refused_by_name(table):
    wrong = {"after": ["x", "-1", "1.5", "", "9" * 5000, "%00", "%ff"], "wait": ["x", "-1", "nan", "inf", "61"]}
    for name, values in wrong.items():
        for value in values:
            answer = table.player.get(f"feed/?{name}={value}")
            assert answer.problem == (400, "invalid")
            assert answer.body["problems"][0]["where"] == name
