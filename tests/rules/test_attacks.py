from dataclasses import replace

import pytest

from rules import blows
from rules.attacks import edges, outcome
from rules.checks import d20, edge
from rules.dice import Modifier, typed
from rules.sheet import Attack, Damage

PLUS_3 = (Modifier(label="Strength", value=3),)
SWORD = Attack("sword", "Sword", PLUS_3, (Damage(1, 8, "slashing", PLUS_3),))
BOW = replace(SWORD, reach=0, range=(80, 320))
SPEAR = replace(SWORD, range=(20, 60))


def swing(*faces, edge="normal"):
    return d20(typed(faces, [20] * len(faces)), PLUS_3, edge)


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "expected"),
    [
        ([], [], {}, "normal"),
        (["poisoned"], [], {}, "disadvantage"),
        (["blinded"], [], {}, "disadvantage"),
        ([], ["restrained"], {}, "advantage"),
        (["poisoned"], ["restrained", "prone"], {}, "normal"),
        ([], ["prone"], {}, "advantage"),
        ([], ["prone"], {"attack": BOW, "feet": 30}, "disadvantage"),
        ([], ["unconscious"], {"attack": BOW, "feet": 30}, "normal"),
        ([], [], {"attack": BOW, "feet": 80}, "normal"),
        ([], [], {"attack": BOW, "feet": 85}, "disadvantage"),
        ([], [], {"attack": BOW, "foe_adjacent": True}, "disadvantage"),
        ([], [], {"attack": SPEAR, "foe_adjacent": True}, "normal"),
        ([], [], {"attack": SPEAR, "feet": 15, "foe_adjacent": True}, "disadvantage"),
        ([], [], {"attack": replace(SWORD, unwieldy=True)}, "disadvantage"),
        ([], [], {"target_sees": False}, "advantage"),
        ([], [], {"target_sees": False, "attacker_sees": False}, "normal"),
        ([], [], {"target_dodging": True}, "disadvantage"),
        ([], [], {"target_dodging": True, "target_sees": False}, "advantage"),
        ([], ["grappled"], {"target_dodging": True}, "normal"),
    ],
)
def test_the_situation_sets_the_edge(attacker, target, situation, expected):
    assert edge(*edges(attacker, target, **{"attack": SWORD, "feet": 5} | situation)) == expected


@pytest.mark.parametrize(
    ("face", "ac", "expected"), [(12, 15, "hit"), (11, 15, "miss"), (20, 30, "critical"), (1, 2, "miss")]
)
def test_meeting_the_armour_class_hits_and_naturals_overrule_it(face, ac, expected):
    assert outcome(swing(face), ac, feet=5) == expected


@pytest.mark.parametrize(("face", "feet", "expected"), [(5, 5, "miss"), (15, 5, "critical"), (15, 10, "hit")])
def test_only_a_close_hit_on_the_paralysed_becomes_a_critical(face, feet, expected):
    assert outcome(swing(face), 15, feet=feet, target_conditions=["paralyzed"]) == expected


def test_a_dropped_twenty_is_no_critical():
    assert outcome(swing(20, 9, edge="disadvantage"), 10, feet=5) == "hit"


def damage_sides(attack, critical):
    return blows.sides(blows.doubled(attack.parts) if critical else attack.parts)


def roll_damage(attack, dice, critical, **bent):
    parts = blows.doubled(attack.parts) if critical else attack.parts
    roll, amounts = blows.roll(parts, dice, "", **bent)
    return roll, blows.dealt(zip(parts, amounts, strict=True))


@pytest.mark.parametrize(
    ("bent", "faces", "total"),
    [({"least": 3}, [1], 6), ({"twice": True}, [2, 7], 10), ({"rerolls": 1}, [2, 1], 4), ({"bursts": 1}, [8, 8], 19)],
)
def test_rules_that_bend_damage_dice(bent, faces, total):
    assert roll_damage(SWORD, typed(faces, [8] * len(faces)), False, **bent)[0].total == total


def test_a_critical_doubles_every_die_and_no_modifier():
    venomous = replace(SWORD, parts=(*SWORD.parts, Damage(1, 6, "poison")))
    sides = damage_sides(venomous, critical=True)
    roll, parts = roll_damage(venomous, typed([4, 5, 1, 2], sides), critical=True)

    assert sides == [8, 8, 6, 6]
    assert (roll.formula, roll.total) == ("2d8+3+2d6", 15)
    assert [(part.amount, part.type) for part in parts] == [(12, "slashing"), (3, "poison")]


def test_a_penalty_never_makes_damage_heal():
    feeble = replace(SWORD, parts=(Damage(1, 4, "piercing", (Modifier(label="Strength", value=-3),)),))
    roll, parts = roll_damage(feeble, typed([1], [4]), critical=False)

    assert (roll.total, parts[0].amount) == (0, 0)


def test_fixed_damage_rolls_no_dice_even_on_a_critical():
    punch = replace(SWORD, parts=(Damage(0, 0, "bludgeoning", PLUS_3),))

    assert damage_sides(punch, critical=True) == []
    assert roll_damage(punch, typed([], []), critical=True)[0].total == 3
