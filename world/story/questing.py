"""Quests in play: beginning, moving on and ending. A quest only goes forward, so no script can make one loop."""

from collections.abc import Iterable, Iterator
from typing import Literal

from campaigns.happenings import Event, Line, reacts
from campaigns.perception import Eye
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from world import script
from world.events import Entered, SatDown
from world.models import Quest
from world.scene import Occupant
from world.script import Conditions, Occasion
from world.story import cues, gifts, so_far
from world.story.quests import Stage, current, is_known_to, spec_of

Status = Quest.Status
OPEN = (Status.WAITING, Status.ACTIVE)
# Any quest at all is open.
QUESTS = "quests"

Change = Literal["begun", "advanced", "done", "failed"]
_HEADINGS = {"begun": "New quest", "advanced": "Quest", "done": "Quest complete", "failed": "Quest failed"}


class QuestMoved(Event, frozen=True):
    entry_type = "quest"
    stale = ("journal",)
    importance = 8
    quest: str
    name: str
    change: Change
    text: str

    def tell(self, eye: Eye) -> Line:
        title = f"{_HEADINGS[self.change]}: {self.name}"
        data = {"quest": self.quest, "change": self.change, "title": title, "body": self.text}
        return Line(f"{title}. {self.text}".strip(), data)


def questers(viewer: Viewer, quest: Quest) -> list[Occupant]:
    return [hero for hero in script.heroes(viewer) if is_known_to(quest, hero.id)]


def _tell(turn: Turn, quest: Quest, change: Change, text: str, to: Iterable[Occupant]) -> None:
    event = QuestMoved(quest=quest.id, name=spec_of(quest).name, change=change, text=text)
    turn.emit(event, [Eye(hero.id) for hero in to])


def _moved(turn: Turn, quest: Quest, change: Change, text: str) -> None:
    turn.save(quest)
    _tell(turn, quest, change, text, questers(turn, quest))
    turn.refresh(None if spec_of(quest).public else quest.knowers, "journal")
    cues.reindex(turn)
    cues.stir(turn, f"quest:{quest.key}")
    turn.push_last(Reckon(occasion=Occasion()), cues.OFFSTAGE)


def briefing(quest: Quest) -> str:
    stage = current(quest)
    return " ".join(filter(None, [spec_of(quest).summary, stage.text if stage and not stage.ends else ""]))


def begin(turn: Turn, quest: Quest, occasion: Occasion) -> None:
    first = spec_of(quest).stages[0]
    quest.status, quest.reached = Status.ACTIVE, [first.key]
    quest.knowers = [each.id for each in occasion.people(turn, "actor") or occasion.people(turn, "party")]
    _moved(turn, quest, "begun", briefing(quest))
    if first.ends:
        _end_on(turn, quest, first, occasion)


def share(turn: Turn, quest: Quest, listeners: Iterable[Occupant]) -> None:
    if fresh := [each for each in listeners if each.row.playable and not is_known_to(quest, each.id)]:
        quest.knowers = [*quest.knowers, *(each.id for each in fresh)]
        turn.save(quest)
        _tell(turn, quest, "begun", briefing(quest), fresh)
        turn.push_last(Reckon(occasion=Occasion()), cues.OFFSTAGE)


def later_stages(quest: Quest) -> list[Stage]:
    stage, stages = current(quest), spec_of(quest).stages
    return list(stages[stages.index(stage) + 1 :]) if stage else []


def advance(turn: Turn, quest: Quest, occasion: Occasion, to: Stage | None = None) -> None:
    """Complete the present stage, or leave it for another without what completing it would bring."""
    spec, stage = spec_of(quest), current(quest)
    assert stage
    if to is None:
        script.play(turn, stage.then, occasion)
        to = spec.after(stage)
    if to is None:
        finish(turn, quest, "done", spec.ending, occasion)
        return
    quest.reached = [*quest.reached, to.key]
    if to.ends:
        _end_on(turn, quest, to, occasion)
    else:
        _moved(turn, quest, "advanced", to.text)


def _end_on(turn: Turn, quest: Quest, stage: Stage, occasion: Occasion) -> None:
    assert stage.ends
    finish(turn, quest, stage.ends, stage.text, occasion)
    script.play(turn, stage.then, occasion)


def finish(turn: Turn, quest: Quest, how: Literal["done", "failed"], text: str, occasion: Occasion) -> None:
    """The reward is paid in the same breath as the status changes, which it does only once."""
    quest.status, quest.epilogue = Status(how), text
    _moved(turn, quest, how, text)
    reward, heroes = spec_of(quest).reward, questers(turn, quest)
    if how == "done" and heroes:
        gifts.award(turn, heroes, reward.xp)
        gifts.pay(turn, heroes, reward.gp, reward.giver)
        for item in reward.items:
            gifts.give(turn, max(heroes, key=lambda hero: hero.id == occasion.actor), item, reward.giver)


def met_by(viewer: Viewer, conditions: Conditions, heroes: list[Occupant], occasion: Occasion) -> Occasion | None:
    """The occasion as it is for the first hero of whom the conditions all hold. Whoever caused it comes first."""
    for hero in sorted(heroes, key=lambda each: each.id != occasion.actor):
        theirs = (occasion if hero.id == occasion.actor else Occasion()).about(hero)
        if script.hold(viewer, conditions, theirs):
            return theirs
    return None


def _move_on(turn: Turn, quest: Quest, heroes: list[Occupant], occasion: Occasion) -> bool:
    spec, stage = spec_of(quest), current(quest)
    if stage is None:
        if met := spec.automatic and met_by(turn, spec.requires, heroes, occasion):
            begin(turn, quest, met if spec.requires else Occasion())
        return bool(met)
    heroes = [hero for hero in heroes if is_known_to(quest, hero.id)]
    if spec.fails_when and (met := met_by(turn, spec.fails_when, heroes, occasion)):
        finish(turn, quest, "failed", spec.failure, met)
        return True
    for branch in stage.branches:
        if met := met_by(turn, branch.when, heroes, occasion):
            advance(turn, quest, met, spec.stage(branch.to))
            return True
    if stage.until and (met := met_by(turn, stage.until, heroes, occasion)):
        advance(turn, quest, met)
        return True
    return False


class Reckon(Step, frozen=True):
    """Move on each quest that can move, by one stage, so that one remark never answers two stages."""

    occasion: Occasion

    def run(self, turn: Turn) -> None:
        if quests := turn.fetch(Quest.objects.filter(status__in=OPEN)):
            heroes = script.heroes(turn)
            for quest in quests:
                _move_on(turn, quest, heroes, self.occasion)


@reacts(cues.Stirred)
def look_again(turn: Turn, stirred: cues.Stirred) -> None:
    turn.push_last(Reckon(occasion=stirred.occasion), cues.OFFSTAGE)


@reacts(cues.Begun)
def set_out(turn: Turn, notice: cues.Begun) -> None:
    cues.reindex(turn)
    turn.push_last(Reckon(occasion=Occasion()), cues.OFFSTAGE)


@reacts(Entered)
def a_hero_came(turn: Turn, entered: Entered) -> None:
    """A hero who has just come on stage may be the first of whom a quest's conditions hold."""
    if entered.first_visit and cues.awaited(turn, QUESTS):
        turn.push_last(Reckon(occasion=Occasion()), cues.OFFSTAGE)


@reacts(SatDown)
def brief_a_newcomer(turn: Turn, sat: SatDown) -> None:
    """Whoever sits down after a quest began reads where it stands, or they would not know what the party is about."""
    so_far.tell(turn, sat.character)
    if cues.awaited(turn, QUESTS):
        for quest in turn.fetch(Quest.objects.filter(status=Status.ACTIVE)):
            _tell(turn, quest, "begun", briefing(quest), (h for h in questers(turn, quest) if h.id == sat.character))


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    for quest in viewer.fetch(Quest.objects.filter(status__in=OPEN)):
        yield QUESTS
        spec = spec_of(quest)
        if stage := current(quest):
            ways_on = (each for branch in stage.branches for each in branch.when)
            yield from script.cues_of([*spec.fails_when, *stage.until, *ways_on])
        elif spec.automatic:
            yield from script.cues_of(spec.requires)


cues.WAITING.append(_waiting_for)
