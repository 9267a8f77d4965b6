"""Handing out, by the DM or by a script."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pydantic import Field

from campaigns import refusals
from campaigns.authoring.parts import MAX_LISTED, Path
from campaigns.declarations import Command, command
from campaigns.fields import Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from characters import creatures
from world.lore import files, showing
from world.lore.specs import LoreKey, PictureKey
from world.models import Lore, Picture
from world.script import Consequence, Occasion, Who, consequence
from world.story import rows

ONE_OR_THE_OTHER = "Name either a page of lore or a picture."


@command("hand_out", sender="dm", listed=False)
class HandOut(Command):
    """Show a page of lore or a picture to some heroes, wherever they are. It stays in their journals."""

    lore: Ref | None = None
    picture: Ref | None = None
    to: list[Ref] | None = Field(None, min_length=1, max_length=MAX_LISTED, description="By default, every hero.")

    def run(self, turn: Turn) -> None:
        thing = self._thing(turn)
        named = [creatures.find(turn, each) for each in self.to] if self.to else creatures.heroes(turn)
        if not named:
            raise Refusal("no_character", "There is no hero to show it to yet.")
        showing.show(turn, thing, list({each.id: each for each in named}.values()))

    def _thing(self, turn: Turn) -> Lore | Picture:
        if (self.lore is None) == (self.picture is None):
            raise refusals.malformed(ONE_OR_THE_OTHER)
        if self.lore is not None:
            return rows.named(turn, Lore, self.lore)
        picture = rows.named(turn, Picture, self.picture or "")
        if not files.pictures().filter(id=picture.id).exists():
            raise Refusal("no_file", f"“{picture}” has no file yet. Upload one first.")
        return picture


@consequence("hand_out")
class HandsOut(Consequence, frozen=True):
    """Show a page of lore or a picture, which stays in the journal."""

    lore: LoreKey | None = None
    picture: PictureKey | None = None
    who: Who = "actor"

    def faults(self, lookup: Callable[[str, str], Any]) -> Iterator[tuple[Path, str]]:
        if (self.lore is None) == (self.picture is None):
            yield ("lore",), ONE_OR_THE_OTHER

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        found: Iterable[Lore | Picture] = (
            turn.fetch(Lore.objects.filter(key=self.lore))
            if self.lore
            else turn.fetch(files.pictures().filter(key=self.picture or ""))
        )
        for thing in found:
            showing.show(turn, thing, [each for each in occasion.people(turn, self.who) if each.aware])
