"""The DM's edits to characters, rooms, exits, items and coin."""

from campaigns.desk.commands import declare
from world.editing.characters import Characters
from world.editing.exits import Exits
from world.editing.hoards import Hoards
from world.editing.items import Items
from world.editing.rooms import Rooms

CHARACTERS, ROOMS, EXITS, ITEMS, HOARDS = Characters(), Rooms(), Exits(), Items(), Hoards()

declare(CHARACTERS)
declare(ROOMS)
declare(EXITS)
declare(ITEMS)
declare(HOARDS)
