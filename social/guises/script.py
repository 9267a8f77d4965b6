"""Guises in what authors write."""

from collections.abc import Iterable, Iterator
from typing import Self

from pydantic import Field

from campaigns.authoring.kinds import Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey, Dc, Path
from campaigns.fields import Name, Phrase
from campaigns.happenings import reacts
from campaigns.perception import Mask
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from social.guises import knowing, wardrobe, wearing
from social.parts import GuiseKey
from world.models import Guise
from world.script import Condition, Consequence, Occasion, Who, condition, consequence
from world.story import cues, rows

WHOSE = "The wearer. By default the actor."


def _worn_by(viewer: Viewer, row: Guise | None) -> tuple[Creature, Mask] | None:
    wearer = creatures.lookup(viewer, row.character_id) if row else None
    mask = wardrobe.one(wearer, row.face) if row and wearer else None
    return (wearer, mask) if wearer and mask else None


@authored(Guise, icon="venetian-mask")
class GuiseSpec(Spec, frozen=True):
    """Someone else whom a character passes for. Those who have not seen through it know only the guise."""

    character: CharacterKey = Field(description="The wearer.")
    seen_as: Name = Field(title="Looks like", description="Such as “a hooded pedlar”.")
    name: Name | None = Field(None, description="The name that it gives, if asked.")
    description: Phrase = Field("", description="What anyone who looks can tell.")
    dc: Dc = Field(15, title="DC", description="The Insight that it takes to see through it.")
    worn: bool = Field(True, description="From the start, or from when you change this. Nobody sees the change.")
    known_by: tuple[CharacterKey, ...] = Field((), max_length=MAX_LISTED, description="Who is in on it.")

    def objections(self, turn: Turn, row: Guise, before: Self | None) -> Iterator[tuple[Path, str, str]]:
        if before and before.character != self.character:
            yield ("character",), "bad_target", "A guise keeps its wearer. Make another for someone else."

    def saved(self, turn: Turn, row: Guise, before: Self | None) -> None:
        wearer = creatures.find(turn, row.character_id)
        fresh = wardrobe.one(wearer, row.face) is None
        if fresh:
            row.face = wardrobe.make(turn, wearer, self.seen_as).id
            turn.save(row)
        looks = {"name": self.name or self.seen_as, "seen_as": self.seen_as, "description": self.description}
        face = turn.save(creatures.find(turn, row.face).row)
        face.name, face.seen_as, face.description = looks.values()
        wardrobe.change(turn, wearer, row.face, total=self.dc, **looks)
        knowing.let_in(turn, wearer, row.face, filter(None, (rows.character(turn, key) for key in self.known_by)))
        mask = wardrobe.one(wearer, row.face)
        if mask and (fresh or not before or before.worn != self.worn):
            if self.worn:
                wearing.put_on(turn, wearer, mask, self.dc, seen=False)
            elif mask.worn:
                wearing.take_off(turn, wearer, seen=False)

    def deleting(self, turn: Turn, row: Guise) -> None:
        """Its face stays, as somebody whom people remember."""
        if found := _worn_by(turn, row):
            wardrobe.discard(turn, found[0], row.face)

    def notes(self, viewer: Viewer, row: Guise) -> dict[str, list[str]]:
        found = _worn_by(viewer, row)
        knowers = viewer.fetch(Character.objects.filter(id__in=found[1].known_to if found else ()))
        now = "It is being worn." if found and found[1].worn else "It is not being worn."
        return {"Now": [now], "Who knows whose it is": [each.name for each in knowers]}


@reacts(cues.Begun)
def start_as_written(turn: Turn, notice: cues.Begun) -> None:
    for row in turn.fetch(Guise.objects.all()):
        rows.written(GuiseSpec, row).saved(turn, row, None)


@condition("disguised")
class Disguised(Condition, frozen=True):
    """Someone is in a guise. If an NPC is dealing with them, it also takes that NPC in."""

    character: CharacterKey | None = Field(None, description=WHOSE)

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        wearer = rows.character(viewer, self.character or occasion.actor)
        if wearer is None or wearer.guise is None:
            return False
        return occasion.npc in ("", wearer.id) or wearer.fools(occasion.npc)

    def cues(self) -> Iterable[str]:
        return [wardrobe.CUE]


@condition("seen_through")
class SeenThrough(Condition, frozen=True):
    """The actor knows whose a guise is. With no actor, any hero does."""

    guise: GuiseKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        found = _worn_by(viewer, rows.by_key(viewer, Guise, self.guise))
        people = [occasion.actor] if occasion.actor else [each.id for each in creatures.heroes(viewer)]
        return found is not None and any(each in found[1].known_to for each in people)

    def cues(self) -> Iterable[str]:
        return [wardrobe.CUE]


@consequence("see_through")
class SeeThrough(Consequence, frozen=True):
    """Someone finds out whose a guise is, wherever its wearer may be."""

    guise: GuiseKey
    who: Who = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if found := _worn_by(turn, rows.by_key(turn, Guise, self.guise)):
            knowing.reveal(turn, found[0], found[1].id, occasion.people(turn, self.who))


@consequence("wear_guise")
class WearGuise(Consequence, frozen=True):
    """Its wearer puts a guise on, before whoever is watching."""

    guise: GuiseKey

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        row = rows.by_key(turn, Guise, self.guise)
        if row and (found := _worn_by(turn, row)) and not found[1].worn:
            wearing.put_on(turn, *found, rows.written(GuiseSpec, row).dc)


@consequence("unmask")
class Unmask(Consequence, frozen=True):
    """Someone's guise comes off, before whoever is watching."""

    character: CharacterKey | None = Field(None, description=WHOSE)

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if wearer := rows.character(turn, self.character or occasion.actor):
            wearing.take_off(turn, wearer)
