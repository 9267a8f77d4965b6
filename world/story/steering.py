"""The DM's hand on the story."""

from typing import Literal

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import script, stage
from world.models import Fact, Quest, Threat
from world.script import Occasion
from world.story import facts, questing, quests, rows, threats

# A fact is shown by so many of its first letters, where it is one choice among others.
BRIEFLY = 80


def brief(text: str) -> str:
    return text if len(text) <= BRIEFLY else f"{text[: BRIEFLY - 1].rstrip()}…"


@command("move_quest", label="Move a quest on", sender="dm")
class MoveQuest(Command):
    """Begin a quest whatever it requires, or complete its present stage, or end it."""

    quest: Ref
    how: Literal["advance", "complete", "fail"] = "advance"
    stage: str | None = Field(None, max_length=100, description="The key of a later stage to go straight to.")

    def run(self, turn: Turn) -> None:
        quest = rows.named(turn, Quest, self.quest)
        if quest.status not in questing.OPEN:
            raise Refusal("no_change", "That quest is over.")
        actor = stage.occupant(turn, turn.character_id) or next(iter(script.heroes(turn)), None)
        occasion, spec = Occasion().about(actor) if actor else Occasion(), quests.spec_of(quest)
        if quest.status == Quest.Status.WAITING:
            questing.begin(turn, quest, occasion)
            if quest.status != Quest.Status.ACTIVE or (self.how == "advance" and self.stage is None):
                return
        if self.how == "complete":
            questing.finish(turn, quest, "done", spec.ending, occasion)
        elif self.how == "fail":
            questing.finish(turn, quest, "failed", spec.failure, occasion)
        elif self.stage is not None and spec.stage(self.stage) not in questing.later_stages(quest):
            raise refusals.not_found("later stage")
        else:
            questing.advance(turn, quest, occasion, spec.stage(self.stage))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        names = {each.id: str(each) for each in viewer.fetch(Quest.objects.filter(status__in=questing.OPEN))}
        return {"quest": names} if names else None


_LOOMING = (Threat.Status.WAITING, Threat.Status.ACTIVE)


@command("move_threat", label="Move a threat on", sender="dm")
class MoveThreat(Command):
    """Start a threat, have it take its next step now, put that off, or stop it for good."""

    threat: Ref
    how: Literal["advance", "delay", "stop"] = "advance"
    minutes: int = Field(60, ge=1, le=threats.LONGEST, description="How long a delay is.")

    def run(self, turn: Turn) -> None:
        threat = rows.named(turn, Threat, self.threat)
        waiting = threat.status == Threat.Status.WAITING
        if threat.status not in _LOOMING or (waiting and self.how == "delay"):
            raise Refusal("no_change", "That threat is not under way.")
        if self.how == "stop":
            threats.stop(turn, threat)
        elif self.how == "delay":
            threats.delay(turn, threat, self.minutes)
        elif waiting:
            threats.start(turn, threat, turn.clock.seconds)
        else:
            threats.take_step(turn, threat, turn.clock.seconds)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        names = {each.id: str(each) for each in viewer.fetch(Threat.objects.filter(status__in=_LOOMING))}
        return {"threat": names} if names else None


@command("reveal_fact", label="Reveal a fact", sender="dm")
class RevealFact(Command):
    """Let someone find out a fact. Nobody else is told."""

    fact: Ref
    target: Ref | None = Field(None, description="By default every hero.")
    source: Ref | None = Field(None, description="Who told them, if anyone did.")

    def run(self, turn: Turn) -> None:
        fact = rows.named(turn, Fact, self.fact)
        learners = script.heroes(turn) if self.target is None else [stage.anyone(turn, self.target)]
        source = None if self.source is None else stage.anyone(turn, self.source)
        if source:
            facts.vouch(turn, source, fact)
        if not facts.learn(turn, learners, fact, source=source):
            raise Refusal("no_change", "They know that already.")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        texts = {each.id: brief(facts.text_of(each)) for each in viewer.fetch(Fact.objects.all())}
        people = {each.id: each.row.name for each in stage.in_sight(viewer) if not each.dead} if texts else {}
        return {"fact": texts, "target": people, "source": people} if texts else None
