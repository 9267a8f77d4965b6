"""What a Multiattack may be made of. A routine is a row of places, each the ids that may fill it, as in `claw|bite`."""

from collections.abc import Iterable, Sequence

type Routine = Sequence[str]

OR = "|"


def named_in(routines: Iterable[Routine]) -> list[str]:
    return list(dict.fromkeys(name for routine in routines for place in routine for name in place.split(OR)))


def _fits(made: Sequence[str], places: Routine) -> bool:
    """The order is free, so each may take any place that the rest can spare."""
    return not made or any(
        made[0] in place.split(OR) and _fits(made[1:], [*places[:at], *places[at + 1 :]])
        for at, place in enumerate(places)
        if place not in places[:at]
    )


def following(routines: Sequence[Routine], made: Sequence[str]) -> list[str]:
    """What may come next, after these."""
    return [name for name in named_in(routines) if any(_fits([*made, name], routine) for routine in routines)]
