"""What a use would fall on, worked out by the code that will judge it, and cut down to what its user can see."""

from typing import Any, Literal

from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from combat.casting import targets
from combat.casting.commands import on_demand
from combat.casting.ways import Way
from rules.grid import Cell
from world import stage
from world.scene import Occupant


def aimed_at(way: Way) -> Literal["nothing", "point", "creatures"]:
    """What its user has to choose."""
    target = way.activity.target
    if way.activity.trigger == "hit":
        return "nothing"
    if way.is_ruling:
        return "nothing" if target.who == "self" or (way.spell and not way.range) else "creatures"
    if target.area:
        return "nothing" if target.area == "emanation" or (target.area == "sphere" and not way.range) else "point"
    if target.who == "point" or targets.needs_a_point(way):
        return "point"
    return "nothing" if target.who == "self" else "creatures"


def candidates(way: Way, seen: list[Occupant]) -> list[str]:
    """Those at whom it could be aimed now."""
    return (
        [each.id for each in seen if way.is_ruling or targets.fits(way, each)] if aimed_at(way) == "creatures" else []
    )


def area(viewer: Viewer, power: str, option: str, slot: int, at: Cell | None) -> dict[str, Any]:
    """The cells that one option of a power would cover and who is seen to be in them, or else the `problem`."""
    user = stage.actor(viewer)
    ways = [way for way in on_demand(user) if (way.power.slug, way.option) == (power, option)]
    way, payment = next((way, each) for way in ways for each in way.payments() if each.slot == slot)
    try:
        aim = targets.aim(way, way.variables(payment), [], at)
    except Refusal as refusal:
        return {"cells": [], "caught": [], "problem": refusal.detail}
    # An area that only leaves a zone falls on nobody yet, but it matters who is standing there.
    inside = user.scene.occupants if way.activity.target.who == "point" else aim.targets
    caught = [each.id for each in inside if not each.dead and user.sees(each) and each.at in aim.cells]
    return {"cells": sorted(aim.cells) or ([aim.at] if aim.at else []), "caught": caught, "problem": ""}
