"""Putting a page or a picture before people. It arrives in their story, and stays in their journal."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.text import Truncator

from campaigns.fields import MAX_LINE
from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from characters.creatures import Creature
from rules.wording import listed
from world import stage
from world.events import Entered, PassedBy
from world.lore import files, markdown
from world.models import Handout, Lore, Picture
from world.scene import Occupant, Scene


class HandedOut(Event, frozen=True):
    """No reader learns who else was shown it."""

    entry_type = "handout"
    stale = ("handouts",)
    importance = 5
    readers: tuple[Who, ...]
    id: str
    title: str
    text: str = ""
    # Its words with no markup, cut short if they are many.
    gist: str = ""
    file: str | None = None
    description: str = ""
    # A room's own picture, on coming in.
    scenery: bool = False

    def tell(self, eye: Eye) -> Line:
        data = self.model_dump(include={"id", "title", "text", "file", "description", "scenery"})
        opening = "You are shown"
        if eye.omniscient:
            data["to"] = listed([each.name for each in self.readers])
            opening = f"Shown to {data['to']}:"
        what = f"a picture of {self.title}" if self.scenery else f"“{self.title}”"
        return Line("\n".join(filter(None, [f"{opening} {what}.", self.description, self.gist])), data)


def looks(picture: Picture | None) -> dict[str, Any]:
    """What anyone who may see a picture is told of it."""
    return {
        "file": picture.file if picture else None,
        "description": picture.spec.get("description", "") if picture else "",
    }


def show(turn: Turn, thing: Lore | Picture, readers: Sequence[Creature]) -> None:
    if isinstance(thing, Picture):
        _deliver(turn, thing, readers, title=str(thing), **looks(thing))
        return
    text = thing.spec.get("text", "")
    gist = Truncator("\n".join(markdown.paragraphs(text))).chars(MAX_LINE)
    picture = turn.first(files.pictures().filter(id=thing.picture_id or ""))
    _deliver(turn, thing, readers, title=str(thing), text=text, gist=gist, **looks(picture))


def _deliver(turn: Turn, thing: Lore | Picture, readers: Sequence[Creature], **told: Any) -> None:
    if not readers:
        return
    had = _having(turn, thing)
    for reader in readers:
        if reader.id not in had:
            turn.save(Handout(character=reader.row, title=told["title"], at=turn.clock.seconds, **_naming(thing)))
    event = HandedOut(readers=tuple(each.who for each in readers), id=thing.id, **told)
    turn.emit(event, [Eye(each.id, borrowed=not each.row.playable) for each in readers], narrate=False)


def _naming(thing: Lore | Picture) -> dict[str, str]:
    return {"lore_id" if isinstance(thing, Lore) else "picture_id": thing.id}


def _having(turn: Turn, thing: Lore | Picture) -> set[str]:
    return {each.character_id for each in turn.fetch(Handout.objects.filter(**_naming(thing)))}


def show_the_room(turn: Turn, scene: Scene, lookers: Iterable[Occupant]) -> None:
    """Each hero gets each of its pictures once, and not before they can see the place."""
    for picture in turn.fetch(files.pictures().filter(room=scene.id, under_grid=False)):
        had = _having(turn, picture)
        heroes = [each for each in lookers if each.row.playable and each.id not in had and each.sees_room]
        _deliver(turn, picture, heroes, title=scene.room.name, scenery=True, **looks(picture))


@reacts(Entered, PassedBy)
def show_on_entering(turn: Turn, entered: Entered) -> None:
    party = list(filter(None, (stage.occupant(turn, each.id) for each in (entered.mover, *entered.company))))
    if party:
        show_the_room(turn, party[0].scene, party)
