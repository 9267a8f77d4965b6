"""After a lull in the heroes' talk, the referee says who answers, and what the words amounted to."""

from datetime import timedelta

from django.utils import timezone
from pydantic import BaseModel

from campaigns import jobs, proposals
from campaigns.happenings import reacts
from campaigns.models import Campaign, Job
from campaigns.proposals import Proposal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.fight import fight_of
from llm import asking, prompting
from llm.calls import Prompt
from llm.models import Role
from llm.prompting import Section
from llm.referee import drifts, talk
from llm.referee.deeds import TRANSLATORS
from llm.referee.hero import Hero
from llm.referee.plans import Plan
from llm.referee.shapes import Hearing, Said
from llm.referee.world import World
from llm.voice.cues import cue
from social.events import Spoke
from social.talk import company
from social.verbs.menu import VERBS
from world import stage
from world.scene import Occupant

JOB = "hear"
LULL = timedelta(seconds=1.5)
# Talk that never pauses is answered after so many lines.
MOST_LINES = 4


class Spoken(BaseModel, frozen=True):
    by: str
    # The NPC addressed, if any, and all who heard every word.
    to: str
    heard_by: tuple[str, ...]
    words: str


@reacts(Spoke)
def listen(turn: Turn, spoke: Spoke) -> None:
    """Speech that a reading or a button produced has its answer seen to already."""
    if not turn.model_plays or turn.proposed or spoke.answered:
        return
    speaker = stage.occupant(turn, spoke.speaker.id)
    if not speaker or not speaker.row.playable:
        return
    scene = speaker.scene
    npcs = {each.id for each in company.talkers_around(speaker)} & spoke.understood
    aside = spoke.to is not None and spoke.to.id not in npcs
    if npcs and not (aside and prompting.is_small()):
        to = spoke.to.id if spoke.to and not aside else ""
        line = Spoken(by=speaker.id, to=to, heard_by=tuple(sorted(spoke.understood)), words=spoke.words)
        data = {"lines": [line.model_dump(mode="json")], "seats": [turn.seat.id] if turn.seat else []}
        turn.schedule(JOB, data, due_at=timezone.now() + LULL, lane=asking.referee_lane(scene.id))


class Listener:
    """The line that is judged is the last one addressed to an NPC, or else the last."""

    def __init__(self, campaign: Campaign, lines: list[Spoken]) -> None:
        self.line = _weightiest(lines)
        self.hero = hero = Hero(campaign, self.line.by)
        self.world = World(hero)
        self.npcs = [each for each in company.talkers_around(hero.body) if each.id in self.line.heard_by]
        self.addressed = [each for each in self.npcs if each.id == self.line.to]
        self.shape: type[Hearing | drifts.Drift] = drifts.Drift if prompting.is_small() else Hearing
        self.earlier = [each for each in lines if each is not self.line]

    @property
    def nearest(self) -> Occupant:
        return min(self.addressed or self.npcs, key=self.hero.body.feet_to)

    def prompt(self) -> Prompt:
        hero, sheet = self.hero, self.hero.sheet
        if prompting.is_small():
            return drifts.prompt(hero, self.nearest, self.line.words)
        scene = [
            sheet.place(),
            sheet.people(),
            hero.goods(),
            hero.dealings(),
            hero.knowledge(self.addressed or self.npcs),
        ]
        sections = [
            prompting.table(sheet.viewer.campaign),
            *scene,
            *self.world.sections(),
            sheet.recent(hero.id),
            Section("said before", list(map(self._told, self.earlier)), worth=6),
            Section("heard by", [", ".join(self._handle(each.id) for each in self.npcs)], worth=10, keep=1),
            Section("said", [self._told(self.line)], worth=10, keep=1),
        ]
        spoken = [name for name, verb in VERBS.items() if verb.says]
        return prompting.compose("hearing.txt", sections, Hearing, verbs=spoken)

    def _handle(self, character: str) -> str:
        body = self.hero.body.scene.get(character)
        person = body and self.hero.person(body)
        return person.handle if person else "someone"

    def _told(self, line: Spoken) -> str:
        return f"{self._handle(line.by)}{f' to {self._handle(line.to)}' if line.to else ''}: {line.words}"

    def proposals(self, answer: Hearing | drifts.Drift) -> list[Proposal]:
        """One line makes at most one attempt. Whoever was addressed always answers."""
        hearing = answer if isinstance(answer, Hearing) else drifts.hearing(self.hero, self.nearest, answer)
        made, answering = list[Proposal](), set[str]()
        for number, step in enumerate(hearing.steps):
            plan = self._plan(step if not number else Said(do="answer", who=step.who, tell=step.tell))
            npc = self.hero.occupant(plan.one("person"))
            if npc in self.npcs and npc.id not in answering:
                answering.add(npc.id)
                made += self._spoken(plan)
        if self.line.to and self.line.to not in answering:
            made.append(cue(self.line.to, self.hero.id))
        return made + self.world.proposals(hearing.world)

    def _plan(self, step: Said) -> Plan:
        who = step.who or self._handle(self.line.to)
        return Plan(self.hero, step.model_copy(update={"who": who}), self.line.words, spoken=True)

    def _spoken(self, plan: Plan) -> list[Proposal]:
        """In a fight an attempt takes the action, so the player is asked, and out of turn it is only talk."""
        TRANSLATORS[plan.step.do](plan)
        if not any(each.seat for each in plan.proposals):
            return plan.proposals
        fight, before = fight_of(self.hero.body), Plan(self.hero, plan.step, plan.text)
        if fight and fight.row.active != self.hero.id:
            talk.answer(before)
            return before.proposals
        before.send("show_reading", steps=[plan.wording])
        if fight:
            before.send("confirm_reading", prompt=f"Spend your action to {plan.wording}?")
        before.send("as_said", speaker=self.hero.id, heard_by=self.line.heard_by)
        return before.proposals + plan.proposals


def _weightiest(lines: list[Spoken]) -> Spoken:
    return next((each for each in reversed(lines) if each.to), lines[-1])


def _lines(job: Job) -> list[Spoken]:
    return [Spoken.model_validate(each) for each in job.data["lines"]]


def answer_plainly(job: Job) -> None:
    line = _weightiest(_lines(job))
    proposals.submit(job, [cue(line.to, line.by)] if line.to else [])


def _passed_on(job: Job) -> bool:
    """Leave these lines to the job of a later one, so that several get one reply."""
    later = jobs.lane_of(job).filter(kind=JOB, ordinal__gt=job.ordinal, attempts=0).first()
    lines = job.data["lines"] + later.data["lines"] if later else []
    if not later or len(lines) > MOST_LINES or len({each["to"] for each in lines} - {""}) > 1:
        return False
    seats = sorted({*job.data["seats"], *later.data["seats"]})
    return bool(Job.objects.filter(id=later.id).update(data={"lines": lines, "seats": seats}))


@asking.model_job(JOB, fallback=answer_plainly)
def hear(job: Job) -> None:
    lines, viewer = _lines(job), Viewer(job.campaign, None)
    if (job.attempts == 1 and _passed_on(job)) or not stage.occupant(viewer, _weightiest(lines).by):
        return
    listener = Listener(job.campaign, lines)
    if listener.npcs:
        made = asking.ask(job, Role.REFEREE, listener.prompt(), listener.shape, listener.proposals, job.data["seats"])
        proposals.submit(job, made, asker=listener.hero.id)
