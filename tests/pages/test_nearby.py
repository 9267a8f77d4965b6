import re

import pytest

from tests.pages.test_table import get
from tests.pages.test_table_goods import buttons, press
from tests.story.tales import feature, table

pytestmark = pytest.mark.django_db
TAP = {"key": "tap", "label": "Turn the tap", "success": [{"tell": "Ale."}]}


def steps(game, player):
    return re.findall(r'class="entry line"[^>]*data-type="move"', get(game, player).text)


def test_what_a_thing_allows_is_a_button_while_you_stand_where_you_examined_it():
    game = table(features=[feature(at=(9, 6), interactions=[TAP])])
    assert "Turn the tap" not in buttons(game, "actions") | buttons(game, "forms")

    press(game, "forms", "The cask")
    assert "Turn the tap" in buttons(game, "actions")

    game.wren.send("move", to=[4, 2])
    assert "Turn the tap" not in buttons(game, "actions")
    press(game, "forms", "Turn the tap")
    assert game.wren.last["text"] == "Ale."


def test_the_steps_to_an_errand_go_without_saying():
    game = table(features=[feature(at=(9, 6))])

    press(game, "forms", "The cask")
    assert steps(game, game.wren) == steps(game, game.ilsa) == []

    game.wren.send("move", to=[4, 2])
    assert len(steps(game, game.wren)) == len(steps(game, game.ilsa)) == 1


def test_go_says_where_a_known_way_leads_and_lists_what_is_further_off():
    game = table({"snug": {"exits": [{"direction": "east", "to": "cellar"}]}, "cellar": {"atmospherics": []}})

    press(game, "forms", "North")
    press(game, "forms", "East")
    assert "West to Snug" in buttons(game, "forms")
    assert "Snug" not in buttons(game, "forms")

    press(game, "forms", "Taproom")
    assert game.wren.view("room")["name"] == "Taproom"


def test_a_fact_is_retold_from_the_menu_of_whoever_is_to_hear_it():
    fact = {"key": "watered", "text": "The ale is watered."}
    game = table(features=[feature(examined=[{"learn": "watered"}])], facts=[fact])
    assert fact["text"] not in buttons(game, "about")

    press(game, "forms", "The cask")
    press(game, "about", fact["text"])

    [told] = (each for each in game.ilsa.feed if each["type"] == "speech" and fact["text"] in each["text"])
    assert "a stooped man" in told["text"]


def test_a_fact_that_answers_a_known_fear_is_offered_as_leverage_once():
    fact = {"key": "audit", "text": "The auditor comes on Monday.", "known_by": ["wren"]}
    reeve = {
        "fears": [{"key": "audit", "text": "an audit", "fact": "audit"}],
        "requests": [{"key": "key", "objective": "Lend the key"}],
    }
    game = table({"reeve": reeve}, facts=[fact])
    game.load(20)
    game.wren.send("size_up", target=game.wren.view("conversation")["people"][0]["id"])

    about = get(game, game.wren, "table/updates/", stale="all").json()["panels"]["about"]

    assert "an audit" in about
    assert len(re.findall(rf"<option[^>]*>\s*{fact['text']}", about)) == 1
