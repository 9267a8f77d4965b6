import pytest

from llm.referee.shapes import REFUSALS
from tests.cast import Table, pack
from tests.llm.referee.helpers import load, of_type

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("act", "told"),
    [
        ({"do": "give", "what": "rope", "target": "Ilsa"}, "Read as: give Rope to Ilsa."),
        ({"do": "take", "target": "tin cup", "rarity": "common"}, "Read as: look for “tin cup”, then take it."),
        ({"do": "go", "target": "A stooped man"}, "Read as: go over to a stooped man."),
        ({"do": "drink", "what": "potion_of_healing", "target": "self"}, "Read as: use Potion of Healing on Wren."),
        ({"do": "drop", "what": "potion_of_healing"}, "Read as: drop Potion of Healing."),
        ({"do": "order", "target": "stooped_man", "to": "join"}, "Read as: ask a stooped man to join you."),
        ({"do": "cast", "spell": "potion_of_healing"}, REFUSALS["not_owned"]),
        ({"do": "show", "what": "royal_warrant", "target": "stooped_man"}, REFUSALS["not_owned"]),
        ({"do": "ask", "target": "king", "to": "lend"}, REFUSALS["not_here"]),
        ({"do": "take", "target": "crown", "rarity": "rare"}, REFUSALS["not_here"]),
        ({"do": "attack", "target": "dragon"}, REFUSALS["not_here"]),
        ({"do": "attack", "target": "stooped_man", "using": "wand"}, REFUSALS["not_owned"]),
    ],
)
def test_a_small_model_gives_the_players_word_and_code_says_whether_it_is_there(
    table, model, work, settings, act, told
):
    settings.LLM_BUDGET = 11000
    model.shaped("Gist", {"steps": [act]})
    table.wren.send("do", text="Something about a tin cup")
    work("referee")

    assert told in table.wren.texts
    assert [len(each) < 11000 for each in model.bodies] == [True]


def test_a_small_model_finds_a_feature_by_its_key_and_says_nothing_twice(model, work, settings):
    settings.LLM_BUDGET = 11000
    pull = {"key": "pull", "label": "Pull the rope", "success": [{"tell": "It rings."}]}
    bell = {"key": "bell", "name": "the bell over the bar", "room": "taproom", "at": [2, 1], "interactions": [pull]}
    table = Table(pack() | {"features": [bell]}, dm=False, gm="ai")
    model.shaped("Gist", {"steps": [{"do": "use", "what": "bell"}, {"do": "shove", "target": "bell"}, {"do": "idle"}]})
    table.wren.send("do", text="I ring the bell")
    work("referee")

    assert "Read as: Pull the rope." in table.wren.texts
    assert table.wren.texts.count("It rings.") == 1


def test_a_surrender_that_a_small_model_reads_waits_for_the_player(model, work, settings):
    settings.LLM_BUDGET = 11000
    table = Table(gm="ai")
    table.fight(monster="bandit")
    model.shaped("Gist", {"steps": [{"do": "yield"}]})
    table.wren.send("do", text="I'm out")
    work("referee")

    assert [each["prompt"] for each in table.wren.view("decisions")["decisions"]] == [
        "This would take you out of the fight: surrender."
    ]
    assert {each["standing"] for each in table.wren.view("encounter")["combatants"]} == {"fighting"}


def test_a_small_model_says_only_what_a_line_comes_to(table, model, work, settings):
    settings.LLM_BUDGET = 11000
    load(table, 20)
    model.shaped("Drift", {"kind": "ask_favor", "about": "lend_key"})
    table.wren.say("May we have the key?")
    work("hear")

    assert of_type(table.wren.feed, "challenge")[0]["data"]["objective"] == "Lend the key"
