"""The SRD's items."""

from functools import cache
from typing import Any

from characters.compendium.source import Entry, entry, known, slugs
from rules.goods import Good

COPPER_PER_GOLD = 100


def item_slugs() -> list[str]:
    return slugs("item")


def item(slug: str) -> Good:
    return _item(known("item", slug, item_slugs()))


@cache
def _item(slug: str) -> Good:
    return Good.model_validate(_published(entry("item", slug)))


def _published(found: Entry) -> dict[str, Any]:
    good = {"slug": found["slug"], "name": found["name"], "cost_cp": round(found["cost_gp"] * COPPER_PER_GOLD)}
    good |= {"weight": found["weight"], "attunement": found["requires_attunement"]}
    if found.get("damage_parts") and found["slug"] != "unarmed-strike":
        good |= {"kind": "weapon", "weapon": _weapon(found), "bonus": found["magical_bonus"], "base": found["slug"]}
    elif found["item_kind"] == "armor" and found["base_ac"] != 10:
        armour = {"category": found["armor_category"], "ac": found["base_ac"], "strength": found["strength_min"] or 0}
        good |= {"armour": armour | {"noisy": found["stealth_disadvantage"]}, "bonus": found["magical_bonus"]}
        good["kind"] = "shield" if found["armor_category"] == "shield" else "armor"
    return good


def _weapon(found: Entry) -> dict[str, Any]:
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
