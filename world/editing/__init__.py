"""The DM's edits to characters, rooms and exits."""

from campaigns.desk.commands import declare
from world.editing.characters import Characters
from world.editing.exits import Exits
from world.editing.rooms import Rooms

CHARACTERS, ROOMS, EXITS = Characters(), Rooms(), Exits()

declare(CHARACTERS)
declare(ROOMS)
declare(EXITS)
