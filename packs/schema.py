"""The pack format. Only each field's own shape is checked here; `checks` and `layout` see how they fit together."""

from typing import TYPE_CHECKING

from pydantic import BaseModel, Field, create_model

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.parts import Part
from campaigns.fields import Name, Prose
from combat.encounters.prepared import EncounterSpec
from packs.parts.characters import PackCharacter
from packs.parts.rooms import PackRoom
from rules.sheet import Slug

FORMAT = 1
MAX_ROOMS = 10_000
MAX_CHARACTERS = 2_000
MAX_HEROES = 50
MAX_HOMEBREW = 2_000
MAX_AUTHORED = 2_000
MAX_ITEMS = 20_000
MAX_CELLS = 2_000_000
MAX_IN_A_ROOM = 500


class PackEntry(BaseModel, extra="allow", frozen=True):
    """A monster, an item or a spell. Its other fields are the entry's own, which `homebrew.entries` checks."""

    key: Slug | None = None
    like: Slug | None = None
    shared: bool = False


class PackHomebrew(Part, frozen=True):
    monsters: list[PackEntry] = Field([], max_length=MAX_HOMEBREW)
    items: list[PackEntry] = Field([], max_length=MAX_HOMEBREW)
    spells: list[PackEntry] = Field([], max_length=MAX_HOMEBREW)


class Outline(Part, frozen=True):
    format: int = Field(ge=FORMAT, le=FORMAT)
    title: Name | None = None
    premise: Prose = ""
    rooms: list[PackRoom] = Field([], max_length=MAX_ROOMS)
    characters: list[PackCharacter] = Field([], max_length=MAX_CHARACTERS)
    encounters: list[EncounterSpec] = Field([], max_length=MAX_AUTHORED)
    homebrew: PackHomebrew = PackHomebrew()

    def room_of(self, character: PackCharacter) -> str | None:
        """The key of the room that a character starts in, or None for one who starts offstage."""
        if character.reserve or not self.rooms:
            return None
        return character.room or self.rooms[0].key


if TYPE_CHECKING:
    Pack = Outline
else:
    Pack = create_model(
        "Pack",
        __base__=Outline,
        __doc__="An adventure: its rooms, the people in them and all that waits there.",
        **{kind.plural: (list[kind.spec], Field([], max_length=MAX_AUTHORED)) for kind in KINDS.values()},
    )
