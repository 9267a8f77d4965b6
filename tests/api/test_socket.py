import asyncio
import json

import pytest
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction
from django.test import Client
from websockets.exceptions import ConnectionClosed

from campaigns import delivery, engine, feeds
from campaigns.socket import consumer, presence, pushes
from campaigns.views import VIEWS
from tests.api.callers import ooc
from wayside.launcher.processes import wait_until


@pytest.fixture
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(consumer, "HEARTBEAT_SECONDS", 0.1)


def as_page(caller, origin=None):
    browser = Client()
    browser.force_login(caller.user)
    cookie = f"{settings.SESSION_COOKIE_NAME}={browser.session.session_key}"
    return caller.socket(headers={"Cookie": cookie, "Origin": origin or f"http://127.0.0.1:{caller.port}"})


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing that any frame has")
    return closed.value.rcvd.code


def test_the_first_frame_is_the_replay_even_when_empty(table):
    with as_page(table.player) as socket:
        assert socket.next() == {"entries": [], "stale": []}


def test_a_command_reaches_every_seat_and_is_answered_after_its_entries(table):
    with table.dm.socket() as dm, table.player.socket() as player:
        dm.next()
        answer = player.command(ooc("Hello"), "k1")

        assert answer == {"key": "k1", "turn": player.entries[0]["turn"]}
        assert dm.next()["entries"] == table.dm.get("feed/").body["entries"]


def test_a_replay_comes_in_pages_and_marks_every_view_stale(table):
    for number in range(feeds.PAGE + 3):
        engine.execute(table.dm.seat, ooc(str(number)))

    with table.player.socket("?after=1") as socket:
        assert socket.read_to(feeds.PAGE + 3) == list(range(2, feeds.PAGE + 4))
        assert [(len(frame["entries"]), frame["stale"]) for frame in socket.frames] == [
            (feeds.PAGE, sorted(VIEWS)),
            (2, sorted(VIEWS)),
        ]


def test_a_phone_that_slept_catches_up_and_its_resent_command_applies_once(table):
    with table.player.socket() as awake:
        first = awake.command(ooc("Back in a minute"), "last")
    for number in range(5):
        table.dm.command(ooc(f"Event {number}"))

    with table.player.socket("?after=1") as woken:
        assert woken.command(ooc("Back in a minute"), "last") == first
        woken.command(ooc("Back"), "next")

        assert woken.read_to(7) == [2, 3, 4, 5, 6, 7]
        assert woken.entries[-1]["data"]["words"] == "Back"


def test_pushes_that_overtake_each_other_arrive_once_and_in_order(table, held_pushes):
    with table.player.socket() as socket:
        socket.next()
        for number in range(3):
            table.dm.command(ooc(str(number)))
        for push in reversed(held_pushes):
            push()
        socket.read_to(3)
        table.dm.command(ooc("3"))
        held_pushes[-1]()

        assert socket.read_to(4) == [1, 2, 3, 4]


def test_the_heartbeat_makes_up_for_a_lost_push(table, held_pushes, quick_heartbeat):
    with table.player.socket() as socket:
        socket.next()
        table.dm.command(ooc("Lost on the way"))

        assert socket.next("entries")["stale"] == sorted(VIEWS)
        assert socket.read_to(1) == [1]
        assert socket.next("last") == {"last": 1}


def test_a_sender_gets_its_own_entries_though_the_push_is_lost(table, held_pushes):
    with table.player.socket() as socket:
        socket.command(ooc("Anyone?"))

        assert [entry["data"]["words"] for entry in socket.entries] == ["Anyone?"]


def test_a_client_that_claims_to_be_ahead_still_hears_new_entries(table):
    with table.player.socket("?after=500") as socket:
        socket.next()
        table.dm.command(ooc("Hello"))

        assert socket.read_to(1) == [1]


def test_a_socket_gets_only_its_own_seats_frames(table):
    draft = {"draft": "d1", "turn": "t1", "text": "The door"}
    with table.dm.socket() as dm, table.player.socket() as player:
        dm.next(), player.next()
        delivery.publish(table.id, {table.dm.seat.id: draft})
        delivery.publish(table.id, {table.player.seat.id: {"entries": [], "stale": ["room"]}})

        assert dm.next() == draft
        assert player.next() == {"entries": [], "stale": ["room"]}


def test_a_command_waiting_for_the_lock_holds_up_no_push(table):
    with table.player.socket() as socket:
        socket.next()
        with transaction.atomic():
            engine.lock(table.id)
            socket.raw.send(json.dumps({"command": ooc("Waiting"), "key": "k"}))
            delivery.publish(table.id, {table.player.seat.id: {"entries": [], "stale": ["room"]}})
            assert socket.next() == {"entries": [], "stale": ["room"]}

        assert "turn" in socket.next("key")


def test_publish_writes_what_the_channel_layer_reads(port):
    frames = {"seat": {"entries": [{"seq": 1, "text": "Ölmühle 🎲", "data": {"n": None}}], "stale": []}}

    async def overhear():
        layer = get_channel_layer()
        channel = await layer.new_channel()
        await layer.group_add(delivery.group("pinned"), channel)
        arrival = asyncio.create_task(layer.receive(channel))
        async with asyncio.timeout(30):
            while not arrival.done():
                delivery.publish("pinned", frames)
                await asyncio.wait([arrival], timeout=0.1)
        await layer.flush()
        return arrival.result()

    assert asyncio.run(overhear()) == {"type": "table.frames", "frames": frames}


def test_a_closed_socket_leaves_no_subscription_behind(table):
    with table.player.socket() as socket:
        socket.next()
        assert table.id in pushes._relays

    assert wait_until(lambda: not pushes._relays and not pushes._running, 30)


def test_pages_hear_who_comes_and_goes(table):
    dm, player = table.dm.seat.id, table.player.seat.id
    with as_page(table.dm) as watcher:
        assert watcher.next("online") == {"online": [dm]}
        with as_page(table.player), as_page(table.player) as second_tab:
            assert watcher.next("online") == second_tab.next("online") == {"online": sorted([dm, player])}
        assert watcher.next("online") == {"online": [dm]}


def test_a_program_is_not_shown_as_present_and_hears_of_no_presence(table):
    with table.player.socket() as program:
        program.next()
        with as_page(table.dm) as page:
            assert page.next("online") == {"online": [table.dm.seat.id]}
            program.command(ooc("Beep"))

    assert not [frame for frame in program.frames if "online" in frame]


def test_a_seat_whose_server_was_killed_lapses(table, quick_heartbeat, monkeypatch):
    monkeypatch.setattr(presence, "LIFE_SECONDS", 1.5)
    with as_page(table.dm) as watcher:
        watcher.next("online")
        presence.Mark(table.player.seat).renew()

        assert table.player.seat.id in watcher.next("online")["online"]
        assert watcher.next("online") == {"online": [table.dm.seat.id]}


def test_refusals_close_with_a_code_and_send_nothing(table):
    table.dm.command(ooc("A secret"))
    refused = [
        (table.player.socket(headers={}), 4401),
        (table.player.socket(headers={"Authorization": "Bearer wrong"}), 4401),
        (table.player.socket(headers={"Cookie": f'{settings.SESSION_COOKIE_NAME}="aaaaaaaa\\000"'}), 4401),
        (as_page(table.player, origin="http://elsewhere.test"), 4401),
        (as_page(table.player, origin="null"), 4401),
        (table.outsider.socket(), 4404),
        (table.player.socket("more/"), 4404),
        *((table.player.socket(f"?after={after}"), 4400) for after in ("x", "-1", "1.5", "", "9" * 30, "%00")),
    ]
    for socket, code in refused:
        with socket:
            assert (close_code(socket), socket.frames) == (code, [])


def test_a_socket_ends_when_its_token_is_revoked(table, quick_heartbeat):
    with table.player.socket() as socket:
        socket.next()
        table.player.user.tokens.all().delete()

        assert close_code(socket) == 4401


def test_bad_frames_are_refused_and_the_socket_plays_on(table):
    def with_text(text):
        return f'{{"key": "k", "command": {{"type": "ooc", "text": {text}}}}}'

    bad = [
        ("", None, "invalid"),
        ("{", None, "invalid"),
        ("[]", None, "invalid"),
        (b"\xff\x00", None, "invalid"),
        ("[" * 60_000, None, "invalid"),
        (with_text("9" * 5_000), None, "invalid"),
        ('{"key": 7, "command": {"type": "ooc", "text": "Hi"}}', None, "invalid"),
        ('{"key": "k"}', "k", "invalid"),
        ('{"key": "k", "command": {"type": "ooc", "text": "Hi"}, "more": 1}', "k", "invalid"),
        ('{"key": "k", "command": {"type": "note", "text": "Hi"}}', "k", "unknown_command"),
        ('{"key": "k", "command": {"type": "pass_time", "minutes": 1}}', "k", "forbidden"),
        (with_text("[" * 40 + "]" * 40), "k", "invalid"),
        (with_text("NaN"), "k", "invalid"),
        (with_text(r'"\ud800"'), "k", "invalid"),
        (with_text(r'"\u0000"'), "k", "invalid"),
        (with_text(f'"{"x" * 70_000}"'), "k", "too_large"),
    ]
    with table.player.socket() as socket:
        for frame, key, code in bad:
            socket.raw.send(frame)
            answer = socket.next("key")
            assert (answer["key"], answer["error"]["code"]) == (key, code), frame[:80]

        assert "turn" in socket.command(ooc("Still here"), "k")
        assert socket.read_to(1) == [1]


def test_a_fault_in_a_command_is_answered_without_its_details(table, monkeypatch):
    with table.player.socket() as socket:
        with monkeypatch.context() as broken:
            broken.setattr(engine, "execute", lambda *_: {}["a secret"])
            error = socket.command(ooc("Hello"))["error"]

        assert error["code"] == "server_error"
        assert "secret" not in str(error)
        assert "turn" in socket.command(ooc("Hello"))


def test_a_failed_replay_closes_the_socket_rather_than_looking_empty(table, monkeypatch):
    monkeypatch.setattr(feeds, "read", lambda *_: 1 / 0)
    with table.player.socket() as socket:
        assert (close_code(socket), socket.frames) == (4500, [])
