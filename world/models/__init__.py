from world.models.chapters import Chapter
from world.models.coins import LooseCoin
from world.models.companions import Companion, Volunteer
from world.models.exits import Exit
from world.models.following import Following, Parting
from world.models.guises import Guise
from world.models.hints import Hint
from world.models.knowledge import Knowledge
from world.models.lore import Handout, Lore, Picture, PictureFile
from world.models.placements import LooseItem, Placement
from world.models.rooms import DEFAULT_SIDE, Room
from world.models.story import Fact, Feature, Flag, Knower, Quest, Threat, Trap

__all__ = [
    "DEFAULT_SIDE",
    "Chapter",
    "Companion",
    "Exit",
    "Fact",
    "Feature",
    "Flag",
    "Following",
    "Guise",
    "Handout",
    "Hint",
    "Knower",
    "Knowledge",
    "LooseCoin",
    "LooseItem",
    "Lore",
    "Parting",
    "Picture",
    "PictureFile",
    "Placement",
    "Quest",
    "Room",
    "Threat",
    "Trap",
    "Volunteer",
]
