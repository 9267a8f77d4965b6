"""The one adapter over the SRD data package. Only names and numbers leave it, never the package's own markup."""

from characters.compendium.heroes import hero_sheet
from characters.compendium.items import item, item_slugs
from characters.compendium.monsters import monster_name, monster_sheet, monster_slugs

__all__ = ["hero_sheet", "item", "item_slugs", "monster_name", "monster_sheet", "monster_slugs"]
