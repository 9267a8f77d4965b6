"""A shout, an hour and a flag, as things that a story can wait on."""

import pytest

from campaigns.models import Clock
from characters.models import Character
from tests.story.tales import buttons, lever, press, table
from tests.town.millford import Millford

pytestmark = pytest.mark.django_db


def test_a_quest_notices_a_heros_shout_in_the_room_that_it_names():
    stage = {"key": "hush", "text": "Hush."}
    quests = [
        {"key": key, "name": key, "public": False, "requires": [when], "stages": [stage]}
        for key, when in [("anywhere", "shouting"), ("snug", {"shouting": "snug"})]
    ]
    game = table(quests=quests)

    def begun():
        return [[each["name"] for each in player.view("journal")["quests"]] for player in (game.wren, game.ilsa)]

    game.ilsa.say("Quietly.")
    game.dm.send("say", actor="reeve", text="Order!", volume="shout")
    assert begun() == [[], []]
    game.ilsa.say("Loudly!", volume="shout")
    assert begun() == [[], ["anywhere"]]


def test_an_interaction_can_last_until_an_hour_but_not_in_a_fight():
    game = table(features=[lever(until_hour=19)])

    press(game.wren)
    assert str(Clock.objects.get()) == "Day 1, 19:00"
    press(game.ilsa)
    assert str(Clock.objects.get()) == "Day 2, 19:00"
    game.fight()
    assert game.wren.refused("interact", interaction=buttons(game.wren)["lever"]) == "fight_in_progress"


def test_a_stop_is_kept_only_while_its_conditions_hold():
    stop = {"hour": 19, "room": "inn", "when": [{"day": 2}]}
    town = Millford(schedules=[{"key": "baker", "character": "baker", "stops": [stop]}])

    town.wait_until(20)
    assert town.where("baker") == "market"
    town.wait(24 * 60)
    assert town.where("baker") == "inn"


def test_a_packs_hero_has_a_past_and_a_goal():
    table({"wren": {"backstory": "Raised by bees.", "goal": "Honey."}})

    assert Character.objects.values_list("backstory", "goal").get(key="wren") == ("Raised by bees.", "Honey.")
