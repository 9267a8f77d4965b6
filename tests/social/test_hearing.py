"""The rules of hearing, each through real commands."""

import pytest

from benchmarks.crowd import SAY
from campaigns import engine
from campaigns.models import Perception
from rules.dice import SeededDice
from tests.cast import Table, pack
from tests.scenarios.test_queries import count
from tests.social.inn import npc

pytestmark = pytest.mark.django_db
AWAY = {"room": "cellar", "at": None}


def heard(table, speaker, words="Hear me", **fields):
    """How each character, by key, remembers one speech."""
    turn = speaker.say(words, **fields).turn
    keys = {row["id"]: row["key"] for row in table.rows()["Character"]}
    return {keys[each.character]: each.how for each in Perception.objects.filter(turn=turn, kind="Spoke")}


@pytest.mark.parametrize(
    ("acoustics", "atmospherics", "whisper", "talk", "shout", "modifier"),
    [
        ("loud", [], 0, 10, 30, -5),
        ("ordinary", [], 5, 30, 100, 0),
        ("quiet", [], 10, 60, 300, 2),
        ("echoing", [], 15, 80, 400, 2),
        ("open", [], 15, 100, 500, 0),
        ("ordinary", ["SILENCE"], 0, 15, 50, 0),
    ],
)
def test_each_room_carries_each_volume_exactly_so_far(acoustics, atmospherics, whisper, talk, shout, modifier):
    """The speaker is at one end of a hall, and a shout is measured into a second hall beyond its far end."""
    steps = sorted({whisper // 5, whisper // 5 + 1, talk // 5, talk // 5 + 1} - {0})
    length = max(shout // 5 - 50, 2)
    beyond = shout // 5 - length - 1
    way = {"direction": "east", "to": "snug", "at": [length, 1], "arrive": [0, 0]}
    line = [npc(f"at{step * 5}", [step, 0]) for step in steps]
    far = [npc("last", [beyond, 0], room="snug"), npc("past", [beyond + 1, 0], room="snug")]
    hall = {"size": [max(length, *steps) + 1, 2], "acoustics": acoustics, "atmospherics": atmospherics, "exits": [way]}
    others = dict.fromkeys(("ilsa", "brom", "reeve"), AWAY)
    table = Table(pack(line + far, taproom=hall, snug={"size": [beyond + 2, 1]}, wren={"at": [0, 0]}, **others))

    def reached(how, **fields):
        return {key for key, each in heard(table, table.wren, **fields).items() if each == how} - {"wren"}

    def within(feet):
        return {f"at{step * 5}" for step in steps if step * 5 <= feet}

    assert reached("full") == within(talk)
    assert reached("full", volume="shout") == within(1000) | {"last"}
    table.load(1, *[20] * len(within(whisper)))
    assert reached("overheard", volume="whisper") == within(whisper)
    table.load(1, *[10] * len(within(talk)))
    table.wren.say("Hush", discreet=True)
    assert table.dm.feed[-2]["data"]["total"] == 10 + modifier


def test_one_whisper_leaves_four_different_memories():
    table = Table(pack([npc("spy", [0, 1])], brom={"room": "snug", "at": [2, 3]}))
    table.load(10, 11)

    table.wren.say("The key is under the mat", volume="whisper", to=table.ilsa.id, intent="negotiate")

    memories = {
        key: Perception.objects.filter(character=table.row(key).id, kind="Spoke")
        for key in ("ilsa", "spy", "reeve", "brom")
    }
    assert {key: [each.text for each in own] for key, own in memories.items()} == {
        "ilsa": ["Wren whispers to you: “The key is under the mat”"],
        "spy": ["Wren whispers to Ilsa. It sounds like a negotiation."],
        "reeve": ["Wren whispers to Ilsa."],
        "brom": [],
    }
    stored = [memories[key].get() for key in ("ilsa", "spy", "reeve")]
    assert [(each.importance, each.at) for each in stored] == [(4, 8 * 3600)] * 3


def test_darkness_changes_nothing_heard():
    def listen(atmospherics):
        table = Table(pack([npc("far", [11, 7])], taproom={"atmospherics": atmospherics}))
        table.load(10, 11, 2)
        return heard(table, table.wren), heard(table, table.wren, discreet=True, to=table.ilsa.id)

    lit, dark = listen([]), listen(["DARKNESS"])

    assert dark == tuple({key: how for key, how in each.items() if how != "seen"} for each in lit)
    assert lit[1] == {"wren": "full", "ilsa": "full", "brom": "overheard", "reeve": "seen", "far": "seen"}


def test_the_deafened_only_see_the_unconscious_get_nothing_and_neither_rolls(taproom):
    taproom.dm.send("set_condition", target="ilsa", condition="deafened", on=True)
    taproom.dm.send("set_condition", target="brom", condition="unconscious", on=True)
    taproom.load(1, 20)

    assert heard(taproom, taproom.wren, discreet=True, to=taproom.ilsa.id) == {
        "wren": "full",
        "ilsa": "seen",
        "reeve": "overheard",
    }
    assert [each["data"]["who"] for each in taproom.dm.feed if each["type"] == "roll"] == ["Wren", "Reeve Aldous"]


def test_only_a_shout_leaves_a_room_never_by_a_hidden_exit_and_never_for_a_second_room():
    open_door = {"direction": "north", "to": "snug", "at": [1, 0], "arrive": [0, 0]}
    trapdoor = {"direction": "down", "to": "cellar", "at": [0, 0], "hidden": True}
    onward = {"exits": [{"direction": "west", "to": "cellar"}]}
    rooms = {"taproom": {"exits": [open_door, trapdoor]}, "snug": onward}
    table = Table(pack(ilsa={"room": "snug", "at": [0, 0]}, brom=AWAY, reeve=AWAY, **rooms))

    assert heard(table, table.wren) == {"wren": "full"}
    assert heard(table, table.wren, volume="shout") == {"wren": "full", "ilsa": "full"}


def test_nothing_is_heard_or_said_inside_the_silence_spell():
    cleric = {"build": {"class": "cleric", "level": 3, "spells": ["silence"]}, "equipped": []}
    table = Table(pack(wren=cleric, brom={"at": [11, 7]}))

    table.wren.send("cast", spell="silence", at=[11, 7])

    assert table.brom.refused("say", text="Help!", volume="shout") == "silenced"
    assert heard(table, table.wren, volume="shout").items() >= {"ilsa": "full", "brom": "seen"}.items()
    table.brom.send("move", to=[0, 7])
    assert heard(table, table.brom)["wren"] == "full"


def test_the_wise_overhear_more_than_the_unwise_at_the_rates_that_the_dice_predict():
    """Ten of each listen to forty speeches. Given each Stealth roll, their own rolls are independent."""
    scores = {"sage": 18, "dolt": 8}
    crowd = [
        npc(f"{kind}{n}", [n % 5, 2 + n // 5 + 3 * (kind == "dolt")], overrides={"abilities": {"wis": wisdom}})
        for kind, wisdom in scores.items()
        for n in range(10)
    ]
    table, dice = Table(pack(crowd, ilsa=AWAY, brom=AWAY, reeve=AWAY)), SeededDice(5)
    seat = table.wren.seat
    for _ in range(40):
        engine.execute(seat, SAY, dice=dice)
    stealth = [each["data"]["total"] for each in table.dm.feed if each["data"].get("label") == "Stealth"]

    rates = {}
    for kind, wisdom in scores.items():
        ids = [table.row(f"{kind}{n}").id for n in range(10)]
        rates[kind] = Perception.objects.filter(character__in=ids, how="overheard").count() / 400
        wins = sum(face + (wisdom - 10) // 2 >= total for face in range(1, 21) for total in stealth)
        assert rates[kind] == pytest.approx(wins / 800, abs=0.06)
    assert rates["sage"] > rates["dolt"] + 0.1


def test_a_crowd_costs_no_more_queries_and_the_dm_has_every_roll():
    def among(listeners):
        crowd = [npc(f"n{n}", [n % 20, 8 + n // 20], seen_as="a pilgrim") for n in range(listeners - 3)]
        table = Table(pack(crowd, taproom={"size": [20, 20], "acoustics": "open"}))
        queries, feed = count(table.wren, SAY), table.dm.feed
        single = [each for each in feed if each["data"].get("label") == "Perception"]
        assert len(single) + len(feed[-2]["data"]["rolls"]) == listeners
        return queries

    assert among(20) == among(200)
