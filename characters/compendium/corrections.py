"""Where the data package differs from SRD 5.2 or leaves something out."""

from typing import Any

# Fields that replace those of an entry, by kind and slug.
ENTRIES: dict[tuple[str, str], dict[str, Any]] = {
    ("item", "dwarven-plate"): {"armor_category": "heavy", "strength_min": 15},
    ("item", "elven-chain"): {"armor_category": "medium", "base_ac": 13},
    ("item", "war-pick"): {"versatile_damage": {"damage_type": "piercing", "dice": "1d10"}},
}
