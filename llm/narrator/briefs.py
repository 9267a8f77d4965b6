"""What the narrator is told. Everything in a brief is already known to each seat that will read the passage."""

from collections.abc import Sequence

from pydantic import BaseModel

from campaigns.models import Campaign, Entry
from campaigns.turn import Turn
from combat import fight
from llm import calls, prompting
from llm.calls import Prompt
from llm.narrator import audiences, memories
from llm.narrator.audiences import Exchange
from llm.ndl.scripts import Script
from llm.prompting import Section
from world import stage
from world.scene import Occupant, Scene

EARLIER_PASSAGES = 3
# Enough entries to hold that many passages, though some were retold.
LOOKED_BACK = 12
# How much of the story so far is given: a lone player's chapters, or a group's turning points.
MOST_CHAPTERS = 2
MOST_TURNING_POINTS = 6
TURNING_POINTS = ("quest", "outcome", "fact", "story")
# The events may take one part in this many of the budget.
EVENTS_SHARE = 2


class Brief(BaseModel, frozen=True):
    """An exchange as its audience perceived it, fixed when it happened."""

    room: str
    description: str
    script: Script
    second_person: bool
    # The heroes through whom it is read, and for a lone player, who those are and what they want.
    heroes: list[str] = []
    portraits: list[str] = []
    # The reader's hero whose turn in a fight has come.
    next_up: str = ""
    opening: bool = False

    def then(self, later: "Brief") -> "Brief":
        joined = {"script": self.script.then(later.script), "opening": self.opening or later.opening}
        return later.model_copy(update=joined)


def of(turn: Turn, exchange: Exchange, *, opening: bool) -> Brief:
    scene = stage.scene(turn, exchange.place)
    read_through = {each for seat in exchange.seats for each in seat.characters}
    heroes = [each for each in scene.occupants if each.row.playable and each.id in read_through] if scene else []
    sighted = {each.id for each in heroes if each.sees_cell(each.at)}
    all_see = all(sighted.intersection(seat.characters) for seat in exchange.seats)
    own = [each for each in heroes if len(exchange.seats) == 1 and each.id not in exchange.seats[0].borrowed]
    return Brief(
        room=scene.room.name if scene else "",
        description=scene.room.description if scene and all_see else "",
        script=audiences.script(turn, exchange),
        second_person=exchange.reader is not None,
        heroes=[each.id for each in heroes],
        portraits=[line for each in own for line in _portrait(each)],
        next_up=_next_up(scene, heroes) if scene else "",
        opening=opening,
    )


def _portrait(hero: Occupant) -> list[str]:
    parts = {"is": hero.sheet.summary, "wants": hero.row.goal, "has this past": hero.row.backstory}
    return [f"{hero.row.name} {verb}: {text}" for verb, text in parts.items() if text]


def _next_up(scene: Scene, heroes: Sequence[Occupant]) -> str:
    going_on = fight.fight_in(scene)
    if going_on is None or scene.viewer.is_held(scene.id):
        return ""
    return next((each.row.name for each in heroes if going_on.row.active == each.id and each.can_act), "")


def earlier_passages(seat_ids: Sequence[str]) -> list[str]:
    """The latest passages that every one of these seats has read, oldest first, each as it was last told."""
    told = Entry.objects.filter(type="narration").order_by("-seq").values_list("data__passage", "text")
    feeds = [{key or text: text for key, text in told.filter(seat_id=each)[:LOOKED_BACK][::-1]} for each in seat_ids]
    common = [text for key, text in feeds[0].items() if all(key in feed for feed in feeds)] if feeds else []
    return common[-EARLIER_PASSAGES:]


def story_so_far(seat_ids: Sequence[str], heroes: Sequence[str]) -> list[str]:
    """A chapter is one hero's own, so a group gets the turning points that each of them read in the same words."""
    if not seat_ids:
        return []
    if len(seat_ids) == 1:
        return memories.chapters(heroes, MOST_CHAPTERS)
    turned = Entry.objects.filter(type__in=TURNING_POINTS).order_by("-seq").values_list("turn", "text")
    first, *others = (list(turned.filter(seat_id=each)[: MOST_TURNING_POINTS * 3]) for each in seat_ids)
    return [each[1] for each in first if all(each in feed for feed in others)][:MOST_TURNING_POINTS][::-1]


def prompt(campaign: Campaign, brief: Brief, seats: Sequence[str], *, again: str = "", note: str = "") -> Prompt:
    """`again` is a telling of the same events that the table did not like, and `note` says what they would."""
    budget = calls.budget()
    events = brief.script.within(budget // EVENTS_SHARE, budget // prompting.LINE_SHARE)
    happened = Section("events", events, worth=9, keep=len(events))
    if prompting.is_small():
        # It retells whatever it is shown, so it is shown little but the events.
        sections = [prompting.table(campaign, premise=False), _room(brief.room), happened]
    else:
        sections = [
            prompting.table(campaign),
            Section("heroes", brief.portraits, worth=3),
            Section("story", story_so_far(seats, brief.heroes), worth=1, oldest_first=True),
            _room(brief.room, brief.description),
            Section("earlier", [] if again else earlier_passages(seats), worth=2, oldest_first=True),
            happened,
            Section("turn", [brief.next_up] * bool(brief.next_up), worth=9, keep=1),
        ]
    sections += [
        Section("rejected", [again] * bool(again), worth=5),
        Section("wish", [note] * bool(note), worth=8, keep=1),
    ]
    closing = prompting.render("passage.txt", brief=brief, length=campaign.prose, again=bool(again), wish=bool(note))
    return prompting.compose("narrator.txt", sections, closing=" ".join(closing.split()))


def _room(*lines: str) -> Section:
    return Section("room", list(filter(None, lines)), worth=6, keep=1)
