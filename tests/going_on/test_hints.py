import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.refusals import Refusal
from packs import reading
from tests.cast import Table, pack
from world.hints.moments import MOMENTS

pytestmark = pytest.mark.django_db


def hinted(*moments, **changes):
    return pack(**changes) | {"hints": [{"key": each, "moment": each, "text": each} for each in moments]}


def shown(player):
    hint = player.view("hint")["hint"]
    return hint and hint["text"]


def test_hints_come_one_at_a_time_and_go_for_good_when_done_or_dismissed():
    table = Table(hinted("whisper", "start", "npc", "company", "exit"))
    wren, ilsa = table.wren, table.ilsa
    assert (shown(wren), shown(table.dm)) == ("start", None)

    turn = wren.say("Evening.").turn
    assert (shown(wren), shown(ilsa)) == ("npc", "start")
    table.dm.send("rewind", turn=turn)
    assert shown(wren) == "npc"

    wren.send("dismiss_hint", hint=wren.view("hint")["hint"]["id"])
    assert shown(wren) == "company"
    wren.say("Psst.", volume="whisper", to=ilsa.id)
    assert (shown(wren), shown(ilsa)) == ("exit", "whisper")

    ilsa.send("dismiss_hint")
    assert (shown(ilsa), shown(wren)) == (None, "exit")
    assert wren.refused("dismiss_hint", hint="nothing") == "not_found"


def test_a_fight_shows_only_its_own_hints_and_on_your_turn():
    table = Table(hinted("start", "dying", "fight"))
    table.fight(heroes=("wren", "ilsa", "brom"))
    assert (shown(table.wren), shown(table.ilsa)) == ("fight", None)

    table.dm.send("damage", target="brom", parts=[{"amount": 12, "type": "fire"}])
    assert (shown(table.ilsa), shown(table.brom)) == ("dying", None)


def test_nothing_unperceived_brings_a_hint(frames):
    unseen = {"hidden": 30, "tier": "merchant", "items": ["rope"], "requests": [{"key": "go", "objective": "Go"}]}
    data = hinted(*(each for each in MOMENTS if each not in ("start", "company", "exit")), reeve=unseen)
    data["features"] = [{"key": "hatch", "name": "a hatch", "room": "taproom", "at": [3, 3], "hidden": True}]
    data["rooms"][0]["exits"][1] |= {"state": "locked", "dc": 30}
    table = Table(data)
    table.dm.send("place", target="brom", room="snug")
    assert shown(table.wren) is None

    sent = frames(lambda: table.wren.say("Psst.", volume="whisper", to=table.ilsa.id))
    assert shown(table.brom) is None
    assert table.brom.seat_id not in sent
    assert "hint" in sent[table.ilsa.seat_id][0]["stale"]


def test_a_hint_can_keep_to_a_room_and_wait_for_its_own_command():
    table = Table(
        pack() | {"hints": [{"key": "a", "moment": "exit", "room": "snug", "text": "Hi", "until": ["search"]}]}
    )
    assert shown(table.wren) is None
    table.wren.send("go", exit="north")
    assert shown(table.wren) == "Hi"
    table.wren.send("search")
    assert shown(table.wren) is None


def test_once_a_thing_is_done_doing_it_again_writes_no_mark():
    table = Table(hinted("start"))

    def marks():
        with CaptureQueriesContext(connection) as queries:
            table.wren.say("Evening.")
        return sum('SET "hints_done"' in each["sql"] for each in queries)

    assert [marks(), marks()] == [1, 0]


def test_a_hint_that_waits_for_no_such_command_is_refused():
    with pytest.raises(Refusal, match="Did you mean “search”"):
        reading.read(pack() | {"hints": [{"key": "a", "text": "Hi", "until": ["serch"]}]}, "pack")
