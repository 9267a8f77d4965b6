"""The DM outranks the rules: waivers, appeals and adjusted dice."""

import pytest

from campaigns.refusals import Refusal
from tests.cast import Table, pack

pytestmark = pytest.mark.django_db

LOCKED = [{"direction": "north", "to": "snug", "at": [4, 0], "state": "locked"}]


def refusal(player, type, **fields):
    with pytest.raises(Refusal) as caught:
        player.send(type, **fields)
    return caught.value.code, caught.value.extra.get("recourse")


def allow(table, rules, type, actor="wren", **fields):
    return table.dm.send("allow", command={"type": type, "actor": actor, **fields}, rules=rules)


def hp(table, character):
    return table.dm.view("sheet", character)["hp"]


def test_each_rule_that_the_dm_waives_is_waived_for_that_deed_alone():
    table = Table()
    rat = table.fight(["ilsa", "wren"], monster="ogre", at=[10, 6])
    blow, before = {"type": "attack", "actor": "wren", "target": rat}, hp(table, rat)

    assert refusal(table.dm, "attack", actor="wren", target=rat) == ("not_your_turn", "allow")
    assert refusal(table.dm, "allow", command=blow, rules=["not_your_turn"]) == ("out_of_reach", "allow")
    table.load(15, 4)
    table.dm.send("allow", command=blow, rules=["not_your_turn", "out_of_reach"])

    assert hp(table, rat) == before - 7
    (logged,) = [each for each in table.dm.feed if each["type"] == "override"]
    assert (logged["data"]["rules"], "Attack: Ogre" in logged["text"]) == (["not_your_turn", "out_of_reach"], True)
    assert "override" not in [each["type"] for each in table.wren.feed]
    assert table.wren.refused("attack", target=rat) == "not_your_turn"
    assert refusal(table.dm, "move", actor="ilsa", to=[11, 1]) == ("out_of_reach", "allow")
    allow(table, ["out_of_reach"], "move", "ilsa", to=[11, 1])
    assert table.ilsa.at == [11, 1]
    table.ilsa.send("dodge")
    assert refusal(table.dm, "dash", actor="ilsa") == ("no_action", "allow")
    allow(table, ["no_action"], "dash", "ilsa")
    assert table.ilsa.refused("dash") == "no_action"
    assert refusal(table.dm, "move", actor="ilsa", to=[40, 1]) == ("no_way", "rule")


def test_earshot_slots_prices_closed_requests_and_locks_give_way():
    wizard = {"build": {"class": "wizard", "level": 1, "spells": ["mage-armor"]}, "equipped": [], "gp": 1}
    reeve = {"at": [11, 6], "items": ["longbow"], "requests": [{"key": "kneel", "objective": "Kneel", "never": True}]}
    table = Table(
        pack(taproom={"exits": LOCKED}, wren=wizard, reeve=reeve) | {"shops": [{"key": "bows", "keeper": "reeve"}]}
    )
    table.dm.send("set_resource", target="wren", resource="slot-1", left=0)
    bow = next(each["id"] for each in table.wren.view("trade")["shops"][0]["stock"] if each["slug"] == "longbow")
    deeds = {
        "out_of_earshot": {"type": "say", "text": "Psst", "volume": "whisper", "to": table.reeve},
        "no_slot": {"type": "cast", "spell": "mage-armor"},
        "cannot_afford": {"type": "buy", "item": bow},
        "hard_limit": {"type": "request", "target": table.reeve, "request": "kneel", "skill": "persuasion"},
        "locked": {"type": "go", "exit": "north"},
    }
    ac = table.wren.sheet["ac"]

    for code, deed in deeds.items():
        assert refusal(table.dm, **deed, actor="wren") == (code, "allow")
        allow(table, [code], **deed)

    sheet = table.wren.sheet
    assert any("Psst" in each for each in table.memories("reeve"))
    assert (sheet["ac"], sheet["slots"]["1"]["left"], sheet["purse_cp"]) == (ac + 3, 0, 0)
    assert "longbow" in [each["slug"] for each in sheet["items"]]
    assert "challenge" in [each["type"] for each in table.wren.feed]
    assert table.wren.view("room")["name"] == "Snug"


def test_an_appeal_changes_nothing_until_it_is_allowed_and_its_waiver_outlasts_a_wait_for_dice():
    table = Table(dice="physical")
    ogre = table.fight(monster="ogre", at=[10, 6])
    blow, before = {"type": "attack", "target": ogre}, hp(table, ogre)
    assert refusal(table.wren, **blow) == ("out_of_reach", "appeal")

    table.wren.send("appeal", command=blow)

    card = table.dm.decision
    assert (card["kind"], card["options"], "out of reach" in card["prompt"]) == ("appeal", ["allow", "deny"], True)
    assert table.wren.view("decisions")["waiting"][0]["text"] == "Waiting for the DM."
    assert table.ilsa.view("decisions") == {"decisions": [], "waiting": []}
    assert table.wren.refused("answer", decision=card["id"], choice="allow") == "forbidden"
    assert table.wren.refused("allow", decision=card["id"]) == "forbidden"
    assert table.wren.refused("allow", command=blow, rules=["out_of_reach"]) == "forbidden"
    table.dm.send("allow", decision=card["id"])
    table.wren.answer(faces=[15])
    table.wren.answer(faces=[4])
    assert hp(table, ogre) == before - 7
    assert "override" in [each["type"] for each in table.wren.feed]


def test_an_appeal_gives_a_player_nothing_that_the_command_would_not():
    table = Table()
    rows = table.rows()
    for code, command in [
        ("not_found", {"type": "go", "exit": "down"}),
        ("forbidden", {"type": "move", "to": [3, 3], "actor": table.ilsa.id}),
        ("invalid", {"type": "heal", "target": table.wren.id, "amount": 5}),
        ("invalid", {"type": "appeal", "command": {"type": "dodge"}}),
        ("invalid", {"type": "move"}),
        ("unknown_command", {"type": "expire"}),
    ]:
        assert table.wren.refused("appeal", command=command) == code
    assert table.rows() == rows

    table.wren.send("appeal", command={"type": "move", "to": [3, 3]})
    table.wren.send("appeal", command={"type": "move", "to": [40, 3]})

    assert (table.wren.at, table.dm.decision["options"]) == ([3, 3], ["deny"])
    table.dm.answer(choice="deny", text="That is a wall.")
    assert table.wren.last["text"].endswith("That is a wall.")
    assert "That is a wall." not in str(table.ilsa.feed)


def test_with_no_dm_a_refusal_is_final():
    wren = Table(dm=False).wren
    assert refusal(wren, "move", to=[40, 3]) == ("no_way", None)
    assert wren.refused("appeal", command={"type": "move", "to": [40, 3]}) == "needs_ruling"


def last_roll(table):
    return [each for each in table.dm.feed if each["type"] == "roll"][-1]


def test_the_last_roll_is_played_again_with_another_face_and_the_other_dice_alike():
    table = Table()
    ogre = table.fight(monster="ogre")
    before = hp(table, ogre)
    table.load(15, 4)
    table.wren.send("attack", target=ogre)
    to_hit = next(each for each in reversed(table.dm.feed) if each["type"] == "roll" and each["data"]["faces"] == [15])
    assert table.dm.refused("adjust_roll", seq=to_hit["seq"], face=21) == "bad_faces"
    assert table.wren.refused("adjust_roll", seq=1, face=20) == "forbidden"

    table.dm.send("adjust_roll", seq=to_hit["seq"], face=16)
    assert hp(table, ogre) == before - 7
    to_hit = next(each for each in reversed(table.dm.feed) if each["type"] == "roll" and each["data"]["faces"] == [16])
    table.dm.send("adjust_roll", seq=to_hit["seq"], face=2)

    assert hp(table, ogre) == before
    assert [each["data"]["faces"] for each in table.wren.feed if each["type"] == "roll"] == [[2]]
    assert table.wren.refused("attack", target=ogre) == "no_action"
    table.wren.send("move", to=[0, 1])
    assert table.dm.refused("adjust_roll", seq=last_roll(table)["seq"], face=20) == "too_old"


@pytest.mark.parametrize("dice", ["click", "physical"])
def test_a_waiting_roll_takes_the_dms_face_which_can_be_changed_again(dice):
    table = Table(dice=dice)
    table.dm.send("call_check", of="str", save=True, targets=["wren"], dc=15)

    table.dm.send("adjust_roll", decision=table.wren.decision["id"], face=3)
    assert table.wren.last["data"]["outcome"] == "failure"
    table.dm.send("adjust_roll", seq=last_roll(table)["seq"], face=18)

    assert (table.wren.last["data"]["faces"], table.wren.last["data"]["outcome"]) == ([18], "success")
    assert table.wren.view("decisions")["decisions"] == []


def test_the_dms_own_tools_are_allowed_what_the_rules_refuse_them(taproom):
    taproom.dm.send("damage", target="reeve", parts=[{"amount": 100, "type": "fire"}])
    heal = {"type": "heal", "target": "reeve", "amount": 4}
    dice = {"type": "set_resource", "target": "wren", "resource": "hit-die-10", "left": 3}
    assert "Reeve Aldous (dead)" in str(taproom.dm.actions["heal"])

    for tool, code in ((heal, "dead"), (dice, "too_many")):
        assert refusal(taproom.dm, **tool) == (code, "allow")
        assert taproom.wren.refused("appeal", command=tool) == "invalid"
        assert taproom.wren.refused("allow", command=tool, rules=[code]) == "forbidden"
        taproom.dm.send("allow", command=tool, rules=[code])

    assert (taproom.row("reeve").life, taproom.row("reeve").hp) == ("up", 4)
    assert "Wren has 3 of 1 left" in taproom.wren.last["text"]
    assert taproom.row("wren").spent == {"hit-die-10": -2}
    assert not any(each["type"] == "override" for each in taproom.wren.feed)
    assert refusal(taproom.dm, **dice) == ("too_many", "allow")
    assert taproom.dm.refused("allow", command={"type": "rewind", "turn": "x"}, rules=["too_old"]) == "invalid"
