"""What an author says of a picture, and of a page of lore."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey, Path, Refers, RoomKey
from campaigns.fields import Key, Name, Phrase, storable
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import stage
from world.lore import files, showing
from world.models import Handout, Lore, Picture
from world.story.rows import time_of

MAX_PAGE = 50_000

PictureKey = Annotated[Key, Refers("picture")]
LoreKey = Annotated[Key, Refers("lore")]
FileName = Annotated[str, StringConstraints(pattern=f"^({files.NAME})?$")]
Markdown = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_PAGE), AfterValidator(storable)]


@authored(Picture, icon="image", group="Story")
class PictureSpec(Spec, frozen=True):
    """A portrait, a view or a map of a room, or something to hand out."""

    name: Name = Field(description="Players read it only if you hand the picture out.")
    file: FileName = Field("", description="The name that its upload was given. Without one, nothing is shown.")
    description: Phrase = Field("", description="What it shows, for a player who cannot see it.")
    character: CharacterKey | None = Field(None, title="Portrait of", description="Shown to whoever has met them.")
    guise: Annotated[Key, Refers("guise")] | None = Field(
        None, title="Portrait of a guise", description="Shown to whoever takes its wearer for it."
    )
    room: RoomKey | None = Field(None, description="Shown to each hero when they first see this room.")
    under_grid: bool = Field(
        False,
        title="Lay it under the room's grid instead",
        description="It is stretched to fit, and a player gets only the cells that their hero sees.",
    )

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        for extra in [name for name in ("character", "guise", "room") if getattr(self, name)][1:]:
            yield (extra,), "A picture is of one character, one guise or one room."
        if self.under_grid and not self.room:
            yield ("room",), "Choose the room whose grid it lies under."

    def objections(self, turn: Turn, row: Picture, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        fresh = self.file and (before is None or before.file != self.file)
        if fresh and not files.of(turn.campaign.id).filter(name=self.file).exists():
            yield ("file",), "unknown_key", "This campaign has no such file. Upload it first."

    def saved(self, turn: Turn, row: Picture, before: Self | None) -> None:
        if scene := row.room_id and stage.scene(turn, row.room_id):
            showing.show_the_room(turn, scene, scene.occupants)

    def notes(self, viewer: Viewer, row: Picture) -> dict[str, list[str]]:
        return _shown_to(viewer, picture=row.id)


@authored(Lore, icon="book-marked", group="Story")
class LoreSpec(Spec, frozen=True):
    """A page of history, a letter or a legend, for everyone to read or to be handed out."""

    name: Name = Field(title="Title")
    text: Markdown = Field("", description="In Markdown. Whoever has the page reads it as it now stands.")
    secret: Markdown = Field("", description="In Markdown, for the DM alone.")
    picture: PictureKey | None = Field(None, description="It goes wherever the page goes.")
    public: bool = Field(False, description="It is in every player's journal.")
    known_by: tuple[CharacterKey, ...] = Field((), max_length=MAX_LISTED, description="Who has it from the start.")

    def notes(self, viewer: Viewer, row: Lore) -> dict[str, list[str]]:
        return _shown_to(viewer, lore=row.id)


def _shown_to(viewer: Viewer, **which: str) -> dict[str, list[str]]:
    shown = viewer.fetch(Handout.objects.filter(**which).select_related("character"))
    return {"Shown to": [f"{each.character.name}: {time_of(each.at)}" for each in shown]}
