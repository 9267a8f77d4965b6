"""Who is in the party, and who serves whom."""

from typing import Any

from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules.powers import Active
from world import knowledge, stage
from world.models import Companion, Placement

SUMMONED, DOMINATED = "summoned", "dominated"


def companions(viewer: Viewer) -> dict[str, Companion]:
    """By their characters' ids, oldest first."""
    return viewer.once(_load)


def _load(viewer: Viewer) -> dict[str, Companion]:
    rows = Companion.objects.filter(character__playable=False, hero__playable=True)
    return {each.character_id: each for each in viewer.fetch(rows)}


def is_companion(viewer: Viewer, character_id: str) -> bool:
    return character_id in companions(viewer)


def lays(effect: Active, rule: str) -> bool:
    """Whether an effect lays a rule on its bearer, or would if it were not suppressed."""
    return any(each.kind == "rule" and each.name == rule for each in (effect.suppressed or effect.effect).traits)


def summons(who: Creature) -> Active | None:
    """The effect that keeps a summoned creature in someone's service."""
    return next((each for each in who.effects if lays(each, SUMMONED)), None) if who.row.effects else None


def dominator_id(who: Creature) -> str | None:
    holds = (each for each in reversed(who.effects) if not each.suppressed and lays(each, DOMINATED))
    return next((each.source for each in holds), None) if who.row.effects else None


def master_id(who: Creature) -> str | None:
    """Whoever summoned it, or the hero whose companion it is."""
    if effect := summons(who):
        return effect.source
    row = None if who.row.playable else companions(who.viewer).get(who.id)
    return row.hero_id if row else None


def in_party(who: Creature) -> bool:
    """A hero, a companion, or what one of them has summoned."""
    if who.row.playable:
        return True
    effect = summons(who)
    root = creatures.lookup(who.viewer, effect.source) if effect else who
    return root is not None and (root.row.playable or is_companion(who.viewer, root.id))


def together(one: Creature, other: Creature) -> bool:
    """Whether two are known to be friends when no fight says whose side they are on."""
    if one == other or (in_party(one) and in_party(other)):
        return True
    return any(
        effect and effect.source == master.id for effect, master in ((summons(one), other), (summons(other), one))
    )


def bound(viewer: Viewer) -> list[Creature]:
    """Everyone on stage who is summoned or dominated."""
    rows = Character.objects.filter(playable=False, placement__isnull=False).exclude(effects=[])
    return [each for each in creatures.wrap(viewer, viewer.fetch(rows)) if summons(each) or dominator_id(each)]


def members(viewer: Viewer) -> list[dict[str, Any]]:
    """The party's companions and summoned creatures. How one is faring is known while a hero is in its room."""
    rows = companions(viewer)
    found = creatures.wrap(viewer, viewer.fetch(Character.objects.filter(id__in=rows))) if rows else []
    found += [each for each in bound(viewer) if summons(each) and in_party(each)]
    if not found:
        return []
    placed = Placement.objects.filter(character__playable=True) | Placement.objects.filter(
        character__in=[each.id for each in found]
    )
    rooms = {each.character_id: each.room_id for each in viewer.fetch(placed)}
    watched = {room for who, room in rooms.items() if all(each.id != who for each in found)}
    return [_member(viewer, each, rooms.get(each.id), watched) for each in found]


def name_of(who: Creature) -> str:
    """The party knows its own by name, but a guise that one joined it in stays a secret."""
    viewer = who.viewer
    fooled = not viewer.omniscient and who.fools(viewer.character_id)
    return knowledge.label(viewer, who.who) if fooled else who.row.name


def _member(viewer: Viewer, who: Creature, room_id: str | None, watched: set[str]) -> dict[str, Any]:
    here, seat, row = stage.focus(viewer), viewer.seat_of(who.id), companions(viewer).get(who.id)
    known = viewer.omniscient or seat is not None or room_id in watched
    fooled = not viewer.omniscient and who.fools(viewer.character_id)
    return {
        "id": who.id,
        "name": name_of(who),
        "kind": "companion" if row else "summon",
        "hero": master_id(who),
        "fights": row.fights if row else True,
        "summary": "" if fooled else who.sheet.summary,
        "hp": who.row.hp if known else None,
        "hp_max": who.sheet.hp_max if known else None,
        "temp_hp": who.row.temp_hp if known else None,
        "life": who.row.life if known else None,
        "conditions": list(who.conditions) if known else [],
        "here": here is not None and room_id == here.id,
        "you": viewer.controls(who.id),
        "seat": seat.id if seat else None,
    }
