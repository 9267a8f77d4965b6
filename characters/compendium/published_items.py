"""What the package itself says of an item, in the form of our own data files."""

import re
from typing import Any

from characters.compendium.source import Entry
from characters.compendium.text import plain
from rules.statblocks import slug_of
from rules.trade import COPPER_PER_GOLD

type Written = dict[str, Any]

# The package gives this base to magic such as "Armor of Resistance", which names no particular armour.
NO_BASE_AC = 10
# A magic item's text opens with its category.
KINDS = {"Potion": "potion", "Ring": "ring", "Wand": "wand", "Rod": "wand", "Wondrous": "wondrous", "Ability": "tool"}


def published(found: Entry) -> Written:
    # A paragraph that only points at another item is a link, which plain text cannot be.
    text = re.sub(r"(?m)^See:? .*\n*|, See: .*", "", plain(found["description"], found))
    kind = KINDS.get(re.split(r"\W", text)[0], "wondrous" if found["item_kind"] == "magic_item" else "gear")
    magical = kind not in ("gear", "tool") or found["rarity"] != "common"
    good = {"slug": found["slug"], "name": found["name"], "kind": kind, "text": text, "weight": found["weight"]}
    good |= {"cost_cp": round(found["cost_gp"] * COPPER_PER_GOLD), "attunement": found["requires_attunement"]}
    good |= {"attuned_by": _attuned_by(text)}
    good |= {"rarity": found["rarity"].replace("_", "-") if magical else None}
    if found.get("damage_parts") and found["slug"] != "unarmed-strike":
        good |= {"kind": "weapon", "weapon": _weapon(found)}
    elif found["item_kind"] == "armor" and found["base_ac"] != NO_BASE_AC:
        good |= {"kind": "shield" if found["armor_category"] == "shield" else "armor", "armour": _armour(found)}
    if "weapon" in good or "armour" in good:
        return good | {"bonus": found["magical_bonus"], "base": found["slug"]} | _charges(found, magical)
    return good | _charges(found, magical)


def _attuned_by(text: str) -> list[str]:
    wording = re.search(r"Attunement by an? ([^)]+)\)", text)
    names = re.split(r",? or (?:an? )?|, ", wording[1]) if wording else []
    return [slug_of(name.removeprefix("Creature Attuned to a ")) for name in names]


def _weapon(found: Entry) -> Written:
    category, _, manner = found["weapon_category"].partition("_")
    distance = found["range"]
    return {
        "category": category,
        "ranged": manner == "ranged",
        "dice": found["damage_parts"][0]["dice"],
        "type": found["damage_parts"][0]["damage_type"],
        "versatile": (found["versatile_damage"] or {}).get("dice"),
        "range": [distance["value"], distance["long"]] if distance["long"] else None,
        "properties": [each.replace("_", "-") for each in found["properties"]],
        "mastery": found["mastery"],
    }


def _armour(found: Entry) -> Written:
    return {
        "category": found["armor_category"],
        "ac": found["base_ac"],
        "strength": found["strength_min"] or 0,
        "noisy": found["stealth_disadvantage"],
    }


def _charges(found: Entry, magical: bool) -> Written:
    uses = found["uses"]
    if not uses or not uses["max"].isdecimal() or not (magical or uses["auto_destroy"]):
        return {}
    most = int(uses["max"])
    if uses["auto_destroy"]:
        return {"consumable": True, "charges": most if most > 1 else 0}
    if not uses["recovery"]:
        return {"charges": most}
    period, formula = uses["recovery"][0]["period"], uses["recovery"][0]["formula"]
    if not formula:
        return {"charges": most, "recovery": "short" if period == "sr" else "long"}
    # "Once in five days" is five charges that are spent together and come back one a day.
    return {"charges": most, "regains": formula, "ruling_costs": most if period == "day" else 1}
