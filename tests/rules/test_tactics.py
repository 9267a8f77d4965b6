import pytest

from characters.compendium.library import SRD
from characters.creatures import derive_sheet
from characters.models import Character
from rules import tactics, worth


@pytest.mark.parametrize(
    ("monster", "role", "morale"),
    [
        ("goblin-warrior", "brute", "steady"),
        ("zombie", "brute", "fearless"),
        ("bandit", "archer", "steady"),
        ("mage", "caster", "steady"),
        ("owl", "skirmisher", "steady"),
        ("animated-armor", "brute", "fearless"),
    ],
)
def test_a_policy_follows_from_a_stat_blocks_numbers(monster, role, morale):
    sheet = derive_sheet(Character(monster=monster))

    assert (tactics.role_of(sheet), tactics.morale_of(sheet)) == (role, morale)


@pytest.mark.parametrize(
    ("morale", "side", "bloodied", "breaks"),
    [
        ("steady", [0.5], True, False),
        ("steady", [0.5, 0], True, False),
        ("steady", [0.5, 0, 0], True, True),
        ("steady", [1, 0, 0, 0, 0, 0], False, False),
        ("shaky", [1, 0.5], False, False),
        ("shaky", [1, 0], False, True),
        ("shaky", [0.5], True, True),
        ("fearless", [0.5, 0, 0, 0], True, False),
    ],
)
def test_nerve_goes_only_when_a_side_is_worn_down(morale, side, bloodied, breaks):
    assert tactics.breaks(morale, side, bloodied=bloodied) == breaks


def test_a_power_is_weighed_by_its_outcomes():
    scales = worth.Scales({"dc": 13, "hit": 5, "mod": 3, "cantrip": 1}, turn=6)

    def do(spell):
        return SRD.spell(spell).activities[0].do

    assert scales.harm(do("fireball")) == pytest.approx(28 * 0.75)
    assert scales.harm(do("hold-person")) > scales.harm(do("fire-bolt")) > scales.harm(do("bless")) == 0
    assert scales.boon(do("bless")) > scales.boon(do("invisibility")) == 0
    assert scales.healing(do("cure-wounds")) == 12
