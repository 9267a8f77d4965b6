"""A creature's sheet, from their build or stat block, their gear and what they are under."""

from characters.sheets.assembly import Held, State, hero_sheet, monster_sheet, sheet_of

__all__ = ["Held", "State", "hero_sheet", "monster_sheet", "sheet_of"]
