import pytest

from characters.sheets import monster_sheet
from rules.checks import d20
from rules.dice import Modifier, typed
from rules.health import DamagePart, Health, add_temporary, damage, death_save, heal
from rules.sheet import Overrides

DYING = Health(0, life="dying")
DEAD = Health(0, life="dead")


def hit(health, *parts, mortal=False, critical=False, **defences):
    sheet = monster_sheet("commoner", Overrides(hp_max=20, **defences))
    parts = [DamagePart(amount=amount, type=kind) for amount, kind in parts]
    return damage(health, parts, sheet, mortal=mortal, critical=critical)


def save(health, face, bonus=0):
    return death_save(health, d20(typed([face], [20]), [Modifier(label="", value=bonus)]))


def test_resistance_halves_only_its_own_type():
    assert hit(Health(20), (7, "piercing"), (4, "fire"), resistances=["piercing"]).health.hp == 13


def test_parts_of_one_type_are_halved_together():
    assert hit(Health(20), (3, "fire"), (3, "fire"), resistances=["fire"]).taken == 3


def test_resistance_applies_before_vulnerability_and_immunity_beats_both():
    both = {"resistances": ["fire"], "vulnerabilities": ["fire"]}
    assert hit(Health(20), (7, "fire"), **both).taken == 6
    assert hit(DYING, (7, "fire"), immunities=["fire"], **both).health == DYING


def test_damage_soaked_by_temporary_hit_points_still_counts_as_taken():
    harm = hit(Health(20, temp_hp=30), (24, "fire"))
    assert (harm.health, harm.taken) == (Health(20, temp_hp=6), 24)


@pytest.mark.parametrize(
    ("amount", "mortal", "life"),
    [(6, False, "up"), (7, False, "dying"), (26, False, "dying"), (27, False, "dead"), (7, True, "dead")],
)
def test_what_a_blow_leaves(amount, mortal, life):
    assert hit(Health(5, temp_hp=2), (amount, "cold"), mortal=mortal).health.life == life


def test_damage_at_zero_is_a_failed_save_and_a_critical_is_two():
    assert hit(Health(0, life="stable"), (1, "cold")).health == Health(0, life="dying", failures=1)
    assert hit(DYING, (1, "cold"), critical=True).health.failures == 2
    assert hit(DYING, (20, "cold")).health.life == "dead"


def test_healing_wakes_the_dying_up_to_their_maximum_but_not_the_dead():
    assert heal(Health(0, life="dying", successes=1, failures=2), 50, 20) == Health(20)
    assert heal(DYING, 0, 20) == DYING
    assert heal(DEAD, 5, 20) == DEAD


def test_the_higher_lot_of_temporary_hit_points_is_kept():
    assert add_temporary(Health(5, temp_hp=4), 3).temp_hp == 4
    assert add_temporary(DYING, 6) == Health(0, temp_hp=6, life="dying")


@pytest.mark.parametrize(
    ("face", "bonus", "successes", "failures"),
    [(5, -4, 0, 1), (1, 10, 0, 2), (10, 0, 1, 0), (9, 0, 0, 1), (16, 4, 1, 0)],
)
def test_only_the_face_makes_a_death_save_special(face, bonus, successes, failures):
    assert save(DYING, face, bonus) == Health(0, life="dying", successes=successes, failures=failures)


def test_death_saves_end_three_ways():
    on_the_brink = Health(0, life="dying", successes=2, failures=2)

    assert save(on_the_brink, 20) == Health(1)
    assert save(on_the_brink, 10) == Health(0, life="stable")
    assert save(on_the_brink, 9).life == "dead"
