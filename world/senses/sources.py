"""Everything that shines in a room. Finding it takes no query, since every look in the dark needs it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from rules import formulas
from rules.light import Source
from rules.traits import Trait
from world.senses import records

if TYPE_CHECKING:
    from world.scene import Occupant, Scene

BRIGHT_RULE, DIM_RULE = "sheds-light", "sheds-dim-light"


def radii(traits: Iterable[Trait], variables: Mapping[str, int]) -> tuple[int, int] | None:
    """The bright and dim light that these traits shed, if any."""
    rules = (each for each in traits if each.kind == "rule" and each.name in (BRIGHT_RULE, DIM_RULE))
    return _radii({each.name: formulas.amount(each.value, variables).flat for each in rules})


def _radii(feet: Mapping[str, int]) -> tuple[int, int] | None:
    bright = feet.get(BRIGHT_RULE, 0)
    return (bright, feet.get(DIM_RULE, bright)) if feet else None


def shining(scene: "Scene") -> Iterator[Source]:
    room = scene.room
    for fixed in map(records.FixedLight.model_validate, room.lights):
        yield Source(fixed.name, fixed.at, fixed.bright, fixed.dim)
    for flame in records.flames(room):
        bearer = scene.get(flame.bearer)
        if not (bearer and bearer.under("absent")):
            at = bearer.at if bearer else flame.at
            yield Source(flame.name, at, flame.bright, flame.dim, flame.bearer, flame.heading)
    for zone in room.zones:
        rules = (each for each in zone["zone"]["traits"] if each.get("name") in (BRIGHT_RULE, DIM_RULE))
        if zone["cells"] and (shed := _radii({e["name"]: formulas.amount(e["value"], {}).flat for e in rules})):
            user = scene.get(zone["use"]["user"]) if zone["use"].get("around") else None
            yield Source(zone["name"], user.at if user else (zone["centre"][0], zone["centre"][1]), *shed)
    for each in scene.occupants:
        yield from _glow(each)


def _glow(body: "Occupant") -> Iterator[Source]:
    if body.under("absent"):
        return
    for effect in body.effects if body.row.effects else ():
        if not effect.zone and (shed := radii(effect.effect.traits, effect.variables)):
            yield Source(effect.name, body.at, *shed, body.id)
    if body.row.monster and not body.dead:
        sheet = body.sheet
        if shed := radii((each.trait for each in sheet.traits if not each.effect), sheet.variables):
            yield Source("Glow", body.at, *shed, body.id)
