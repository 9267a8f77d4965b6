"""The model plans a whole run of `gm` turns in one call, by choosing from each creature's menu."""

from datetime import timedelta
from typing import Literal

from django.utils import timezone
from django.utils.text import slugify
from pydantic import BaseModel

from campaigns import jobs, resolutions
from campaigns.events import DecisionOpened
from campaigns.happenings import reacts
from campaigns.models import Campaign, Job
from campaigns.proposals import Proposal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.casting.ways import ways
from combat.fight import Fight, fight_in
from combat.tactics import checking, menu, seam
from combat.tactics.intents import Intent, Plan
from combat.tactics.menu import Choice
from llm import prompting
from llm.asking import Misfit, ask, model_job
from llm.director import directions, strife
from llm.director.briefing import noted
from llm.director.directions import heroes_in
from llm.models import ModelCall, Outcome, Role
from llm.models.directing import Played
from llm.prompting import Section, is_small
from llm.referee.sheet import Sheet, line
from llm.voice.cues import cue
from rules import directing
from social.models.requests import Motive
from social.talk import company, motives
from world import stage
from world.companions import roster
from world.scene import Occupant

JOB = "tactics"
# For a small model and for a large one: creatures planned for, foes and other deeds on a menu, and lines in a run.
MOST_CREATURES, MOST_CHOICES, MOST_LINES = (3, 12), (3, 5), (1, 2)
MOST_RANKED = 5
GIVING_UP = ("run", "surrender")
# A model that is late with so many plans running is not asked for another for this long.
LATE_PLANS, TOO_SLOW_FOR = 2, timedelta(hours=3)


class Ranking(BaseModel):
    who: str
    choices: list[str]
    say: Literal["", "battle_cry", "warn", "demand", "plead", "react"] = ""


class Tactics(BaseModel):
    turns: list[Ranking]


def _sized(sizes: tuple[int, int]) -> int:
    return sizes[not is_small()]


def is_worth_a_call(who: Occupant) -> bool:
    """A small model is slow, so it is kept for people, for powers, and for whether to give up."""
    if not is_small() or not who.row.unnamed or (company.can_talk(who) and strife.may_give_up(who)):
        return True
    return bool(who.sheet.powers) and any(map(checking.on_its_turn, ways(who)))


def _is_watched(who: Occupant) -> bool:
    return any(each.sees(who) for each in heroes_in(who.scene))


def _is_too_slow(viewer: Viewer) -> bool:
    lately = ModelCall.objects.filter(campaign=viewer.campaign, job__kind=JOB, at__gt=timezone.now() - TOO_SLOW_FOR)
    return (
        list(lately.order_by("-id").values_list("outcome", flat=True)[:LATE_PLANS]) == [Outcome.TIMED_OUT] * LATE_PLANS
    )


class Planner:
    def plays(self, turn: Turn, fight: Fight) -> bool:
        """A DM who must approve the model's every move would wait longer than they would take to play the foes."""
        if not turn.model_plays or (turn.campaign.gm == Campaign.GameMaster.ASSISTED and turn.has_dm):
            return False
        if not any(fight.controller(body) == "gm" and is_worth_a_call(body) for _, body in fight.standing()):
            return False
        return not directions.was_played(turn, Played.Kind.FAILURE, JOB, within=directing.AFTER_A_FAILURE)

    def ask(self, turn: Turn, request: seam.Request) -> Plan | None:
        """A wait on behalf of creatures that nobody sees would give them away."""
        run = filter(None, (stage.occupant(turn, each) for each in request.creatures))
        wanted = any(each.can_act and _is_watched(each) and is_worth_a_call(each) for each in run)
        return None if wanted and not turn.once(_is_too_slow) else {}


seam.PROVIDERS.append(Planner())


@reacts(seam.PlanMissed)
def stand_aside(turn: Turn, missed: seam.PlanMissed) -> None:
    directions.note(turn, Played.Kind.FAILURE, JOB)


@reacts(DecisionOpened)
def think(turn: Turn, opened: DecisionOpened) -> None:
    """It takes no lane, so that a call which hangs holds up no player's words. A late call is cut off."""
    if opened.kind == "tactics":
        here = {each.id for each in stage.any_room(turn, opened.room).occupants}
        seats = [seat.id for seat in turn.seats if not here.isdisjoint(seat.characters)]
        turn.schedule(JOB, {"decision": opened.decision, "seats": seats, "patience": seam.PATIENCE})


class Menus:
    """A run as the model is told it. Each choice has an id of its own, so that no answer can be read two ways."""

    def __init__(self, sheet: Sheet, fight: Fight, waiting: seam.AwaitIntents) -> None:
        self.sheet, self.fight, self.again = sheet, fight, waiting.again
        self.offered: dict[str, dict[str, Choice]] = {}
        run = [each for each in filter(None, map(fight.scene.get, waiting.creatures)) if self._has_a_turn(each)]
        for who in sorted(run, key=lambda each: each.row.unnamed)[: _sized(MOST_CREATURES)]:
            found = menu.choices(fight, who, _sized(MOST_CHOICES))
            if strife.may_give_up(who):
                found += [Choice(Intent(do="run")), *[Choice(Intent(do="surrender"))] * company.can_talk(who)]
            if found:
                self.offered[who.id] = self._numbered(found)
        self.run = [each for each in run if each.id in self.offered]

    def _has_a_turn(self, who: Occupant) -> bool:
        own = self.fight.entry(who)
        return bool(own and own.fighting and who.can_act and is_worth_a_call(who))

    def _numbered(self, found: list[Choice]) -> dict[str, Choice]:
        numbered: dict[str, Choice] = {}
        for each in found:
            aimed = [self._handle(each.intent.targets[0])] if len(each.intent.targets) == 1 else []
            words = filter(None, [each.intent.using if each.power else each.intent.do, each.intent.option, *aimed])
            name = slugify(" ".join(words)).replace("-", "_")
            numbered[f"{name}_{len(numbered)}" if name in numbered else name] = each
        return numbered

    def _handle(self, character_id: str) -> str:
        who = stage.anyone(self.sheet.viewer, character_id)
        return self.sheet.name("person", who.id, who.row.name)

    def _may_speak(self, who: Occupant) -> bool:
        return not self.again and not who.row.playable and company.can_talk(who) and _is_watched(who)

    def sections(self) -> list[Section]:
        fighters = [self._fighter(body, own.side) for own, body in self.fight.standing()]
        menus = [text for who in self.run for text in self._menu(who)]
        return [Section("fighters", fighters, worth=6, keep=2), Section("turns", menus, worth=9, keep=len(menus))]

    def _fighter(self, who: Occupant, side: str) -> str:
        return line(self._handle(who.id), f"side {side}", who.bloodied and "bloodied", *who.conditions)

    def _menu(self, who: Occupant) -> list[str]:
        minded = [motives.spec_of(each) for each in company.rows_of(Motive, who)]
        head = line(
            self._handle(who.id),
            f"Intelligence {who.sheet.abilities['int']}",
            roster.in_party(who) and "with the party",
            self._may_speak(who) and "may speak",
            *(noted(f"{each.kind}s", each.text) for each in minded[:2]),
            noted("secret", who.row.secret),
            noted("nature", who.row.persona),
        )
        return [head, *(f"- {name}{self._gloss(who, each)}" for name, each in self.offered[who.id].items())]

    def _gloss(self, who: Occupant, choice: Choice) -> str:
        targets = [stage.anyone(self.sheet.viewer, each) for each in choice.intent.targets]
        if choice.intent.do == "attack":
            return f": {who.feet_to(targets[0])} ft off" + ("" if choice.in_reach else ", out of reach this turn")
        on = f" on {', '.join(self._handle(each.id) for each in targets)}" if targets else ""
        return f": {choice.power}{on}, for {choice.intent.why}" if choice.power else ""

    def read(self, answer: Tactics) -> tuple[Plan, list[Proposal]]:
        plan: Plan = {}
        lines = []
        for each in answer.turns:
            who = stage.anyone(self.sheet.viewer, self.sheet.get(each.who, "person").id)
            if who.id not in self.offered or who.id in plan:
                raise Misfit(f"Give one entry each for: {', '.join(self._handle(one.id) for one in self.run)}.")
            plan[who.id] = self._ranked(each, self.offered[who.id])
            if each.say and self._may_speak(who):
                lines.append(cue(who.id, purpose=each.say))
        if not plan:
            raise Misfit("Give an entry for each creature in <turns>.")
        return plan, lines[: _sized(MOST_LINES)]

    def _ranked(self, ranking: Ranking, offered: dict[str, Choice]) -> tuple[Intent, ...]:
        """Giving up takes no action, so as a second choice it would follow the first instead of replacing it."""
        if not ranking.choices or not offered.keys() >= set(ranking.choices):
            raise Misfit(f"The choices of {ranking.who} are: {', '.join(offered)}.")
        first, *rest = (offered[each].intent for each in dict.fromkeys(ranking.choices))
        return (first, *(each for each in rest if each.do not in GIVING_UP))[:MOST_RANKED]


def _awaited(viewer: Viewer, job: Job) -> seam.AwaitIntents | None:
    step = resolutions.waiting_step(viewer, job.data["decision"])
    return step if isinstance(step, seam.AwaitIntents) else None


def _give(job: Job, waiting: seam.AwaitIntents, plan: Plan | None, lines: list[Proposal]) -> None:
    given = seam.GiveIntents(request=waiting.request, plan=plan, then=lines)
    jobs.submit(job, {"type": "give_intents", **given.model_dump(mode="json", exclude_defaults=True)})


def leave_it_to_the_house(job: Job) -> None:
    if waiting := _awaited(Viewer(job.campaign, None), job):
        _give(job, waiting, None, [])


@model_job(JOB, fallback=leave_it_to_the_house)
def plan_a_run(job: Job) -> None:
    waiting = _awaited(Viewer(job.campaign, None), job)
    if waiting is None:
        return
    sheet = Sheet.of_room(job.campaign, waiting.room)
    fight = fight_in(stage.any_room(sheet.viewer, waiting.room))
    if not fight or (job.attempts > 1 and ModelCall.objects.filter(job=job, outcome=Outcome.TIMED_OUT).exists()):
        _give(job, waiting, None, [])
    elif (menus := Menus(sheet, fight, waiting)).run:
        prompt = prompting.compose(
            "tactics.txt",
            [(prompting.limits if is_small() else prompting.table)(job.campaign), *menus.sections()],
            Tactics,
        )
        _give(job, waiting, *ask(job, Role.REFEREE, prompt, Tactics, menus.read))
    else:
        _give(job, waiting, {}, [])
