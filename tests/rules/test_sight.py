import pytest

from rules.conditions import can_act, can_hear, can_move, can_see, can_speak, implied
from rules.grid import Grid
from rules.sight import sees

HALL = Grid(20, 3, frozenset({(2, 2)}))


@pytest.mark.parametrize(
    ("cells_away", "situation", "expected"),
    [
        (19, {}, True),
        (1, {"atmospherics": ["DARKNESS"]}, False),
        (12, {"atmospherics": ["DARKNESS"], "darkvision": 60}, True),
        (13, {"atmospherics": ["DARKNESS"], "darkvision": 60}, False),
        (3, {"atmospherics": ["FOG"]}, True),
        (4, {"atmospherics": ["FOG"], "darkvision": 60}, False),
        (1, {"conditions": ["blinded"]}, False),
        (1, {"conditions": ["unconscious"]}, False),
        (1, {"target_conditions": ["invisible"]}, False),
    ],
)
def test_what_limits_sight(cells_away, situation, expected):
    assert sees(HALL, (0, 0), (cells_away, 0), **situation) is expected


def test_a_wall_blocks_sight():
    assert not sees(HALL, (0, 2), (4, 2))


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
