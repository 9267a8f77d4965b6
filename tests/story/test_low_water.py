"""Low Water, played to its endings with no DM and no model."""

import pytest
from django.contrib.auth.models import User

from campaigns import engine
from campaigns.models import Campaign
from packs import bundled, install
from tests.cast import Player
from tests.story.tales import choices, known, press


@pytest.fixture
def hero(db):
    owner = User.objects.create(username="ana")
    seat = install.start_campaign(owner, "Test", bundled.load("low-water"), dm=False, rehearsal=True, dice="auto")
    player = Player(seat)
    player.send("take_hero", character="wren")
    return player


def as_server(hero, type, **fields):
    engine.execute_as_server(hero.seat.campaign_id, {"type": type, **fields})


def walk_into_a_fight(hero, direction):
    """Wren goes first, and the foes are struck down for her."""
    Campaign.objects.update(loaded_dice=[20, 1, 1])
    hero.send("go", exit=direction)
    for foe in (each for each in hero.view("encounter")["combatants"] if each["side"] != "party"):
        as_server(hero, "damage", target=foe["id"], parts=[{"amount": 99, "type": "radiant"}])


def talk(hero, label):
    other = next(each for name, each in hero.sees.items() if label in name)
    hero.say("Well?", to=other["id"], volume="shout")


def endings(hero):
    return {each["name"]: (each["status"], each["ending"]) for each in hero.view("journal")["quests"]}


def down_to_the_undercroft(hero):
    hero.say("What is the matter?")
    assert hero.last["text"].endswith("Find the apprentice, somewhere under the mill.")
    walk_into_a_fight(hero, "north")
    hero.send("go", exit="down")


def free_the_wheel(hero):
    talk(hero, "child")
    press(hero, "Haul the oar out")


def test_the_hatch_leads_to_an_ending_with_no_check_passed(hero):
    down_to_the_undercroft(hero)
    hero.send("move", to=[7, 3])
    press(hero, "Strip the whole wall (an hour)")
    hero.send("go", exit="east")
    free_the_wheel(hero)
    for direction in ("west", "up", "south"):
        hero.send("go", exit=direction)
    talk(hero, "Marl")

    status, ending = endings(hero)["The Stopped Mill"]
    assert (status, ending.endswith("who tied that rope.")) == ("done", True)
    assert (hero.sheet["purse_cp"], "Pim" in hero.sees) == (3600, True)
    assert "Pim" in known(hero).values()


def test_the_iron_door_leads_to_the_whole_story(hero):
    down_to_the_undercroft(hero)
    press(hero, "Break the loaf")
    hero.send("move", to=[4, 0])
    walk_into_a_fight(hero, "north")
    hero.send("examine", feature=choices(hero, "examine")["The bell rope"])
    hero.send("go", exit="southeast")
    free_the_wheel(hero)
    for direction in ("northwest", "south", "up", "south", "east"):
        hero.send("go", exit=direction)
    talk(hero, "old man")
    hero.send("go", exit="west")
    hero.send("move", to=[4, 4])
    talk(hero, "Marl")

    assert [status for status, _ in endings(hero).values()] == ["done", "done"]
    assert endings(hero)["The Stopped Mill"][1].endswith("apologising.")


def test_the_tide_ends_it_if_nobody_acts(hero):
    as_server(hero, "pass_time", minutes=34 * 60)

    assert len(hero.view("journal")["signs"]) == 4
    assert endings(hero)["The Stopped Mill"][0] == "failed"
