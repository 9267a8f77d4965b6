from typing import Any

from campaigns import refusals
from campaigns.viewers import Viewer
from campaigns.views import view
from characters import creatures


@view("sheet")
def sheet(viewer: Viewer) -> dict[str, Any]:
    """The viewer's own character."""
    creature = creatures.lookup(viewer, viewer.character_id or "")
    if creature is None:
        raise refusals.not_found("character at this seat")
    row, derived = creature.row, creature.sheet
    return {
        "id": row.id,
        "name": row.name,
        "summary": derived.summary,
        "level": derived.level,
        "hp": row.hp,
        "hp_max": derived.hp_max,
        "temp_hp": row.temp_hp,
        "ac": derived.ac,
        "speed": derived.speed,
        "proficiency": derived.proficiency,
        "abilities": {
            ability: {"score": score, "modifier": derived.modifiers[ability], "save": derived.saves[ability]}
            for ability, score in derived.abilities.items()
        },
        "skills": dict(derived.skills),
        "slots": {str(level): {"max": most, "left": most} for level, most in derived.slots.items()},
        "conditions": list(creature.conditions),
        "life": row.life,
        "death_saves": {"successes": row.death_successes, "failures": row.death_failures},
        "xp": row.xp,
        "purse_cp": row.purse_cp,
        "items": [
            {"id": item.id, "slug": item.slug, "name": item.name, "equipped": item.equipped} for item in creature.items
        ],
        "attacks": [
            {
                "id": attack.id,
                "name": attack.name,
                "to_hit": attack.to_hit,
                "damage": attack.damage,
                "damage_type": attack.damage_type,
                "reach": attack.reach,
                "range": list(attack.range) if attack.range else None,
            }
            for attack in derived.attacks
        ],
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
