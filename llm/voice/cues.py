"""Having an NPC speak. Whoever cues them chooses who, why and which facts, and never the words."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from campaigns.declarations import Command, command
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from llm.voice import clearance
from social.talk import company
from world import stage
from world.scene import Occupant

JOB = "voice"
MOST_FACTS = 3

Purpose = Literal["answer", "greet", "react", "warn", "demand", "refuse", "offer", "plead", "farewell", "battle_cry"]
Stance = Literal["RESISTING", "WAVERING", "YIELDING", "AGREED", "GRANTED", "CLOSED"]


class Order(BaseModel, frozen=True):
    """A voice job's data."""

    npc: str
    to: str = ""
    purpose: Purpose = "answer"
    facts: tuple[str, ...] = ()
    # For a reply to a request or a social verb: what the rules made of it, for the voice to keep to.
    outcome: str = ""
    # For a request: where it stands, what its author has them say, and what they say with no model.
    stance: Stance | None = None
    gist: str = ""
    usual: str = ""


def cue(npc: str, to: str = "", purpose: Purpose = "answer", facts: Sequence[str] = ()) -> Proposal:
    """Characters and facts are named by their true ids."""
    return Proposal(body={"type": "cue_voice", "npc": npc, "to": to, "purpose": purpose, "facts": list(facts)})


def can_speak(npc: Occupant) -> bool:
    return npc.aware and not npc.dead and company.can_talk(npc)


def _lane(room: str) -> str:
    return f"{JOB}:{room}"


def schedule(turn: Turn, npc: Occupant, order: Order) -> None:
    waiting = turn.seat_of(order.to) if order.purpose == "answer" else None
    turn.schedule(
        JOB, order.model_dump(mode="json") | {"seats": [waiting.id] if waiting else []}, lane=_lane(npc.scene.id)
    )


def answers_in(turn: Turn, room: str) -> bool:
    """Whether an NPC in this room is to answer this command's check aloud, which then needs no narrating."""
    return any(job.lane == _lane(room) and job.data["outcome"] for job in turn.jobs)


@command("cue_voice", sender="server")
class CueVoice(Command):
    """Someone who cannot speak, or who has left, is passed over, so that whatever else was proposed still happens."""

    npc: str
    to: str = ""
    purpose: Purpose = "answer"
    facts: list[str] = Field([], max_length=MOST_FACTS)

    def run(self, turn: Turn) -> None:
        npc = stage.occupant(turn, self.npc)
        if npc and npc.row.playable:
            raise Refusal("not_an_npc", "A hero's words are their player's.")
        if not npc or not can_speak(npc):
            return
        to = npc.scene.get(self.to) if self.to != self.npc else None
        if self.to and self.to != self.npc and not to:
            return
        if self.facts and not set(self.facts) <= set(clearance.tellable(turn, npc, to)):
            raise Refusal("not_tellable", "They do not know that, or would not tell it.")
        schedule(turn, npc, Order(npc=npc.id, to=to.id if to else "", purpose=self.purpose, facts=tuple(self.facts)))
