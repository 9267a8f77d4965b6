import json

import pytest

from campaigns import feeds
from campaigns.refusals import Refusal
from pages.table import nearby, story, together
from pages.table.sight import Sight
from tests.cast import Table, pack
from tests.going_on.tables import ERRAND, Group, village

pytestmark = pytest.mark.django_db


def offered(player):
    return together.offer(Sight.of(player.seat, "", ""))


def press(player, label):
    offer = offered(player)
    assert offer.label == label
    command = json.loads(offer.command)
    player.send(command.pop("type"), **command)


def test_friends_are_offered_one_leader_and_one_press_finds_those_who_are_gone():
    group = Group(first="brom")
    ana = group.ana
    assert offered(ana) is None

    ben, cy = group.join("ben", "wren"), group.join("cy", "ilsa")
    assert offered(ana) is None
    assert offered(cy).label == "Follow Brom"
    press(ben, "Follow Brom")
    assert offered(ben) is None

    ana.send("go", exit="east")
    assert offered(ana) is None
    press(cy, "Go after Brom")
    press(cy, "Follow Brom")

    ben.send("go", exit="east")
    press(ben, "Go back to Brom")
    assert ben.view("room")["name"] == "Barn"


def test_a_player_elsewhere_is_told_of_a_fight_and_goes_after_their_friend_from_anywhere():
    group = Group()
    ana, ben = group.ana, group.join("ben", "ilsa")
    for player in (ana, ben):
        player.send("go", exit="east")
    ana.send("go", exit="east")
    ben.send("go", exit="west")
    sides = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"monster": "rat", "side": "rats", "initiative": 1},
    ]
    assert together.fighting_elsewhere(Sight.of(ben.seat, "", "")) == []
    group.fate("start_encounter", participants=sides, relations=[["party", "rats", "hostile"]])

    assert [each["name"] for each in together.fighting_elsewhere(Sight.of(ben.seat, "", ""))] == ["Wren"]
    with pytest.raises(Refusal, match="some of the party are in a fight"):
        ben.send("rest", kind="short")
    press(ben, "Go after Wren")
    press(ben, "Go after Wren")
    assert ben.view("encounter")["status"] == "active"


def test_a_late_joiner_reads_what_the_whole_party_knows_and_nothing_else():
    stages = [{"key": "a", "text": "Find the barn.", "until": [{"in_room": "barn"}]}, {"key": "b", "text": "Sweep it."}]
    quests = [ERRAND | {"stages": stages}, {"key": "own", "name": "Own", "public": False, "stages": stages}]
    known = {"The mill is shut.": ["wren", "ilsa"], "Ilsa is a spy.": ["wren"]}
    facts = [{"key": f"f{n}", "text": text, "known_by": who} for n, (text, who) in enumerate(known.items())]
    group = Group(village(quests=quests, facts=facts))
    group.join("ben", "ilsa")
    group.ana.send("go", exit="east")

    cy = group.join("cy", "brom")

    (told,) = (entry["data"]["body"] for entry in cy.feed if entry["type"] == "recap")
    assert told.split("\n") == [
        *("In The Errand, these are behind you:", "• Find the barn.", ""),
        *("The others all know this, and can retell it to you:", "• The mill is shut."),
    ]
    assert cy.view("journal")["facts"] == []


def test_ones_own_doings_are_not_new_since_one_left():
    group = Group()
    ana, ben = group.ana, group.join("ben", "ilsa")
    feeds.mark_read(ana.seat, ana.seat.last_seq)
    group.rise(ana, 300)
    assert story.left_off(ana.seat) == 0

    read = ana.seat.last_seq
    ben.send("ooc", text="Still there?")
    assert story.left_off(ana.seat) == read


def test_whoever_sits_down_reads_the_quest_once():
    group = Group()
    ben = group.join("ben", "ilsa")
    ben.send("take_hero", character="brom")

    for player in (group.ana, ben):
        told = [entry["text"] for entry in player.feed if entry["type"] == "quest"]
        assert told == ["New quest: The Errand. Do it."]


def test_whoever_stands_by_a_feature_is_offered_a_look_and_then_its_uses():
    def feature(key):
        use = {"key": "kick", "label": f"Kick the {key}"}
        return {"key": key, "name": f"the {key}", "room": "taproom", "at": [1, 2], "interactions": [use]}

    wren = Table(pack() | {"features": [feature("barrel"), feature("crate") | {"at": [0, 1]}]}).wren

    def at_hand():
        groups = nearby.contents(Sight.of(wren.seat, "", ""))["at_hand"]
        return {each["name"]: [use.label for use in each["uses"]] for each in groups}

    assert at_hand() == {"": ["Examine: The barrel", "Examine: The crate"]}
    wren.send("examine", feature=wren.view("room")["features"][0]["id"])
    assert at_hand() == {"The barrel": ["Kick the barrel"], "": ["Examine: The crate"]}
