"""What an author writes of an NPC's mind: requests, topics, wants and fears."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from campaigns.authoring.kinds import Lookup, Spec, authored
from campaigns.authoring.parts import MAX_LISTED, CharacterKey, Dc, ItemKey, Part, Path, Refers
from campaigns.fields import MAX_NAME, Key, Name, Phrase, Prose, Words
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from rules.challenges import Severity
from rules.regard import Band
from social import parts
from social.models.requests import Motive, OfAnNpc, Request, Topic
from social.parts import GuiseKey
from world.script import Conditions, Consequences
from world.story import cues, rows
from world.story.calls import Tested
from world.story.rows import FactKey

RequestKey = Annotated[Key, Refers("request")]
MotiveKey = Annotated[Key, Refers("motive")]
TopicKey = Annotated[Key, Refers("topic")]
Summary = Annotated[Phrase, StringConstraints(min_length=1)]
Recruits = Literal["fight", "good"]

A_HEROS_MIND = "Only an NPC has this. A hero's mind is their player's."


def qualified(npc_key: str, key: str) -> str:
    """What a key becomes when another NPC has it too."""
    return f"{npc_key}--{key}"[-MAX_NAME:]


def is_keyed(row: OfAnNpc, npc_key: str, key: str) -> bool:
    return row.key in (key, qualified(npc_key, key))


class Mindful(Spec, frozen=True):
    npc: CharacterKey = Field(title="NPC")
    guise: GuiseKey | None = Field(None, description=parts.WHOSE)

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        return parts.faults(lookup, self.guise, self.npc)

    def objections(self, turn: Turn, row: Any, before: Any) -> Iterator[tuple[Path, str, str]]:
        if creatures.find(turn, self.npc).row.playable:
            yield ("npc",), "not_an_npc", A_HEROS_MIND

    def saved(self, turn: Turn, row: Any, before: Any) -> None:
        for spec in filter(None, [self, before]):
            spec.deleting(turn, row)
        cues.after_an_edit(turn)

    def deleting(self, turn: Turn, row: Any) -> None:
        npc = rows.on_stage(turn, self.npc)
        turn.refresh([each.id for each in npc.scene.witnesses(npc)] if npc else [], "conversation")
        turn.refresh(getattr(row, "heard_by", []), "challenges")


class Price(Part, frozen=True):
    text: Words = Field(description="What the NPC asks in return, as the players read it.")
    needs: Conditions = Field((), description="Beyond having the coin and items that it takes.")
    then: Consequences = Field((), description="What accepting costs.")


@authored(Request, icon="hand-helping", group="People")
class RequestSpec(Mindful, frozen=True):
    """Something that an NPC can be asked for, and what it takes to talk them into it."""

    objective: Summary = Field(description="Its button, such as “Lend the tower key”.")
    severity: Severity = Field("favor", description="It costs them nothing; effort or goods; identity or authority.")
    dc: Dc | None = Field(
        None, title="DC", description="By default, by their tier. It is kept in the severity's range."
    )
    never: bool = Field(False, description="No roll and no leverage will ever win it.")
    when: Conditions = Field((), description="It can be asked only while these hold.")
    freely_when: Conditions = Field((), description="While these hold, it is granted with no roll.")
    decisive: tuple[MotiveKey, ...] = Field((), max_length=20, description="Wants and fears that win it outright.")
    skills: tuple[Tested, ...] = Field((), max_length=20, description="What will serve besides the Charisma skills.")
    grants: Consequences = Field((), description="What happens, once, when it is won.")
    recruits: Recruits | None = Field(None, description="They join the party, for one fight or for good.")
    steep: Price | None = Field(None, title="Steep terms", description="By default, a large sum.")
    fair: Price | None = Field(None, title="Fair terms", description="By default, a modest sum.")
    resisting: Words | None = Field(None, description="What they say while unmoved.")
    wavering: Words | None = Field(None, description="What they say as they begin to doubt.")
    yielding: Words | None = Field(None, description="What they say when nearly won.")
    agreed: Words | None = Field(None, description="What they say on agreeing.")
    secret: Prose = Field("", description="For the DM alone.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        yield from super().faults(lookup)
        for index, key in enumerate(self.decisive):
            named = filter(None, (lookup("motive", each) for each in (key, qualified(self.npc, key))))
            if all(each.npc != self.npc for each in named):
                yield ("decisive", index), "That is somebody else's want or fear."


@authored(Motive, icon="key-round", group="People")
class MotiveSpec(Mindful, frozen=True):
    """Something that an NPC wants or fears, and the one thing that touches it."""

    text: Summary = Field(description="To follow “wants” or “fears”, such as “the magistrate's audit”.")
    kind: Literal["want", "fear"] = "want"
    fact: FactKey | None = Field(None, description="It is touched by telling them this.")
    item: ItemKey | None = Field(None, description="A wanted one is handed over, and a feared one is shown.")
    gp: int | None = Field(None, ge=1, le=1_000_000, title="Gold", description="It is touched by handing this over.")
    argument: Summary | None = Field(None, description="It is touched by saying this, which is also its button.")
    known_by: tuple[CharacterKey, ...] = Field((), max_length=MAX_LISTED, description="Who can gossip about it.")

    def faults(self, lookup: Lookup) -> Iterator[tuple[Path, str]]:
        yield from super().faults(lookup)
        if sum(map(bool, (self.fact, self.item, self.gp, self.argument))) != 1:
            yield (), "Give just one thing that touches it: a fact, an item, gp or an argument."

    def notes(self, viewer: Viewer, row: Motive) -> dict[str, list[str]]:
        return {"Found out by": _names(viewer, row.found_by)}


@authored(Topic, icon="messages-square", group="People")
class TopicSpec(Mindful, frozen=True):
    """Something that an NPC can be asked about, and what they answer."""

    label: Name = Field(description="Its button, such as “The stopped mill”.")
    ask: Words | None = Field(None, description="What the hero says. By default the label, put as a question.")
    answer: Words = Field(description="It is dressed in the manner of the moment, unless that has an answer below.")
    when: Conditions = Field((), description="It is offered only while these hold.")
    open_from: Band | None = Field(None, description="With less regard they will not be drawn. By default, if hostile.")
    teaches: tuple[FactKey, ...] = Field((), max_length=20, description="They must know these, and be free to tell.")
    then: Consequences = Field((), description="What happens when it is answered.")
    repeat: Literal["once", "each", "always"] = Field(
        "once", description="That happens the first time, the first time for each hero, or every time."
    )
    hostile: Words | None = Field(None, title="Answer when hostile")
    cold: Words | None = Field(None, title="Answer when cold")
    neutral: Words | None = Field(None, title="Answer when neutral")
    friendly: Words | None = Field(None, title="Answer when friendly")
    trusted: Words | None = Field(None, title="Answer when trusting")

    def notes(self, viewer: Viewer, row: Topic) -> dict[str, list[str]]:
        return {"Answered for": _names(viewer, row.answered)}


def _names(viewer: Viewer, ids: list[str]) -> list[str]:
    return [found.row.name for each in ids if (found := creatures.lookup(viewer, each))]
