"""Factions and towns: who belongs to which, and how they stand to one another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field

from campaigns import refusals
from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey, Path, Refers, RoomKey
from campaigns.fields import Key, Name, Prose
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters.creatures import Creature
from characters.models import Character
from rules import regard
from rules.deeds import Tie
from social import hearts
from social.models import Faction, ReputationChange
from world.script import Consequences
from world.story import cues, rows

FactionKey = Annotated[Key, Refers("faction")]
MOST_MEMBERS = 1_000
# There are factions; and one of them thinks of someone in a way that its members would show or act on.
ANY, WATCHFUL = "town:factions", "town:watchful"


@authored(Faction, icon="flag", group="People")
class FactionSpec(Spec, frozen=True):
    """A guild, a gang or a whole town, with one opinion of each character."""

    name: Name = Field(description="As it stands within a sentence, such as “the Ferrymen”.")
    kind: Literal["faction", "town"] = "faction"
    description: Prose = Field("", description="What anyone who knows of it can tell.")
    leader: CharacterKey | None = Field(None, description="What the leader knows, the faction knows.")
    members: tuple[CharacterKey, ...] = Field((), max_length=MOST_MEMBERS, description="Besides leader and guards.")
    guards: tuple[CharacterKey, ...] = Field(
        (), max_length=MAX_LISTED, description="Those who fight for it, whom the rest call. With none, all fight."
    )
    when_called: Consequences = Field((), description="What a guard who is called does, in place of a warning.")
    allies: tuple[FactionKey, ...] = Field((), max_length=MAX_LISTED, description="It holds both ways.")
    rivals: tuple[FactionKey, ...] = Field((), max_length=MAX_LISTED, description="It holds both ways.")
    start: int = Field(
        regard.START, ge=regard.LOWEST, le=regard.HIGHEST, description="Each hero's reputation at first."
    )
    rooms: tuple[RoomKey, ...] = Field((), max_length=MOST_MEMBERS, description="Its ground. With any, it exiles.")
    outside: RoomKey | None = Field(None, description="Where it puts an exile who will not leave.")
    fine: int = Field(5, ge=0, le=10_000, description="The gp that buy back each point. With 0, it takes no fine.")
    hidden: bool = Field(False, description="Meeting a member does not give it away.")
    secret: Prose = Field("", description="For the DM alone.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        for field in ("allies", "rivals"):
            if self.key in getattr(self, field):
                yield (field,), "A faction cannot be its own ally or rival."
        for key in self.rivals:
            if key in self.allies or self.key in getattr(lookup("faction", key), "allies", ()):
                yield ("rivals",), f"“{key}” cannot be both an ally and a rival."
        if self.outside in self.rooms:
            yield ("outside",), "This should be a room that is not the faction's own."

    def saved(self, turn: Turn, row: Faction, before: Self | None) -> None:
        self.deleting(turn, row)

    def deleting(self, turn: Turn, row: Faction) -> None:
        cues.after_an_edit(turn)
        turn.refresh(None, "standing", "people")

    def notes(self, viewer: Viewer, row: Faction) -> dict[str, list[str]]:
        changes = ReputationChange.objects.filter(reputation__faction=row.id).select_related("reputation__character")
        notes: dict[str, list[str]] = {}
        for each in viewer.fetch(changes):
            held = each.reputation
            heading = ", ".join(filter(None, [f"{held.character.name}: {held.score}", held.state]))
            notes.setdefault(heading, []).append(f"{each.change:+} for {each.cause}, {rows.time_of(each.at)}")
        return notes


@dataclass(frozen=True, eq=False)
class Body:
    """A faction as it is written. Its people are named by their keys."""

    row: Faction
    spec: FactionSpec

    @cached_property
    def people(self) -> frozenset[str]:
        return frozenset(filter(None, [self.spec.leader, *self.spec.members, *self.spec.guards]))

    def has(self, who: Creature) -> bool:
        return who.row.key in self.people

    def allied_to(self, other: "Body") -> bool:
        return other.spec.key in self.spec.allies or self.spec.key in other.spec.allies

    def rival_of(self, other: "Body") -> bool:
        return other.spec.key in self.spec.rivals or self.spec.key in other.spec.rivals

    def tie(self, who: Creature) -> Tie:
        return "fellow" if self.has(who) else "rival" if any(map(self.rival_of, of(who))) else None


def _load(viewer: Viewer) -> list[Body]:
    return [Body(row, rows.written(FactionSpec, row)) for row in viewer.fetch(Faction.objects.all())]


def every(viewer: Viewer) -> list[Body]:
    return viewer.once(_load) if cues.awaited(viewer, ANY) else []


def _by_member(viewer: Viewer) -> dict[str, list[Body]]:
    found: dict[str, list[Body]] = {}
    for body in viewer.once(_load):
        for key in body.people:
            found.setdefault(key, []).append(body)
    return found


def of(who: Creature) -> list[Body]:
    return who.viewer.once(_by_member).get(who.row.key, []) if every(who.viewer) else []


def by_key(viewer: Viewer, key: str) -> Body | None:
    return next((each for each in every(viewer) if each.spec.key == key), None)


def named(viewer: Viewer, ref: str, among: list[Body]) -> Body:
    """The one of these that a command names. The DM may use a key."""
    found = [each for each in among if each.row.id == ref or (viewer.is_dm and each.spec.key == ref)]
    if not found:
        raise refusals.not_found("faction")
    return found[0]


def _everyone(viewer: Viewer) -> dict[str, Character]:
    keys = {key for body in every(viewer) for key in body.people}
    return {each.key: each for each in viewer.fetch(Character.objects.filter(key__in=keys))}


def members(viewer: Viewer, body: Body) -> list[Character]:
    """Oldest first, the dead among them. One query serves every faction."""
    known = viewer.once(_everyone)
    return sorted((known[key] for key in body.people if key in known), key=lambda each: each.ordinal)


def tie(one: Creature, other: Creature) -> Tie:
    ties = {body.tie(other) for body in of(one)}
    return "fellow" if "fellow" in ties else "rival" if "rival" in ties else None


def _stand_together(one: Creature, other: Creature) -> bool | None:
    """Living in one town does not make allies."""
    return any(body.spec.kind == "faction" and body.has(other) for body in of(one)) or None


hearts.ALLIANCES.append(_stand_together)
