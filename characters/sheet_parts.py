"""The sections of the `sheet` view, as plain values."""

from typing import Any

from campaigns.models import Clock
from characters import gear, resources, stacks
from characters.creatures import Creature
from rules import resting
from rules.powers import Known, Spell
from rules.sheet import Attack, Sheet

type Data = dict[str, Any]

SLOTS = ("slot-", "pact-")
HIT_DIE = "hit-die-"


def numbers(sheet: Sheet) -> Data:
    trained: dict[str, list[str]] = {}
    for each in sorted(sheet.training):
        kind, _, what = each.partition(":")
        trained.setdefault(kind, []).append(what)
    return {
        "hp_max": sheet.hp_max,
        "ac": sheet.ac,
        "speed": sheet.speed,
        "speeds": dict(sheet.speeds),
        "carrying": sheet.carrying,
        "long_jump": sheet.long_jump,
        "initiative": sheet.initiative,
        "proficiency": sheet.proficiency,
        "passive_perception": sheet.passive_perception,
        "darkvision": sheet.darkvision,
        "senses": dict(sheet.senses),
        "size": sheet.size,
        "abilities": {
            ability: {"score": score, "modifier": sheet.modifiers[ability], "save": sheet.saves[ability]}
            for ability, score in sheet.abilities.items()
        },
        "saves": dict(sheet.saves),
        "skills": dict(sheet.skills),
        "proficiencies": trained,
        "defences": {
            "resistances": sorted(sheet.resistances),
            "immunities": sorted(sheet.immunities),
            "vulnerabilities": sorted(sheet.vulnerabilities),
            "condition_immunities": sorted(sheet.condition_immunities),
        },
        "attacks_per_action": sheet.attacks_per_action,
        "attacks": [_attack(attack) for attack in sheet.attacks],
        "casting": [
            {"class": name, "ability": each.ability, "dc": each.dc, "hit": each.hit}
            for name, each in sheet.casting.items()
        ],
        "workings": {
            number: [{"label": part.label, "value": part.value} for part in parts]
            for number, parts in _workings(sheet).items()
        },
    }


def _workings(sheet: Sheet) -> Data:
    """An attack's are read off the attack, so that they are those which its rolls will show."""
    hits = {f"attack:{attack.id}": attack.modifiers for attack in sheet.attacks}
    return {**sheet.workings, **hits, **{f"damage:{attack.id}": attack.parts[0].modifiers for attack in sheet.attacks}}


def _attack(attack: Attack) -> Data:
    return {
        "id": attack.id,
        "name": attack.name,
        "to_hit": attack.to_hit,
        "damage": attack.damage,
        "damage_type": attack.damage_type,
        "parts": [{"damage": str(part), "type": part.type} for part in attack.parts],
        "mastery": attack.mastery or None,
        "per_action": attack.per_action,
        "reach": attack.reach,
        "range": list(attack.range) if attack.range else None,
    }


def _stock(who: Creature, resource: str, item: str = "") -> Data | None:
    if (known := who.sheet.resources.get(resource)) is None:
        return None
    left = resources.left(who, resource, item)
    return {"max": max(known.max, left), "left": left, "recovery": known.recovery}


def stocks(who: Creature) -> Data:
    """`slots` counts pact slots with the others of their level. An item's charges are listed with the item."""
    carried = {item.slug for item in who.items}
    owned = [
        {"id": key, "name": each.name, **(_stock(who, key) or {})}
        for key, each in who.sheet.resources.items()
        if key not in carried and each.max
    ]
    slots: dict[str, dict[str, int]] = {}
    for each in sorted((each for each in owned if each["id"].startswith(SLOTS)), key=lambda each: each["id"][-1]):
        level = slots.setdefault(each["id"][-1], {"max": 0, "left": 0})
        level["max"] += each["max"]
        level["left"] += each["left"]
    dice = [each for each in owned if each["id"].startswith(HIT_DIE)]
    return {
        "slots": slots,
        "hit_dice": [{"sides": int(d["id"].removeprefix(HIT_DIE)), "max": d["max"], "left": d["left"]} for d in dice],
        "resources": owned,
    }


def powers(who: Creature) -> Data:
    own = [known for known in who.sheet.powers if not known.item]
    features = {known.power.slug: known for known in own if not isinstance(known.power, Spell)}
    spells: dict[str, Data] = {}
    for known in own:
        if isinstance(known.power, Spell):
            spell = spells.setdefault(known.power.slug, _spell(who.sheet, known, known.power))
            # A spell that can only be cast as a ritual is in a book, and not in mind.
            spell["prepared"] |= bool(known.with_slots or known.at_will or known.free or not known.power.level)
    return {
        "features": [
            _power(known) | {"text": known.power.text, "uses": _stock(who, slug)} for slug, known in features.items()
        ],
        "spells": sorted(spells.values(), key=lambda each: (each["level"], each["name"])),
    }


def _power(known: Known) -> Data:
    power = known.power
    return {
        "slug": power.slug,
        "name": power.name,
        "origin": known.origin,
        "automation": power.automation,
        "leaves": power.leaves,
    }


def _spell(sheet: Sheet, known: Known, spell: Spell) -> Data:
    casting = sheet.casting.get(known.cast_as) or sheet.casting.get(known.ability or "")
    return _power(known) | {
        "level": spell.level,
        "ritual": spell.ritual,
        "concentration": spell.concentration,
        "dc": known.dc or (casting.dc if casting else None),
        "hit": known.hit if known.hit is not None else casting.hit if casting else None,
        "prepared": False,
    }


def effects(who: Creature) -> Data:
    listed = [
        (
            each.concentrates,
            {
                "id": each.id,
                "name": each.name,
                "power": each.power,
                "conditions": list(each.effect.conditions),
                "suppressed": each.suppressed is not None,
                "until": None if each.expires is None else str(Clock(seconds=each.expires)),
            },
        )
        for each in who.effects
    ]
    return {
        "effects": [effect for concentrates, effect in listed if not concentrates],
        "concentration": next((effect for concentrates, effect in listed if concentrates), None),
    }


def pack(who: Creature) -> Data:
    stack_of = {item.id: stack[0].id for stack in stacks.of(who.items) for item in stack}
    items = [
        {
            "id": item.id,
            "slug": item.slug,
            "name": item.name,
            "description": item.description,
            "stack": stack_of[item.id],
            "heat": gear.heat(who.viewer, item),
            "kind": good.kind,
            "equipped": item.equipped,
            "needs_attunement": good.attunement,
            "attuned": item.attuned,
            "charges": _stock(who, item.slug, item.id),
        }
        for item, good in gear.carried(who)
    ]
    return {
        "items": items,
        "attunement": {"used": sum(item.attuned for item in who.items), "max": resting.MOST_ATTUNED},
    }
