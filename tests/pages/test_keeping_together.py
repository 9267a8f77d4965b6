import json

import pytest

from pages.table import together
from pages.table.sight import Sight
from tests.going_on.tables import Group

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
    press(cy, "Go after Wren")
    press(cy, "Follow Brom")

    ben.send("go", exit="east")
    assert offered(ben) is None


def test_whoever_sits_down_reads_the_quest_once():
    group = Group()
    ben = group.join("ben", "ilsa")
    ben.send("take_hero", character="brom")

    for player in (group.ana, ben):
        told = [entry["text"] for entry in player.feed if entry["type"] == "quest"]
        assert told == ["New quest: The Errand. Do it."]
