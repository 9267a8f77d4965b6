"""Who has a hold on whom, by a grapple, a charm or a fright, and what that forbids."""

from collections.abc import Iterator

from rules import grappling
from rules.grid import CELL_FEET, Cell, feet
from rules.powers import Active
from world.scene import Occupant

GRAPPLER = "grappler"


def _carries(effect: Active) -> bool:
    return any(each.kind == "rule" and each.name == "carried" for each in effect.effect.traits)


def _sources(who: Occupant, condition: str) -> Iterator[tuple[Occupant, Active]]:
    for effect in who.effects if who.row.effects else ():
        brings = condition in effect.effect.conditions or (condition == "grappled" and _carries(effect))
        source = who.scene.get(effect.source) if brings else None
        if source and source != who:
            yield source, effect


def grips_on(who: Occupant) -> list[tuple[Occupant, Active]]:
    """Each one who is grappling someone or has swallowed them, with the effect that it left."""
    return list(_sources(who, "grappled"))


def held_by(holder: Occupant) -> list[Occupant]:
    return [each for each in holder.scene.occupants if any(by == holder for by, _ in _sources(each, "grappled"))]


def is_grappler(who: Occupant) -> bool:
    return any(each.power.slug == GRAPPLER for each in who.sheet.powers)


def extra_feet(walker: Occupant) -> int:
    """What crawling and dragging add to the cost of each step."""
    held = [each for each in held_by(walker) if not each.under("carried") and not walker.has_rule("hauls")]
    loads = (grappling.drags(walker.sheet.size, each.sheet.size, expert=is_grappler(walker)) for each in held)
    return CELL_FEET * (("prone" in walker.row.conditions) + any(loads))


def dares(walker: Occupant, cell: Cell) -> bool:
    """Whether a cell is no nearer to anyone whom the walker sees and fears."""
    feared = (source for source, _ in _sources(walker, "frightened") if source.up and walker.sees(source))
    return all(feet(cell, each.at) >= walker.feet_to(each) for each in feared)


def spares(who: Occupant, other: Occupant) -> bool:
    """Whether a charm keeps one from harming the other."""
    return any(source == other for source, _ in _sources(who, "charmed"))


def check_willing(who: Occupant, other: Occupant) -> None:
    if spares(who, other):
        who.refuse("charmed", "You cannot bring yourself to harm the one who has charmed you.")
