"""The story so far, as one hero knows it, for a player who has been away."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaigns import engine, jobs, views
from campaigns.declarations import Choices, Command, command
from campaigns.happenings import Event, Line
from campaigns.models import Job, Perception, Seat, TurnRecord
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from llm import calls, prompting
from llm.asking import model_job
from llm.drafts import Drafts
from llm.narrator import knowing, memories, prose
from llm.narrator.orders import Source
from llm.prompting import Section
from world import stage

JOB = "recap"
LONG_ABSENCE = timedelta(hours=36)
# How many of a hero's memories count as recent, and how many of those are told.
RECENT = 400
MOST_MEMORIES = 30
FEW_MEMORIES = 7
MOST_CHAPTERS = 4


class Recapped(Event, frozen=True):
    entry_type = "recap"
    hero: str
    name: str
    body: str
    source: Source

    def tell(self, eye: Eye) -> Line:
        title = "Previously…" if eye.character == self.hero else f"Previously, for {self.name}…"
        return Line(f"{title} {self.body}", {"title": title, "body": self.body, "source": self.source, "id": self.hero})


def _hero(viewer: Viewer) -> Creature | None:
    """Whoever plays a companion or a lent hero is not given their mind."""
    found = creatures.lookup(viewer, viewer.character_id) if viewer.character_id else None
    return found if found and found.row.playable and not viewer.borrows(found.id) else None


def _recent(last: Perception) -> QuerySet[Perception]:
    latest = memories.of(last.character).filter(ordinal__lte=last.ordinal).values("id")[:RECENT]
    return Perception.objects.filter(id__in=latest)


def _whereabouts(viewer: Viewer) -> list[str]:
    placed = stage.occupant(viewer, viewer.character_id)
    return [f"Where you are now: {placed.scene.room.name}."] if placed else []


def _tell(turn: Turn, seats: list[str], hero: Creature, last: Perception, body: str) -> None:
    """It is filed under the turn of its last memory, so that a rewind of anything in it takes it back."""
    source: Source = "model" if body else "template"
    if not body:
        viewer = memories.through_the_eyes_of(turn.campaign, hero.id)
        ahead = [f"Still to do, in {each}" for each in knowing.tasks(views.read(viewer, "journal"))]
        body = "\n".join([*memories.weightiest(_recent(last), FEW_MEMORIES), *_whereabouts(viewer), *ahead])
    turn.announce(Recapped(hero=hero.id, name=hero.row.name, body=body, source=source), seats, about=last.turn)


@command("recap", label="Recap", lasting=True)
class Recap(Command):
    """Hear the story so far, as your hero knows it. It costs nothing."""

    def run(self, turn: Turn) -> None:
        assert turn.seat
        hero, seats = _hero(turn), [turn.seat.id]
        last = memories.of(hero.id).first() if hero else None
        if hero is None or last is None:
            raise Refusal("nothing_to_recap", "A recap takes a hero who has been in play.")
        told = turn.seat.entries.filter(turn=last.turn, type=Recapped.entry_type, data__id=hero.id)
        # With nothing new to tell, the last one is not paid for again.
        same = told.filter(data__source="model").values_list("data__body", flat=True).first()
        order = {"seats": seats, "hero": hero.id}
        if same or not calls.usable(turn.campaign):
            _tell(turn, seats, hero, last, same or "")
        elif not turn.campaign.jobs.filter(kind=JOB, status=Job.Status.OPEN, data__contains=order).exists():
            turn.schedule(JOB, {**order, "last_memory": last.id})

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return {} if _hero(viewer) else None


@command("tell_recap", sender="server", lasting=True)
class TellRecap(Command):
    """If a rewind has taken what the model was told, the recap is put together from what is left."""

    seats: list[str]
    hero: str
    last_memory: str
    body: str

    def run(self, turn: Turn) -> None:
        hero, remembered = creatures.lookup(turn, self.hero), memories.of(self.hero)
        standing = remembered.filter(id=self.last_memory).first()
        if hero and (last := standing or remembered.first()):
            _tell(turn, self.seats, hero, last, self.body if standing else "")


def _finish(job: Job, body: str) -> None:
    jobs.submit(job, {"type": "tell_recap", **job.data, "body": body.strip()})


@model_job(JOB, fallback=lambda job: _finish(job, calls.paid_answer(job) or ""))
def recount(job: Job) -> None:
    hero, seats = job.data["hero"], job.data["seats"]
    last = memories.of(hero).filter(id=job.data["last_memory"]).first()
    if last is None:
        _finish(job, "")
        return
    viewer, small = memories.through_the_eyes_of(job.campaign, hero), prompting.is_small()
    sections = [
        prompting.table(job.campaign),
        Section("hero", knowing.person(views.read(viewer, "sheet")), worth=3, keep=1),
        Section("story", memories.chapters([hero], 1 if small else MOST_CHAPTERS), oldest_first=True),
        Section("memories", memories.weightiest(_recent(last), FEW_MEMORIES if small else MOST_MEMORIES), 7, 3, True),
        Section("now", _whereabouts(viewer), worth=8),
        Section("quests", knowing.tasks(views.read(viewer, "journal")), worth=8),
        Section("promises", knowing.promises(views.read(viewer, "promises")), worth=6),
    ]
    drafts = Drafts(job, seats)
    _finish(job, prose.write(job, prompting.compose("recap.txt", sections), seats, drafts))
    drafts.withdraw()


def welcome_back(seat: Seat) -> None:
    """Send `recap` for a player who has done nothing for long. That is itself something, so it happens once."""
    if seat.is_dm or not seat.characters:
        return
    last = (
        TurnRecord.objects.filter(campaign_id=seat.campaign_id, seat=seat).order_by("-id").values("key", "at").first()
    )
    if last and timezone.now() - last["at"] >= LONG_ABSENCE:
        with suppress(Refusal):
            engine.execute(seat, {"type": "recap"}, f"back-since-{last['key']}")
        seat.refresh_from_db(fields=["last_seq"])
