"""The DM's edits to characters, rooms, exits and items."""

from campaigns.desk.commands import declare
from world.editing.characters import Characters
from world.editing.exits import Exits
from world.editing.items import Items
from world.editing.rooms import Rooms

CHARACTERS, ROOMS, EXITS, ITEMS = Characters(), Rooms(), Exits(), Items()

declare(CHARACTERS)
declare(ROOMS)
declare(EXITS)
declare(ITEMS)
