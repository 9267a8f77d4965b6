"""After a lull in the heroes' talk, the referee says what each line amounted to, and who answers."""

from datetime import timedelta

from django.utils import timezone
from pydantic import BaseModel

from campaigns import jobs, proposals
from campaigns.declarations import Command, command
from campaigns.happenings import reacts
from campaigns.models import Campaign, Job
from campaigns.proposals import Proposal
from campaigns.steps import Step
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
from llm.voice import cues
from llm.voice.cues import CueVoice, cue
from social.events import Spoke
from social.talk import company
from social.verbs.menu import VERBS
from world import stage
from world.scene import Occupant

JOB = "hear"
LULL = timedelta(seconds=1.5)
# Talk that never pauses is answered after so many lines.
MOST_LINES = 4
MOST_ANSWERING = 2
# What a line may amount to besides its one attempt, since these roll nothing.
UNROLLED = ("answer", "promise", "keep_promise")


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
    npcs = {each.id for each in company.talkers_around(speaker, spoke.to.id if spoke.to else "")} & spoke.understood
    aside = spoke.to is not None and spoke.to.id not in npcs
    if npcs and not (aside and prompting.is_small()):
        to = spoke.to.id if spoke.to and not aside else ""
        line = Spoken(by=speaker.id, to=to, heard_by=tuple(sorted(spoke.understood)), words=spoke.words)
        data = {"line": line.model_dump(mode="json"), "seats": [turn.seat.id] if turn.seat else []}
        turn.schedule(JOB, data, due_at=timezone.now() + LULL, lane=asking.referee_lane(scene.id))


class Decline(Step, frozen=True):
    npc: str
    to: str

    def run(self, turn: Turn) -> None:
        if turn.balked and not any(job.kind == cues.JOB and job.data["npc"] == self.npc for job in turn.jobs):
            CueVoice(npc=self.npc, to=self.to, purpose="refuse").run(turn)


@command("answer_a_refusal", sender="server")
class AnswerARefusal(Command):
    """If the rules refuse what follows, the NPC still has a word for whoever spoke to them."""

    npc: str
    to: str

    def run(self, turn: Turn) -> None:
        if npc := stage.occupant(turn, self.npc):
            turn.push_last(Decline(npc=self.npc, to=self.to), npc.scene.id)


class Listener:
    def __init__(self, campaign: Campaign, line: Spoken) -> None:
        self.line = line
        self.hero = hero = Hero(campaign, line.by)
        self.world = World(hero)
        self.npcs = [each for each in company.talkers_around(hero.body, line.to) if each.id in line.heard_by]
        self.addressed = [each for each in self.npcs if each.id == line.to]
        self.shape: type[Hearing | drifts.Drift] = drifts.Drift if prompting.is_small() else Hearing
        # Those who answer, in order.
        self.answering: list[str] = []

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
        """One line makes at most one attempt, and one promise. Whoever was addressed always answers, and once."""
        hearing = answer if isinstance(answer, Hearing) else drifts.hearing(self.hero, self.nearest, answer)
        attempt = next((each for each in hearing.steps if each.do not in UNROLLED), None)
        made, done = list[Proposal](), set[str]()
        for step in sorted(hearing.steps, key=lambda each: each is not attempt):
            counts = step is attempt or (step.do in UNROLLED and step.do not in done)
            plan = self._plan(step if counts else Said(do="answer", who=step.who, tell=step.tell))
            npc = self.hero.occupant(plan.one("person"))
            if npc.id in self.answering:
                made += [each for each in self._spoken(plan) if each.says]
            elif npc in self.npcs and len(self.answering) < MOST_ANSWERING:
                self.answering.append(npc.id)
                made += self._spoken(plan)
            done.add(step.do)
        if self.line.to and self.line.to not in self.answering:
            self.answering.append(self.line.to)
            made.insert(0, cue(self.line.to, self.hero.id))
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
        npc = self.hero.occupant(plan.one("person"))
        in_case = Proposal(body={"type": "answer_a_refusal", "npc": npc.id, "to": self.hero.id})
        return [*before.proposals, in_case, *plan.proposals]


def _is_small_talk(proposal: Proposal) -> bool:
    body = proposal.body
    return body["type"] == "cue_voice" and body["purpose"] == "answer" and not body["facts"]


def _finish(job: Job, line: Spoken, made: list[Proposal], answering: list[str]) -> None:
    """A plain answer is left to the job of a later line, so that several lines get one reply.

    `owed` holds those left to this one: for each NPC, the last hero who spoke to them.
    """
    owed = {npc: hero for npc, hero in job.data.get("owed", {}).items() if npc not in answering}
    made = [*(cue(npc, hero) for npc, hero in owed.items()), *made]
    lines = job.data.get("lines", 1)
    later = jobs.lane_of(job).filter(kind=JOB, ordinal__gt=job.ordinal, attempts=0).first()
    left = {each.body["npc"]: each.body["to"] for each in made if _is_small_talk(each)}
    if later and left and lines < MOST_LINES:
        seats = sorted({*job.data["seats"], *later.data["seats"]})
        if Job.objects.filter(id=later.id, status=Job.Status.OPEN).update(
            data=later.data | {"owed": left, "lines": lines + 1, "seats": seats}
        ):
            made = [each for each in made if not _is_small_talk(each)]
    proposals.submit(job, made, asker=line.by)


def answer_plainly(job: Job) -> None:
    line = Spoken.model_validate(job.data["line"])
    _finish(job, line, [cue(line.to, line.by)] if line.to else [], [line.to])


@asking.model_job(JOB, fallback=answer_plainly)
def hear(job: Job) -> None:
    line = Spoken.model_validate(job.data["line"])
    listener = Listener(job.campaign, line) if stage.occupant(Viewer(job.campaign, None), line.by) else None
    if listener and listener.npcs:
        made = asking.ask(job, Role.REFEREE, listener.prompt(), listener.shape, listener.proposals, job.data["seats"])
        _finish(job, line, made, listener.answering)
    else:
        _finish(job, line, [], [])
