"""How hard it is to talk a foe into laying down its arms."""

LEAST_DC = 15
# Below this Intelligence a creature cannot follow a demand.
LEAST_WITS = 4
OUTNUMBERED = 2


def dc(intelligence: int, *, bloodied: bool, friends: int, foes: int) -> int | None:
    """None when it will not hear of it. `friends` and `foes` are those still fighting, itself among the first."""
    outnumbered = foes >= OUTNUMBERED * friends
    if intelligence < LEAST_WITS or not (bloodied or outnumbered):
        return None
    return max(LEAST_DC, intelligence) - 5 * (bloodied and outnumbered)
