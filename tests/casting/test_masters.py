"""Features and spells that bend the usual run of a turn."""

import pytest

from tests.cast import Table, pack
from tests.casting.conftest import OGRE, SCORES


def cell(game, character):
    return next(each["at"] for each in game.dm.view("room")["occupants"] if each["id"] == character)


def borne(game, key):
    return [each["name"] for each in game.row(key).effects]


@pytest.mark.parametrize(("option", "at", "left"), [("push", [4, 4], []), ("slow", [2, 2], ["Slowed"])])
def test_a_tactical_master_swaps_a_weapons_property_for_one_attack(duel, option, at, left):
    game = duel("fighter", 9, equipped=["longsword"])
    game.wren.send("set_switch", power="mastery-sap", to="always")
    game.wren.send("use", power="tactical-master", option=option)
    game.load(15, 1)

    game.wren.send("attack", target=game.ogre)
    assert (cell(game, game.ogre), borne(game, "ogre"), borne(game, "wren")) == (at, left, [])

    game.load(15, 1)
    game.wren.send("attack", target=game.ogre, approach=True)
    assert borne(game, "ogre") == [*left, "Sap"]


def test_a_master_thief_has_two_turns_in_the_first_round_alone(duel):
    game = duel("rogue", 17, equipped=["rapier"])
    turns = []

    for _ in range(8):
        fight = game.dm.view("encounter")
        turns.append((fight["round"], fight["active"] == game.wren.id))
        if turns[-1][1]:
            game.wren.send("dodge")
        game.dm.send("end_turn", actor=fight["active"])

    assert [round for round, hers in turns if hers] == [1, 1, 2, 3]
    assert turns[3] == (1, True)
    assert "Round 1: your second turn." in game.wren.texts


@pytest.mark.parametrize(
    ("choice", "steps_out", "hidden"),
    [
        ("cunning-strike:stealth-attack", False, [True, True]),
        ("cunning-strike:stealth-attack", True, [True, False]),
        ("decline", False, [False, False]),
    ],
)
def test_a_supreme_sneak_stays_hidden_if_the_turn_ends_behind_cover(db, choice, steps_out, hidden):
    wren = {"build": {"class": "rogue", "level": 9, "abilities": SCORES}, "equipped": ["shortbow"]}
    room = {"size": None, "map": ["." * 12, "..O" + "." * 9, *["." * 12] * 6]}
    game = Table(pack([OGRE | {"at": [6, 1]}], wren=wren, ilsa={"at": [0, 7]}, taproom=room), dice="auto")
    game.wren.send("set_switch", power="cunning-strike", to="ask")
    sides = [{"character": "wren", "side": "party", "initiative": 20}]
    sides += [{"character": "ogre", "side": "foes", "initiative": 1, "controller": "dm"}]
    game.dm.send("start_encounter", participants=sides, relations=[["party", "foes", "hostile"]])
    game.load(18, 18, 15, 15, *[1] * 6)
    game.wren.send("hide")

    game.wren.send("attack", target=game.row("ogre").id)
    game.wren.answer(choice=choice)
    seen = [game.row("wren").placement.stealth is not None]
    if steps_out:
        game.wren.send("move", to=[3, 3])
    game.wren.send("end_turn")

    assert [*seen, game.row("wren").placement.stealth is not None] == hidden


def test_the_compelled_walk_where_the_caster_points_and_save_only_afterwards(duel):
    game = duel("bard", 7, spells=["compulsion"], foe={"at": [2, 3]})
    game.load(1)
    game.cast("compulsion", game.ogre)
    game.wren.send("use", power="compulsion", option="east")
    game.load(1)

    game.wren.send("end_turn")
    assert (cell(game, game.ogre), game.dm.view("encounter", "ogre")["left"]["feet"]) == ([10, 3], 0)

    game.load(20)
    game.next_round()
    game.next_round()
    assert (cell(game, game.ogre), game.conditions("ogre")) == ([10, 3], ["charmed"])

    game.wren.send("use", power="compulsion", option="south")
    game.wren.send("end_turn")
    assert (cell(game, game.ogre), game.conditions("ogre")) == ([10, 7], [])
