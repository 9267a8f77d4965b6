import pytest

from rules.conditions import can_act, can_hear, can_move, can_see, can_speak, implied
from rules.light import Level
from rules.sight import Senses, clarity, feels, passive

BRIGHT, DIM, DARK = Level.BRIGHT, Level.DIM, Level.DARK


@pytest.mark.parametrize(
    ("senses", "light", "feet", "situation", "expected"),
    [
        ({}, BRIGHT, 95, {}, BRIGHT),
        ({}, DIM, 5, {}, DIM),
        ({}, DARK, 0, {}, DARK),
        ({"darkvision": 60}, DARK, 60, {}, DIM),
        ({"darkvision": 60}, DIM, 60, {}, BRIGHT),
        ({"darkvision": 60}, DARK, 65, {}, DARK),
        ({}, BRIGHT, 15, {"fog": True}, BRIGHT),
        ({"darkvision": 60, "truesight": 60}, BRIGHT, 20, {"fog": True}, DARK),
        ({"truesight": 60}, BRIGHT, 5, {"blind": True}, DARK),
        ({"darkvision": 60}, BRIGHT, 5, {"invisible": True}, DARK),
        ({"truesight": 30}, DARK, 30, {"invisible": True}, BRIGHT),
        ({"blindsight": 30}, DARK, 30, {"blind": True, "fog": True, "invisible": True}, BRIGHT),
        ({"blindsight": 30}, DARK, 35, {}, DARK),
        ({"tremorsense": 60}, DARK, 5, {}, DARK),
    ],
)
def test_what_limits_sight(senses, light, feet, situation, expected):
    assert clarity(Senses(**senses), light, feet, **situation) is expected


def test_tremorsense_places_only_those_on_the_ground():
    senses = Senses(tremorsense=30)

    assert [feels(senses, 30), feels(senses, 35), feels(senses, 5, flying=True)] == [True, False, False]


def test_dim_light_takes_five_from_passive_perception_as_any_disadvantage_does():
    assert [passive(13, BRIGHT), passive(13, DIM), passive(13, DIM, disadvantage=True)] == [13, 8, 8]
    assert [passive(13, BRIGHT, advantage=True), passive(13, DIM, advantage=True)] == [18, 13]


def test_the_unconscious_are_also_incapacitated_and_prone():
    assert implied(["unconscious"]) == {"unconscious", "incapacitated", "prone"}


@pytest.mark.parametrize(
    ("condition", "lost"),
    [
        ("poisoned", set()),
        ("grappled", {can_move}),
        ("deafened", {can_hear}),
        ("stunned", {can_act, can_speak}),
        ("paralyzed", {can_act, can_speak, can_move}),
        ("unconscious", {can_act, can_speak, can_move, can_see, can_hear}),
    ],
)
def test_what_a_condition_takes_away(condition, lost):
    assert {can for can in (can_act, can_speak, can_move, can_see, can_hear) if not can([condition])} == lost
