"""What moving does to a hold, whatever power it came of."""

from campaigns.happenings import reacts
from campaigns.perception import Eye
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat import holds, swings
from combat.actions import base
from combat.actions.grappling import GRAPPLE, fist
from rules.grid import CELL_FEET, feet
from rules.powers import Active
from world import effects, stage, walking
from world.events import Moved, Stepped
from world.scene import Occupant


def _length(holder: Occupant, held: Occupant, effect: Active) -> int:
    """How many feet of floor a hold can span."""
    if effect.effect.within is not None or held.under("carried"):
        return max(CELL_FEET, effect.effect.within or 0)
    own = (a.range or 0 for k in holder.sheet.powers if k.power.slug == effect.power for a in k.power.activities)
    reaches = [fist(holder).reach] if effect.power == GRAPPLE else [*own, *(a.reach for a in holder.sheet.attacks)]
    return max(CELL_FEET, *reaches) + swings.bulk(holder, held)


def _stretched(holder: Occupant) -> list[tuple[Occupant, Active, int]]:
    grips = ((e, effect) for e in holds.held_by(holder) for by, effect in holds.grips_on(e) if by == holder)
    lengths = ((held, effect, _length(holder, held, effect)) for held, effect in grips)
    return [each for each in lengths if holder.feet_to(each[0]) > each[2]]


def _dragged(viewer: Viewer) -> dict[str, dict[Occupant, Eye]]:
    return {}


@reacts(Stepped)
def drag_along(turn: Turn, stepped: Stepped) -> None:
    holder = stage.occupant(turn, stepped.character)
    for held, _, length in _stretched(holder) if holder else ():
        scene, taken, was = held.scene, held.scene.taken(but=held), held.at
        free = (c for c in scene.grid.within(stepped.at, length) if c not in taken)
        near = [cell for cell in free if scene.grid.clear_line(cell, stepped.at)]
        if near:
            turn.once(_dragged).setdefault(held.id, walking.onlookers(held))
            held.stand_on(turn, min(near, key=lambda c: (feet(c, was), abs(c[0] - was[0]) + abs(c[1] - was[1]))))


@reacts(Moved)
def strain_the_holds(turn: Turn, moved: Moved) -> None:
    """Those who were dragged are seen to have come along. A hold that anything else has pulled apart is over."""
    mover = stage.occupant(turn, moved.mover.id)
    if mover is None:
        return
    for held in holds.held_by(mover):
        if (watching := turn.once(_dragged).pop(held.id, None)) is not None:
            base.tell(turn, mover, "drag", "", held)
            walking.tell_of_move(turn, held, watching, quiet=True)
    for holder in (mover, *(by for by, _ in holds.grips_on(mover))):
        for held, effect, _ in _stretched(holder):
            if "grappled" in effect.effect.conditions:
                effects.end_these(turn, held, [effect.id])
