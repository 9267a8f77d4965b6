"""What a hero who joins above the first level brings, besides a first-level hero's gear."""

from dataclasses import dataclass

# These have more use for a wand than for a better weapon.
WAND_USERS = ("sorcerer", "warlock", "wizard")
WAND = "wand-of-the-war-mage"


@dataclass(frozen=True)
class Kit:
    gp: int = 0
    potions: tuple[str, ...] = ()
    # The bonus of their weapon or wand, and the things that they wear, in the order in which they are given.
    bonus: int = 0
    worn: tuple[str, ...] = ()


# By the least level for each.
KITS = {
    1: Kit(),
    2: Kit(50, ("potion-of-healing",)),
    5: Kit(600, ("potion-of-healing",) * 2, 1),
    11: Kit(6_000, ("greater-potion-of-healing",) * 2, 2, ("cloak-of-protection",)),
    17: Kit(21_000, ("superior-potion-of-healing",) * 2, 3, ("cloak-of-protection", "ring-of-protection")),
}


def kit(level: int, usual_gp: int, usual_magic: int) -> Kit:
    """No richer than the party's middle hero, in gold or in the count of lasting magic items, so nobody dies for it."""
    most = KITS[max(each for each in KITS if each <= level)]
    worn = most.worn[: max(0, usual_magic - 1)]
    return Kit(min(most.gp, usual_gp), most.potions, most.bonus if usual_magic else 0, worn)
