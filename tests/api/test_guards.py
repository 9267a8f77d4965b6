"""What ends a connection, and what bounds one."""

import asyncio
import json
import socket as sockets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.conf import settings as site
from django.test import Client
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from campaigns import deleting, delivery, engine, feeds, tokens
from campaigns.api import long_poll
from campaigns.group import members
from campaigns.socket import consumer, pushes
from campaigns.views import VIEWS
from pages.accounts import resets
from tests.api.callers import ooc
from tests.api.test_feed import wait_for_listeners
from tests.api.test_socket import as_page, close_code
from wayside import sockets as protocol
from wayside.launcher.processes import wait_until

PASSWORD, NEW = "a lantern in the rain", "a newer lantern"


@pytest.fixture(autouse=True)
def only_pushes(monkeypatch, settings):
    """No test here outlasts a heartbeat, so whatever closes was told to."""
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 600)
    monkeypatch.setattr(long_poll, "RECHECK_SECONDS", 600)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def revoke(table):
    assert tokens.revoke(table.player.user, table.player.user.tokens.get().id)


ENDINGS = {
    "revoked": (revoke, 401),
    "removed": (lambda table: members.remove(table.dm.seat, table.player.seat.id), 404),
    "account": (lambda table: deleting.delete_account(table.player.user), 401),
    "campaign": (lambda table: deleting.delete_campaign(table.dm.seat, "The Empty Inn"), 404),
}


@pytest.mark.parametrize("redis", ["up", "away"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_socket_and_a_long_poll_end_with_their_right_to_be_open(table, monkeypatch, ending, redis):
    end, status = ENDINGS[ending]
    if redis == "away":
        monkeypatch.setattr(delivery, "publish", lambda *_: None)
        monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 0.05)
        monkeypatch.setattr(long_poll, "RECHECK_SECONDS", 0.05)
    with table.player.socket() as socket, ThreadPoolExecutor() as background:
        poll = background.submit(table.player.get, "feed/?wait=60")
        wait_for_listeners(table, 2)
        socket.next()
        end(table)

        # A deleted account has no seat either, and may be found to lack that first.
        allowed = {status, 404} if ending == "account" else {status}
        assert close_code(socket) - 4000 in allowed
        assert poll.result().problem[0] in allowed


def test_a_wait_over_mcp_ends_when_its_token_is_revoked(table):
    def revoke_once_it_waits():
        wait_for_listeners(table, 1)
        revoke(table)

    arguments = {"name": "read_feed", "arguments": {"wait": 60}}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": arguments}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    with ThreadPoolExecutor() as background:
        answer = background.submit(table.player.call, "POST", "/mcp/", call, headers)
        revoke_once_it_waits()

        assert answer.result().body["result"]["structuredContent"]["code"] == "unauthenticated"


@pytest.mark.parametrize("deed", ["sign out", "change", "reset"])
def test_a_pages_socket_ends_with_its_login(table, deed):
    user, browser = table.player.user, Client()
    user.set_password(PASSWORD)
    user.save()
    browser.force_login(user)
    cookie = {"Cookie": f"{site.SESSION_COOKIE_NAME}={browser.session.session_key}"}
    with table.player.socket(headers=cookie) as here, as_page(table.player) as elsewhere:
        here.next("online"), elsewhere.next("online")
        if deed == "sign out":
            browser.post("/accounts/logout/")
            assert close_code(here) == 4401
            assert "turn" in elsewhere.command(ooc("Still here"))
            return
        if deed == "change":
            browser.post("/accounts/password/", {"oldpassword": PASSWORD, "password1": NEW, "password2": NEW})
            assert browser.get("/accounts/tokens/").status_code == 200
        else:
            Client().post(resets.link_for(user), {"password": NEW})

        assert close_code(elsewhere) == 4401


def test_another_origin_cannot_use_the_cookie_and_a_token_needs_none(table):
    port = table.player.port
    for origin in (f"http://127.0.0.1:{port + 1}", f"http://127.0.0.1:{port}.elsewhere.test", "http://127.0.0.1"):
        with as_page(table.player, origin) as socket:
            assert (close_code(socket), socket.frames) == (4401, [])
    with table.player.socket() as socket:
        assert "Origin" not in socket.raw.request.headers
        assert "turn" in socket.command(ooc("Hello"))


def test_an_account_has_only_so_many_sockets_and_long_polls(table, monkeypatch, settings):
    settings.RATE_SCALE = 1
    monkeypatch.setattr(pushes, "MOST_OPEN", 2)
    with ExitStack() as opened:
        for caller in (table.player, table.player, table.dm):
            opened.enter_context(caller.socket()).next()
        with table.player.socket() as third:
            assert close_code(third) == 4429
        poll = table.player.get("feed/?wait=60")
        assert (poll.problem, poll.headers["Retry-After"]) == ((429, "rate_limited"), "5")
        assert table.player.get("feed/").status == 200
    wait_for_listeners(table, 0)

    with table.player.socket() as again:
        assert again.next()["entries"] == []


def test_a_flood_is_refused_alike_on_the_socket_over_rest_and_over_mcp(table, settings):
    settings.RATE_SCALE = 3 / 6000 / 100
    assert table.player.command(ooc("One")).status == 200

    async def over_mcp():
        async with table.player.mcp() as client:
            return (await client.call_tool("ooc", {"text": "Two"})).structured_content

    rest = table.player.command(ooc("Two"), "k")
    assert rest.problem == (429, "rate_limited")
    assert int(rest.headers["Retry-After"]) == rest.body["retry_after"] > 1
    assert asyncio.run(over_mcp())["code"] == "rate_limited"
    with table.player.socket() as socket:
        answer = socket.command(ooc("Two"), "k")
        assert (answer["key"], answer["error"]["code"]) == ("k", "rate_limited")
        assert table.dm.command(ooc("Not I")).status == table.player.get("feed/").status == 200

        settings.RATE_SCALE = 0
        assert "turn" in socket.command(ooc("Two"), "k")
        assert [entry["data"]["words"] for entry in socket.entries] == ["One", "Not I", "Two"]


def stalled(caller):
    """A client that reads one frame ahead and no more, with little room in the system's buffers."""
    line = sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", caller.port))
    url, headers = f"ws://127.0.0.1:{caller.port}/ws/campaigns/{caller.campaign}/", f"Bearer {caller.token}"
    return connect(url, sock=line, additional_headers={"Authorization": headers}, max_queue=1, close_timeout=0)


def push_drafts(table, count):
    for _ in range(count):
        delivery.publish(table.id, {table.player.seat.id: {"draft": "d", "turn": "t", "text": "x" * 50_000}})


def test_frames_do_not_pile_up_for_a_reader_that_stalls_and_it_then_misses_no_entry(table):
    with stalled(table.player) as slow, table.dm.socket() as quick:
        wait_for_listeners(table, 2)
        assert "Sec-WebSocket-Extensions" not in slow.response.headers
        for number in range(3):
            push_drafts(table, 100)
            quick.command(ooc(str(number)))
            assert all(queue.qsize() <= pushes.MOST_WAITING for queue in list(pushes._relays[table.id].listeners))

        frames, seqs = [], []
        while len(seqs) < 3:
            frames.append(json.loads(slow.recv(30)))
            seqs += [entry["seq"] for entry in frames[-1].get("entries", ())]

    assert seqs == [1, 2, 3]
    assert sum("draft" in frame for frame in frames) < 300
    assert sorted(VIEWS) in [frame.get("stale") for frame in frames]


def test_a_reader_that_stays_stalled_is_dropped_and_catches_up_when_it_comes_back(table, monkeypatch):
    monkeypatch.setattr(protocol, "STALL_SECONDS", 0.1)
    with stalled(table.player):
        wait_for_listeners(table, 1)
        assert wait_until(lambda: push_drafts(table, 50) or table.id not in pushes._relays, 30)
    engine.execute(table.dm.seat, ooc("Meanwhile"))

    with table.player.socket() as back:
        assert back.read_to(1) == [1]


def test_a_flood_of_pings_is_cut_off(table):
    with table.player.socket() as socket:
        assert socket.raw.ping().wait(30)
        socket.raw.socket.sendall(Frame(Opcode.PING, b"").serialize(mask=True) * 1000)
        with pytest.raises(ConnectionClosed):
            socket.next("nothing that any frame has")


def test_a_long_replay_stops_when_its_token_is_revoked(table, monkeypatch):
    for number in range(3):
        engine.execute(table.dm.seat, ooc(str(number)))
    read = feeds.read

    def read_one_and_revoke(seat, after):
        table.player.user.tokens.all().delete()
        return read(seat, after)[:1]

    monkeypatch.setattr(feeds, "PAGE", 1)
    monkeypatch.setattr(feeds, "read", read_one_and_revoke)
    with table.player.socket() as socket:
        assert (close_code(socket), len(socket.entries)) == (4401, 1)
