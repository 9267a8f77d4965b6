"""A fight as the table shows it: the turn order, what it is about, and what can be done to each creature in it."""

import json
from collections.abc import Iterator
from typing import Any

from pages.table import offers, powers
from pages.table.floor import outline
from pages.table.offers import Offer
from pages.table.sight import Sight

Data = dict[str, Any]

# Folded away in a creature's menu, so that an ordinary attack stays at the top.
TACTICS = {"grapple", "shove", "study"}
SIDES = {"recruit", "betray", "charm", "set_companion", "dismiss"}
DEMANDS = {"surrender": "Demand surrender", "truce": "Call for a truce"}
STANDINGS = {"surrendered": "Have them surrender", "fled": "Have them escape", "fighting": "Have them fight again"}
STATES = {"fled": "Fled", "surrendered": "Yielded", "dead": "Dead", "dying": "Dying", "stable": "Down"}


def order(sight: Sight) -> Data:
    fight = sight.fight
    if not fight:
        return {}
    companions = {each["id"] for each in sight.view("party")["companions"]}
    sided = len({each["side"] for each in fight["combatants"]}) > 2
    places = [_place(each, companions, sided=sided) for each in fight["combatants"]]
    for hazard in fight["hazards"]:
        later = (n for n, each in enumerate(places) if (each["initiative"] or 0) < hazard["initiative"])
        places.insert(next(later, len(places)), hazard | {"hazard": True, "note": "Hazard"})
    return {"fight": fight, "places": places}


def _place(who: Data, companions: set[str], *, sided: bool) -> Data:
    state = STATES.get(who["life"]) or STATES.get(who["standing"])
    role = "Summoned" if who["source"] == "summon" else "Companion" if who["id"] in companions else ""
    return who | {
        "out": bool(state) and who["life"] != "dying",
        "note": state or role or (who["side"] if sided else ""),
    }


def marks(sight: Sight) -> list[Data]:
    """The ground that is to be reached or held, and the ground to keep off."""
    fight = sight.fight or {"objectives": [], "hazards": []}
    areas = [("goal", each["text"], each["cells"]) for each in fight["objectives"]]
    areas += [("peril", each["label"], each["cells"]) for each in fight["hazards"]]
    return [
        {"kind": kind, "name": name, "shape": outline(frozenset((x, y) for x, y in cells))}
        for kind, name, cells in areas
        if cells
    ]


def menu(sight: Sight, who: Data, every: list[Offer]) -> Data:
    """Sorts what can be done to someone into the top of their menu and its folds."""
    hostile = who["stance"] == "hostile"
    folded = TACTICS | {"help"} if hostile else TACTICS
    # An attack on someone peaceful is folded away too, where no stray tap starts a fight.
    attacks = [] if hostile else [each for each in every if each.action["type"] == "attack"]
    tactics = [each for each in every if each.action["type"] in folded]
    sides = [each for each in every if each.action["type"] in SIDES and sight.seat.is_dm]
    spares = list(_knockouts(sight, who["id"]))
    return {
        "offers": [each for each in every if each not in (*attacks, *tactics, *sides)],
        "attacks": [] if hostile else [*attacks, *spares],
        "tactics": [*(spares if hostile else ()), *tactics, *_demands(sight, who["id"])],
        "sides": [*_decrees(sight, who), *(each for each in sides if not hostile or each.action["type"] != "betray")],
        "plans": list(_plans(sight, who)) if hostile and who["life"] != "dead" else [],
    }


def _knockouts(sight: Sight, ref: str) -> Iterator[Offer]:
    attack = sight.actions.get("attack")
    if not attack or not offers.lists(attack, "target", ref):
        return
    melee = {each["id"] for each in sight.view("sheet")["attacks"] if each["reach"]}
    for each in [each for each in offers.choices(attack, "with") if each["value"] in melee][:1]:
        values = {"target": ref, "with": each["value"], "approach": True, "spare": True}
        yield offers.sending(attack, f"Knock out: {each['label']}", **values)


def _demands(sight: Sight, ref: str) -> list[Offer]:
    action = sight.actions.get("influence")
    if not action or not offers.lists(action, "target", ref):
        return []
    demands = (each["value"] for each in offers.choices(action, "demand"))
    return [offers.sending(action, DEMANDS[each], target=ref, demand=each) for each in demands]


def _decrees(sight: Sight, who: Data) -> Iterator[Offer]:
    ref = who["id"]
    if (action := sight.actions.get("set_standing")) and offers.lists(action, "target", ref):
        for standing in STANDINGS:
            if standing != who["standing"]:
                yield offers.sending(action, STANDINGS[standing], target=ref, standing=standing)
    if (action := sight.actions.get("change_side")) and offers.lists(action, "target", ref):
        for each in offers.choices(action, "side"):
            if each["value"] != who["side"]:
                yield offers.sending(action, f"Change side: {each['label']}", target=ref, side=each["value"])


def _plans(sight: Sight, who: Data) -> Iterator[Data]:
    """Out of turn nothing is legal, so these come from the sheet: each attack, and each cantrip that harms one foe."""
    if not sight.view("turn")["can_queue"]:
        return
    for attack in sight.view("sheet")["attacks"]:
        command = {"type": "attack", "target": who["id"], "with": attack["id"], "approach": True}
        yield {"label": attack["name"], "command": json.dumps(command | {"queue": True})}
    for power in powers.all_of(sight):
        match power:
            case {"command": "cast", "level": 0, "options": [{"hostile": True, "aim": "creatures"}]}:
                command = powers.command(power, targets=[who["id"]], queue=True)
                yield {"label": power["name"], "command": json.dumps(command)}
