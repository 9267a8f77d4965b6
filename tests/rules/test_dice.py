import pytest

from rules.checks import d20, d20_sides, edge
from rules.dice import LoadedDice, Modifier, Roll, SeededDice, SystemDice, typed
from rules.errors import RuleError

STRONG = [Modifier(label="Strength", value=3), Modifier(label="proficiency", value=2)]


def test_system_dice_show_every_face_and_no_other():
    assert {SystemDice().face(4) for _ in range(500)} == {1, 2, 3, 4}


def test_a_seed_repeats_its_faces():
    first, second = SeededDice(7), SeededDice(7)
    assert [first.face(20) for _ in range(20)] == [second.face(20) for _ in range(20)]


def test_loaded_faces_are_used_up_in_place_and_capped():
    faces = [20, 3, 5]
    dice = LoadedDice(faces, then=SeededDice(1))

    assert [dice.face(6), dice.face(6)] == [6, 3]
    assert faces == [5]
    assert [dice.face(20), dice.face(20)] == [5, SeededDice(1).face(20)]


@pytest.mark.parametrize("faces", [[], [4], [4, 4, 4], [21, 1], [1, 7], [0, 1], [-3, 1]])
def test_missing_or_impossible_typed_faces_are_refused(faces):
    with pytest.raises(RuleError) as refusal:
        typed(faces, [20, 6])
    assert refusal.value.code == "bad_faces"


def test_a_roll_shows_its_arithmetic_and_survives_storage():
    roll = d20(typed([14], [20]), STRONG, label="Attack")

    assert (roll.formula, roll.arithmetic) == ("1d20+5", "14 + 3 Strength + 2 proficiency = 19")
    assert Roll.model_validate_json(roll.model_dump_json()) == roll


def test_arithmetic_shows_penalties_and_dropped_dice():
    roll = d20(typed([2, 17], [20, 20]), [Modifier(label="Wisdom", value=-4)], "disadvantage")

    assert roll.arithmetic == "2 − 4 Wisdom = −2 (dropped 17)"
    assert (roll.formula, roll.faces, roll.natural) == ("2d20kl1-4", [2, 17], 2)


def test_advantage_keeps_one_of_two_equal_faces():
    assert d20(typed([9, 9], [20, 20]), [], "advantage").total == 9


@pytest.mark.parametrize(
    ("advantages", "disadvantages", "expected", "dice"),
    [(0, 0, "normal", 1), (2, 1, "normal", 1), (2, 0, "advantage", 2), (False, True, "disadvantage", 2)],
)
def test_any_disadvantage_cancels_every_advantage(advantages, disadvantages, expected, dice):
    assert edge(advantages, disadvantages) == expected
    assert d20_sides(expected) == [20] * dice
