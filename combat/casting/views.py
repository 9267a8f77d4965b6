from typing import Any

from campaigns.viewers import Viewer
from campaigns.views import ANY, view
from characters import rolls
from combat.casting import preview, targets, triggers
from combat.casting.commands import obstacle
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from rules import formulas
from world import stage


@view("powers", follows=ANY)
def powers(viewer: Viewer) -> dict[str, Any]:
    """Everything that the viewer's character can cast or use, with what each option takes and why it cannot be now."""
    who = stage.occupant(viewer, viewer.character_id)
    grouped: dict[tuple[bool, str], dict[str, list[Way]]] = {}
    for way in ways(who) if who else ():
        grouped.setdefault((bool(way.spell), way.power.slug), {}).setdefault(way.option, []).append(way)
    optional = rolls.optional_powers(who) if who else {}
    return {
        "powers": [_power(list(options.values())) for options in grouped.values()],
        "rerolls": [
            {"slug": slug, "name": name, "switch": "never" if rolls.opted_in(who, slug) == "never" else "always"}
            for slug, name in optional.items()
            if who
        ],
    }


def _power(options: list[list[Way]]) -> dict[str, Any]:
    way = options[0][0]
    spell, triggered = way.spell, next((each[0] for each in options if each[0].activity.trigger), None)
    return {
        "slug": way.power.slug,
        "name": way.power.name,
        "kind": way.kind,
        "command": "cast" if spell else "use",
        "origin": way.known.origin,
        "automation": way.power.automation,
        "leaves": way.power.leaves,
        "level": spell.level if spell else None,
        "concentration": bool(spell and spell.concentration),
        "switch": triggers.switch(triggered) if triggered and triggers.is_a_choice(triggered) else None,
        "options": [_option(each) for each in options if spell or not each[0].activity.trigger],
    }


def _option(alike: list[Way]) -> dict[str, Any]:
    way, target, spends = alike[0], alike[0].activity.target, alike[0].activity.spends
    priced = [(each, payment, obstacle(each, payment)) for each in alike for payment in each.payments()]
    open_now = sorted((p for p in priced if not p[2]), key=lambda p: (p[1].ritual, p[1].is_slot))
    refusal = priced[0][2] if priced and not open_now else None
    blocked = {"code": refusal.code, "detail": refusal.detail} if refusal else None
    if not priced:
        blocked = {"code": "no_slot" if way.spell else "no_uses", "detail": "You have nothing left to pay for it."}
    held = way.activity.trigger == "hit"
    return {
        "id": way.option,
        "name": way.name,
        "takes": way.takes,
        "range": targets.reach(way) if preview.aimed_at(way) == "creatures" and not way.is_ruling else way.range,
        "who": "self" if held else "point" if targets.needs_a_point(way) else target.who,
        "area": None if held else target.area,
        "width": target.width,
        "repeat": target.repeat,
        "harms": way.harms and not held,
        "hostile": way.is_hostile and not held,
        "ruling": way.is_ruling,
        "aim": preview.aimed_at(way),
        "targets": preview.candidates(way, targets.choosable(way.who)) if open_now else [],
        "most_amount": way.left(spends.resource or way.power.slug) if spends and spends.chosen else None,
        "payments": [_payment(each, payment) for each, payment, _ in open_now],
        "blocked": blocked,
    }


def _payment(way: Way, payment: Payment) -> dict[str, Any]:
    variables = way.variables(payment)
    return {
        "slot": payment.slot,
        "ritual": payment.ritual,
        "resource": payment.resource,
        "amount": payment.amount,
        "left": way.left(payment.resource) if payment.resource else None,
        "minutes": way.minutes(payment),
        "count": targets.most(way, variables),
        "size": formulas.number(way.activity.target.size, variables),
    }
