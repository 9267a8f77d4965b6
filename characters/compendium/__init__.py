"""The one adapter over the SRD data package. Only names and numbers leave it, never the package's own markup."""

from characters.compendium.heroes import features
from characters.compendium.items import item, item_slugs
from characters.compendium.monsters import monster_name, monster_slugs, stat_block
from characters.compendium.spells import class_spells, spell, spell_slugs

__all__ = [
    "class_spells",
    "features",
    "item",
    "item_slugs",
    "monster_name",
    "monster_slugs",
    "spell",
    "spell_slugs",
    "stat_block",
]
