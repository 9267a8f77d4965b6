from world.models.exits import Exit
from world.models.knowledge import Knowledge
from world.models.placements import LooseItem, Placement
from world.models.rooms import DEFAULT_SIDE, Room

__all__ = ["DEFAULT_SIDE", "Exit", "Knowledge", "LooseItem", "Placement", "Room"]
