"""What an item is, apart from anyone's copy of it."""

from dataclasses import dataclass
from typing import Literal

from characters.compendium.source import Entry, entry

ItemKind = Literal["weapon", "armor", "shield", "magic_item", "item"]

COPPER_PER_GOLD = 100
# The package gives this base to magic such as "Armor of Resistance", which names no particular armour.
NO_BASE_AC = 10


@dataclass(frozen=True)
class ItemInfo:
    """`equippable` says that equipping it changes a sheet."""

    slug: str
    name: str
    kind: ItemKind
    cost_cp: int
    equippable: bool


def item(slug: str) -> ItemInfo:
    found = entry("item", slug)
    cost_cp = round(found["cost_gp"] * COPPER_PER_GOLD)
    return ItemInfo(found["slug"], found["name"], kind_of(found), cost_cp, is_equippable(found))


def kind_of(found: Entry) -> ItemKind:
    kind: ItemKind = found["item_kind"]
    return "shield" if found.get("armor_category") == "shield" else kind


def is_equippable(found: Entry) -> bool:
    if found["item_kind"] == "weapon":
        return bool(found["damage_parts"]) and found["slug"] != "unarmed-strike"
    return bool(found["item_kind"] == "armor" and found["base_ac"] != NO_BASE_AC)
