from typing import Any

from campaigns import refusals
from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures, levelling, sheet_parts


@view("sheet")
def sheet(viewer: Viewer) -> dict[str, Any]:
    """The viewer's own character, with the arithmetic of each number in `workings`."""
    creature = creatures.lookup(viewer, viewer.character_id or "")
    if creature is None:
        raise refusals.not_found("character at this seat")
    row, derived = creature.row, creature.sheet
    return {
        "id": row.id,
        "name": row.name,
        "summary": derived.summary,
        "description": row.description,
        "backstory": "" if viewer.borrows(row.id) else row.backstory,
        "goal": "" if viewer.borrows(row.id) else row.goal,
        "level": derived.level,
        "xp": row.xp,
        "next_level_xp": levelling.next_xp(viewer, creature),
        "level_ready": levelling.ready(viewer, creature),
        "hp": row.hp,
        "temp_hp": row.temp_hp,
        "life": row.life,
        "death_saves": {"successes": row.death_successes, "failures": row.death_failures},
        "conditions": list(creature.conditions),
        "exhaustion": row.exhaustion,
        "purse_cp": row.purse_cp,
        **sheet_parts.numbers(derived),
        **sheet_parts.stocks(creature),
        **sheet_parts.powers(creature),
        **sheet_parts.effects(creature),
        **sheet_parts.pack(creature),
    }


@view("heroes", follows="party")
def heroes(viewer: Viewer) -> dict[str, Any]:
    """The ready-made heroes that nobody has taken."""
    free = [hero for hero in creatures.heroes(viewer) if not hero.dead and viewer.seat_of(hero.id) is None]
    return {"heroes": [_card(hero) for hero in free]}


def _card(hero: creatures.Creature) -> dict[str, Any]:
    derived = hero.sheet
    return {
        "id": hero.id,
        "key": hero.row.key,
        "name": hero.row.name,
        "summary": derived.summary,
        "description": hero.row.description,
        "hp_max": derived.hp_max,
        "ac": derived.ac,
        "attacks": [attack.name for attack in derived.attacks[:-1]],
    }
