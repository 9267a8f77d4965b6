"""The voice's call, and the checks on its answer."""

import re
from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from campaigns import proposals
from campaigns.fields import Phrase, Words
from campaigns.models import Job
from campaigns.proposals import Proposal
from campaigns.viewers import Viewer
from llm import prompting
from llm.asking import Misfit, ask, model_job
from llm.models import Role
from llm.voice import cues
from llm.voice.cues import Order, Stance
from llm.voice.parts import NAME, Part
from rules import promises as rules
from rules.hearing import Volume
from social import names
from social.promises import ledger
from world import stage

LONGEST_LINE = 700
_HANDLE = re.compile(r"\$[a-z]\w*")

Line = Annotated[Words, StringConstraints(max_length=LONGEST_LINE)]


class Remark(BaseModel):
    """All that is asked of a small model, whose gestures do not parse and which whispers for no reason."""

    line: Line


class Utterance(BaseModel):
    topic: str = ""
    line: Line
    bearing: Phrase = ""
    volume: Volume = "talk"
    promise: Phrase = ""
    promise_gp: int = Field(0, ge=0)
    gift_gp: int = Field(0, ge=0)


class Resistance(BaseModel):
    status: Stance
    resistance_shown: Annotated[Phrase, StringConstraints(min_length=1)]
    line: Line
    volume: Volume = "talk"


def _as_written(job: Job) -> None:
    proposals.submit(job, [Proposal(body={"type": "speak_as_written", "order": job.data})])


@model_job(cues.JOB, fallback=_as_written)
def speak(job: Job) -> None:
    order = Order.model_validate(job.data)
    npc = stage.occupant(Viewer(job.campaign, None), order.npc)
    if not npc or not cues.can_speak(npc) or (order.to and not npc.scene.get(order.to)):
        return
    part, seats = Part(npc, npc.scene.get(order.to), order), job.data["seats"]
    if (part.greets or part.telling or order.stance) and prompting.is_small():
        # A greeting or a fact carries the story and a refusal must be one, and a small model would lose half of each.
        _as_written(job)
        return
    if order.stance:
        proposal = ask(job, Role.VOICE, part.prompt(Resistance), Resistance, partial(_resisting, part), seats)
    else:
        shape = Remark if prompting.is_small() else Utterance
        proposal = ask(job, Role.VOICE, part.prompt(shape), shape, partial(_saying, part), seats)
    proposals.submit(job, [proposal], asker=part.hero.id if part.hero else "")


def _resisting(part: Part, answer: Resistance) -> Proposal:
    if answer.status != part.order.stance:
        raise Misfit(f"The status is {part.order.stance}. The line and resistance_shown must fit that.")
    return _saying(part, Utterance(line=answer.line, bearing=answer.resistance_shown, volume=answer.volume))


def _saying(part: Part, answer: Remark | Utterance) -> Proposal:
    said = Utterance.model_validate(answer.model_dump())
    _check_generosity(part, said)
    topic = part.topics.get(said.topic)
    if said.topic and part.topics and not topic:
        raise Misfit(f"The topic is one of {', '.join(part.topics)}, or else empty.")
    own = {NAME: names.given(part.npc)} if part.may_give_name else {}
    line, bearing = _spelt_out(said.line, part.called | own).strip('"“” '), _spelt_out(said.bearing, part.called)
    if not line:
        raise Misfit("The line is empty.")
    body = {
        "type": "voice_line",
        "npc": part.npc.id,
        "to": part.order.to,
        "line": line,
        "bearing": bearing,
        "volume": said.volume,
        "hushed": part.hushed,
        "gives_name": NAME in said.line or part.greets,
        "facts": [each.fact_id for each in part.telling],
        "topic": topic.id if topic else "",
        "promise": _spelt_out(said.promise, part.called),
        "promise_gp": said.promise_gp if said.promise else 0,
        "gift_gp": said.gift_gp,
    }
    besides = [f" They give {said.gift_gp} gp."] * bool(said.gift_gp) + [" It is a promise."] * bool(said.promise)
    return Proposal(body=body, says=f"{part.npc.row.name} says: “{line}”{''.join(besides)}")


def _check_generosity(part: Part, said: Utterance) -> None:
    if said.gift_gp > part.most_given:
        raise Misfit(f"You can give {part.most_given} gp at most. Do not say that you give more.")
    if not said.promise:
        return
    if not part.hero or not part.conversing or len(ledger.open_between(part.npc, part.hero)) >= rules.MOST_OPEN:
        raise Misfit("You can make no promise now.")
    if said.promise_gp > part.most_pledged:
        raise Misfit(f"You can promise {part.most_pledged} gp at most.")


def _spelt_out(text: str, handles: dict[str, str]) -> str:
    """None of the notation may reach a player."""
    if unknown := set(_HANDLE.findall(text)) - handles.keys():
        raise Misfit(f"Do not write {min(unknown)}. Use plain words.")
    return _HANDLE.sub(lambda found: handles[found[0]], text)
