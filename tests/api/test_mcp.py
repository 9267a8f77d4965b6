"""The SDK's own client, against the real application."""

import asyncio
import json
import subprocess
import sys

import jsonschema
import pytest
from django.db import connection

from campaigns import declarations, tokens
from campaigns.socket import pushes
from tests.api.callers import Caller, ooc
from tests.cast import Table
from tests.site import ROOT
from wayside.launcher.processes import wait_until
from wayside.mcp import schemas


@pytest.fixture
def taproom(transactional_db):
    return Table(dice="click")


@pytest.fixture
def caller(port):
    return lambda player, **limits: Caller(port, tokens.issue(player.seat.user, **limits), player.seat.campaign_id)


async def call(client, tool, /, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.structured_content
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def refused(client, tool, /, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.structured_content["code"]


async def offered(client):
    return {tool.name: tool for tool in (await client.list_tools()).tools}


def test_two_clients_play_a_fight_on_the_new_protocol_and_the_old(taproom, caller):
    dee, ana = caller(taproom.dm), caller(taproom.wren)
    sides = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"monster": "giant-rat", "side": "rats", "initiative": 5, "at": [1, 2]},
    ]

    async def play():
        async with dee.mcp() as dm, ana.mcp(mode="legacy") as wren:
            await call(dm, "start_encounter", participants=sides, relations=[["party", "rats", "hostile"]])
            fight = await call(wren, "read_view", view="encounter")
            (rat,) = (each["id"] for each in fight["combatants"] if each["side"] == "rats")
            await call(dm, "send_command", type="load_dice", fields={"faces": [2, 1, 1, 15, 8]})
            miss = await call(wren, "attack", target=rat, idempotency_key="first")
            assert await call(wren, "attack", target=rat, idempotency_key="first") == miss
            assert await refused(wren, "attack", target=rat) == "no_action"
            await call(dm, "send_command", type="load_dice", fields={"faces": [1, 1]})
            await call(wren, "end_turn")
            await call(dm, "send_command", type="load_dice", fields={"faces": [15, 8]})
            await call(wren, "attack", target=rat)
            return await call(wren, "read_view", view="encounter"), await call(wren, "read_feed")

    fight, feed = asyncio.run(play())

    assert (fight["status"], fight["round"], fight["outcome"]) == ("ended", 2, "victory")
    assert feed["entries"] == taproom.wren.feed


def test_the_tools_obey_the_seat_and_the_token(taproom, caller):
    dee, ana, reader = caller(taproom.dm), caller(taproom.wren), caller(taproom.dm, read_only=True)
    bot, here = caller(taproom.dm, campaign_id=taproom.campaign.id), taproom.campaign.id
    dm_only = {each.name for each in declarations.public_commands() if each.sender == "dm"}

    async def try_them():
        async with dee.mcp() as dm, ana.mcp() as player, reader.mcp() as watcher, bot.mcp() as limited:
            everything, players = await offered(dm), await offered(player)
            assert len(everything) <= 40
            assert everything.keys() - players.keys() == everything.keys() & dm_only | {"list_rows"}
            assert {"attack", "say"} <= players.keys()
            assert {"damage", "rewind"} <= everything.keys()
            assert not dm_only & (await call(player, "list_commands"))["commands"].keys()
            assert await refused(player, "pass_time", minutes=5) == "forbidden"
            assert await refused(player, "list_rows", kind="rooms") == "forbidden"
            assert await refused(player, "say", text="Hi", loudly=True) == "invalid"
            assert await refused(player, "note", text="From the server") == "not_found"
            assert (await call(player, "look_up", q="fireball"))["best"]["slug"] == "fireball"

            assert all(tool.annotations.read_only_hint for tool in (await offered(watcher)).values())
            assert await refused(watcher, "ooc", text="Hi") == "read_only"
            assert await refused(watcher, "start_campaign", name="Mine") == "read_only"

            assert "name" in (await call(dm, "describe_command", type="create_room"))["required"]
            await call(dm, "send_command", type="create_room", fields={"name": "Attic"})
            found = await call(watcher, "list_rows", kind="rooms", filters={"q": "attic"})
            assert [room["key"] for room in found["results"]] == ["attic"]

            other = (await call(dm, "start_campaign", name="Another"))["id"]
            assert await refused(dm, "read_feed") == "invalid"
            assert [each["id"] for each in (await call(limited, "list_campaigns"))["campaigns"]] == [here]
            assert await refused(limited, "read_feed", campaign=other) == "not_found"
            assert await refused(limited, "accept_invite", code="any") == "token_limited"
            assert await refused(player, "read_view", view="room", campaign=other) == "not_found"

    asyncio.run(try_them())


def test_a_wait_for_the_feed_holds_no_connection_and_ends_with_the_news(table):
    def speak_once_it_waits():
        assert wait_until(lambda: table.id in pushes._relays, 30)
        stats = connection.pool.get_stats
        # The test itself has one.
        assert wait_until(lambda: stats()["pool_size"] - stats()["pool_available"] == 1, 30)
        table.dm.command(ooc("Wake up"))

    async def listen():
        async with table.player.mcp() as client:
            woken, _ = await asyncio.gather(call(client, "read_feed", wait=25), asyncio.to_thread(speak_once_it_waits))
            return woken, await call(client, "read_feed", after=1, wait=0.05)

    woken, quiet = asyncio.run(listen())

    assert woken["entries"][0]["data"]["words"] == "Wake up"
    assert quiet == {"entries": [], "last": 1}


def test_the_endpoint_needs_a_token_and_no_session(table):
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}

    assert table.player.call("POST", "/mcp", listing, headers).body["result"]["tools"]
    assert Caller(table.dm.port, "wrong").call("POST", "/mcp/", listing, headers).problem == (401, "unauthenticated")
    elsewhere = headers | {"Origin": "https://elsewhere.example.org"}
    assert table.player.call("POST", "/mcp/", listing, elsewhere).problem == (403, "forbidden")


def test_a_large_schema_is_cut_down_and_what_is_cut_can_be_asked_for():
    model = declarations.COMMANDS["create_character"].model
    schema = schemas.of(model)
    cut = [name for name, part in schema["$defs"].items() if "describe_command" in part.get("description", "")]

    assert len(json.dumps(schema)) < 3 * schemas.ROOM
    assert "describe_command" not in schemas.of(model, cut[0]).get("description", "")
    jsonschema.validate({"name": "Tam", "at": [1, 1], "overrides": {"ac": 12}}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"name": 5}, schema)


def test_the_sdk_is_not_loaded_until_it_is_used():
    code = "import sys, wayside.asgi, wayside.urls; sys.exit('mcp' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
