"""What a finger on a foe does, on the hero's own turn: their plainest attack, after any walk that it needs."""

import json
from typing import Any

from pages.table import offers, powers
from pages.table.sight import Sight
from rules import tactics
from world import stage

Data = dict[str, Any]


def usual(sight: Sight) -> Data | None:
    """A caster's cantrip, an archer's bow, and for anyone else the first weapon in hand."""
    attack = sight.actions.get("attack")
    if not attack or sight.seat.is_dm or not (sight.fight and sight.fight["left"]):
        return None
    sheet = stage.actor(sight.viewer).sheet
    role = tactics.role_of(sheet)
    for power in powers.all_of(sight) if role in ("caster", "healer") else ():
        match power["level"], powers.open_options(power):
            case 0, [{"harms": True, "aim": "creatures", "ruling": False} as option]:
                return {"label": power["name"], "power": power, "option": option}
    shots = {each.id for each in sheet.attacks if not each.reach} if role in tactics.STANDS_OFF else set()
    weapon = min(offers.choices(attack, "with"), key=lambda each: each["value"] not in shots)
    return {"label": weapon["label"], "weapon": weapon["value"]}


def command(sight: Sight, blow: Data | None, who: Data) -> str:
    """Empty where a tap opens their menu, as it does for the fallen and for those who have yielded."""
    if not blow or (who["stance"], who["standing"], who["life"]) != ("hostile", "fighting", "up"):
        return ""
    if "power" in blow:
        cast = powers.command(blow["power"], option=blow["option"]["id"], targets=[who["id"]])
        return json.dumps(cast) if who["id"] in blow["option"]["targets"] else ""
    attack, values = sight.actions["attack"], {"target": who["id"], "with": blow["weapon"], "approach": True}
    return offers.command(attack, **values) if offers.lists(attack, "target", who["id"]) else ""
