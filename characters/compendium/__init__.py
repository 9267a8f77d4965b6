"""The one adapter over the SRD data package. Only names and numbers leave it, never the package's own markup."""

from characters.compendium.heroes import hero_sheet
from characters.compendium.items import ItemInfo, item
from characters.compendium.monsters import monster_name, monster_sheet, monster_slugs

__all__ = ["ItemInfo", "hero_sheet", "item", "monster_name", "monster_sheet", "monster_slugs"]
