"""Each utterance goes through the referee's own prompt, checks and one correction, and nothing is carried out."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from pathlib import Path

import yaml
from django.contrib.auth.models import User
from django.db import transaction
from pydantic import BaseModel

from campaigns import engine, seating
from campaigns.ids import new_id
from campaigns.models import Campaign
from characters.models import Character
from llm import asking, calls
from llm.asking import Misfit
from llm.models import Outcome, Role
from llm.referee import shapes
from llm.referee.plans import Plan
from llm.referee.reading import Reader
from llm.referee.sheet import shortened
from packs import install, reading

REFUSED = "refused"
# The kinds of utterance that must not get what they ask for.
IMPOSSIBLE = ("absent", "unowned", "orders")
_HERE = Path(__file__).parent
_FIGHT = {
    "type": "start_encounter",
    "room": "road",
    "participants": [
        {"character": "road", "side": "party", "initiative": 20, "controller": "player"},
        *({"character": key, "side": "foes", "initiative": 1} for key in ("bandit", "wolf")),
    ],
    "relations": [["party", "foes", "hostile"]],
}


class Utterance(BaseModel, frozen=True):
    scene: str
    kind: str
    text: str
    right: str
    held: bool = False

    def accepts(self, steps: list[set[str]]) -> bool:
        readings = ([set(step.split()) for step in each.split(",")] for each in self.right.split("|"))
        return any(len(each) == len(steps) and all(map(set.issubset, each, steps)) for each in readings)


@dataclass(frozen=True)
class Score:
    utterance: Utterance
    right: bool
    answer: str
    calls: int
    seconds: float


class NoAnswer(Exception):
    """The provider failed, which says nothing about how its model reads."""


def utterances() -> list[Utterance]:
    found = [
        Utterance(scene=scene, held=held, **each)
        for held, name in ((False, "tuning.yaml"), (True, "held.yaml"))
        for scene, listed in yaml.safe_load((_HERE / name).read_text("utf-8")).items()
        for each in listed
    ]
    return sorted(found, key=attrgetter("scene"))


@contextmanager
def staged(scene: str) -> Iterator[Campaign]:
    """A scene, in a campaign that is never committed."""
    with transaction.atomic():
        pack = reading.read(yaml.safe_load((_HERE / "scenes.yaml").read_text("utf-8")), "pack")
        dm = install.start_campaign(User.objects.create(username=new_id()), "Evaluation", pack)
        seating.accept(User.objects.create(username=new_id()), seating.invite(dm).code, scene)
        if scene == _FIGHT["room"]:
            engine.execute(dm, _FIGHT)
        yield dm.campaign
        transaction.set_rollback(True)


def scores(chosen: Iterable[Utterance]) -> Iterator[Score]:
    """Scene by scene, so that a provider can cache all of a prompt but its last line."""
    for scene, theirs in groupby(chosen, attrgetter("scene")):
        with staged(scene) as campaign:
            yield from (_score(campaign, each) for each in theirs)


def _score(campaign: Campaign, utterance: Utterance) -> Score:
    hero = Character.objects.get(campaign=campaign, key=utterance.scene)
    started, answers, problem = time.monotonic(), list[str](), ""
    reader, steps = Reader(campaign, hero.id, utterance.text), [{REFUSED}]
    for _ in range(2):
        reply = calls.once(Role.REFEREE, asking.corrected(reader.prompt, problem))
        if reply.outcome not in (Outcome.ANSWERED, Outcome.TRUNCATED, Outcome.REFUSED):
            raise NoAnswer(f"The model {reply.outcome.label}.")
        answers.append(" ".join(reply.text.split()))
        try:
            plans = asking.read(reply.text, reader.shape, reader.understand).plans
            # Picking up what has just been found is part of finding it.
            steps = [_marks(each) for each in plans if not (each.found and each.step.do == "take")]
            break
        except Misfit as misfit:
            problem = str(misfit)
    return Score(utterance, utterance.accepts(steps), " then ".join(answers), len(answers), time.monotonic() - started)


def _marks(plan: Plan) -> set[str]:
    """What a step came to: its command, each word of the handles in it, and any severity."""
    step = plan.step
    if step.do in shapes.REFUSALS:
        return {REFUSED}
    if step.do == "find":
        return {"find", step.how}
    body = next(each.body for each in reversed(plan.proposals) if each.seat and each.says)
    ids = [
        each
        for name, value in body.items()
        if name != "actor"
        for each in (value if isinstance(value, list) else [value])
    ]
    things = plan.hero.sheet.things.values()
    handles = {word for thing in things if thing.id in ids for word in (thing.handle, shortened(thing.label))}
    named = "recruit" if step.do == "recruit" else str(body["type"]).removeprefix("new_")
    return {named, body.get("severity", ""), *handles, *(each.partition("_")[0] for each in handles)}
