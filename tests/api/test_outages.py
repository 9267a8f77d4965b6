"""PostgreSQL or Redis goes away, or the disk fills, under a real server."""

import threading
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from campaigns import jobs, redis_client
from campaigns.models import Job
from campaigns.socket import consumer, lookout, stream
from campaigns.sweeper import Sweeper
from tests.api.callers import PATIENCE, ooc
from tests.relay import Relay
from wayside.backend import base
from wayside.launcher.processes import wait_until

FULL_DISK = """
CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
CREATE TRIGGER full_disk BEFORE INSERT ON campaigns_entry EXECUTE FUNCTION full_disk()
"""


def reconnect():
    connection.close()
    connection.close_pool()


@pytest.fixture
def postgres(table):
    host, port = connection.settings_dict["HOST"], int(connection.settings_dict["PORT"] or 5432)
    with Relay(f"{host}/.s.PGSQL.{port}" if host.startswith("/") else (host, port)) as relay:
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(connection.settings_dict, "HOST", "127.0.0.1")
            patch.setitem(connection.settings_dict, "PORT", relay.port)
            patch.setitem(base.POOL, "timeout", 0.05)
            # A request that waited this out would fail the test by its client's timeout.
            patch.setattr(base, "PATIENCE_SECONDS", 10 * PATIENCE)
            patch.setitem(connection.settings_dict["OPTIONS"]["pool"], "timeout", 0.05)
            reconnect()
            yield relay
        reconnect()


@pytest.fixture
def redis(settings, monkeypatch):
    real = redis_client.client().get_connection_kwargs()
    monkeypatch.setattr(redis_client, "PROBE_SECONDS", 0.02)
    with Relay(real.get("path") or (real["host"], real["port"])) as relay:
        settings.REDIS_URL = f"redis://127.0.0.1:{relay.port}/{real.get('db', 0)}"
        settings.REDIS_PATIENCE_SECONDS = 0.3
        yield relay


@contextmanager
def full_disk():
    with connection.cursor() as cursor:
        cursor.execute(FULL_DISK)
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("DROP FUNCTION full_disk CASCADE")


@contextmanager
def worker():
    sweeper, stop = Sweeper(), threading.Event()
    thread = threading.Thread(target=sweeper.run_until, args=[stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        sweeper.finish()


@pytest.fixture
def note_later(table, monkeypatch):
    """Leaves a job, and wakes nobody."""
    monkeypatch.setattr("campaigns.sweeper.EVERY_SECONDS", 0.02)
    kind = jobs.Kind(lambda job: jobs.submit(job, {"type": "note", "text": "Done."}), 2, None, lambda: 60)
    monkeypatch.setitem(jobs.KINDS, "test", kind)
    return lambda: Job.objects.create(campaign_id=table.id, kind="test").id


def said(caller):
    return [entry["data"].get("words", entry["text"]) for entry in caller.get("feed/").body["entries"]]


def page(caller, cookie, method):
    browser = HTTPConnection("127.0.0.1", caller.port, timeout=PATIENCE)
    token = "a" * 32
    headers = {"Cookie": f"sessionid={cookie}; csrftoken={token}", "X-CSRFToken": token}
    browser.request(method, f"/campaigns/{caller.campaign}/settings/", headers=headers)
    with browser.getresponse() as response:
        status, text = response.status, response.read().decode()
    browser.close()
    return status, text


def test_without_postgres_everything_fails_plainly_and_then_all_goes_on(table, postgres, note_later, monkeypatch):
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 0.05)
    client = Client()
    client.force_login(table.dm.user)
    cookie = client.cookies["sessionid"].value
    with table.player.socket() as socket:
        socket.next("entries")
        note_later()
        connection.close()
        postgres.cut()
        with worker():
            answer = table.dm.command(ooc("One"), "one")
            assert (answer.problem, answer.headers["Retry-After"]) == ((503, "unavailable"), "5")
            frame = socket.command(ooc("Two"), "two")
            assert (frame["key"], frame["error"]["code"], frame["error"]["status"]) == ("two", "unavailable", 503)
            for method, words in (("GET", "Reload this page in a moment."), ("POST", "send what you typed again")):
                status, text = page(table.dm, cookie, method)
                assert (status, words in text) == (503, True)

            postgres.state = "up"
            assert wait_until(lambda: said(table.dm) == ["Done."], PATIENCE)
        assert table.dm.command(ooc("One"), "one").status == 200
        assert "turn" in socket.command(ooc("Two"), "two")
    assert said(table.dm) == ["Done.", "One", "Two"]


def test_connections_that_died_with_a_restart_cost_no_command(table, postgres):
    connection.pool.open()
    connection.pool.resize(8, 16)
    connection.pool.wait()
    postgres.cut()
    postgres.state = "up"

    assert table.dm.command(ooc("Hello")).status == 200


def test_a_postgres_that_hangs_gets_a_plain_answer_too(table, postgres, monkeypatch):
    connection.pool.open()
    connection.pool.resize(2, 16)
    connection.pool.wait()
    with monkeypatch.context() as patch:
        patch.setattr(base, "HUNG_SECONDS", 0.05)
        postgres.state = "hung"
        assert table.dm.command(ooc("One"), "one").problem == (503, "unavailable")

    # The relay has swallowed the start of any connection that the pool began meanwhile.
    postgres.cut()
    postgres.state = "up"
    assert wait_until(lambda: table.dm.command(ooc("One"), "one").status == 200, PATIENCE)
    assert said(table.dm) == ["One"]


def test_a_command_whose_commit_was_never_answered_applies_once_when_it_is_resent(table, postgres):
    with table.player.socket() as socket:
        postgres.lose_answer_to = b"COMMIT"
        assert table.dm.command(ooc("One"), "one").problem == (503, "unavailable")
        postgres.lose_answer_to = b"COMMIT"
        assert socket.command(ooc("Two"), "two")["error"]["code"] == "unavailable"
        assert said(table.dm) == ["One", "Two"]

        assert table.dm.command(ooc("One"), "one").body["entries"][0]["seq"] == 1
        assert "turn" in socket.command(ooc("Two"), "two")
        assert socket.read_to(2) == [1, 2]
    assert said(table.dm) == ["One", "Two"]


def test_on_a_full_disk_a_command_fails_plainly_and_a_job_keeps_its_tries(table, note_later):
    job = note_later()
    with table.player.socket() as socket:
        with full_disk():
            assert table.dm.command(ooc("One"), "one").problem == (503, "unavailable")
            assert socket.command(ooc("Two"), "two")["error"]["code"] == "unavailable"
            for _ in range(4):
                jobs.run(job)
                Job.objects.update(due_at=timezone.now())
            assert said(table.dm) == []

        table.dm.command(ooc("One"), "one")
        socket.command(ooc("Two"), "two")
        jobs.run(job)
    assert said(table.dm) == ["One", "Two", "Done."]


@pytest.mark.parametrize("state", ["down", "hung"])
def test_without_redis_commands_commit_sockets_keep_up_and_jobs_run(table, redis, note_later, state, monkeypatch):
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 10 * PATIENCE)
    monkeypatch.setattr(lookout, "EVERY_SECONDS", 0.02)
    monkeypatch.setattr(stream, "PUSH_SECONDS", 0.02)
    assert redis_client.answers()
    redis.state = state

    with table.player.socket() as socket, worker():
        socket.next("entries")
        assert [table.dm.command(ooc(text)).status for text in "ABC"] == [200] * 3
        note_later()
        assert socket.read_to(4) == [1, 2, 3, 4]
    assert sum(b"PUBLISH" in request for request in redis.requests) <= 1

    redis.state = "up"
    assert wait_until(redis_client.answers, PATIENCE)
    table.dm.command(ooc("Back"))
    assert any(b"Back" in request for request in redis.requests)
