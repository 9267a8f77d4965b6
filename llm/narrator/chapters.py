"""Summing up each hero's story as it grows, so that its beginning still fits in a prompt."""

from pydantic import BaseModel

from campaigns import jobs, journal
from campaigns.declarations import Command, command
from campaigns.fields import Name, Words
from campaigns.models import Job, Perception
from campaigns.turn import Turn
from characters.models import Character
from llm import prompting
from llm.asking import ask, model_job
from llm.models import Role
from llm.narrator import memories
from llm.prompting import Section
from world.models import Chapter

JOB = "chapter"
# A chapter falls due each time that a player's feed has grown by this much, which takes no query to tell.
EVERY_ENTRIES = 150
# With fewer memories of any weight than this, it waits for the next time.
FEWEST_MEMORIES = 5
MOST_MEMORIES = 50
STOCK_MEMORIES = 6


class Summary(BaseModel):
    title: Name
    summary: Words


def look_for_an_end(turn: Turn) -> None:
    """Call it once a command has all its entries."""
    for seat in turn.seats:
        if seat.last_seq % EVERY_ENTRIES < len(turn.outbox.entries.get(seat.id, ())):
            for character in seat.characters:
                turn.schedule(JOB, {"character": character}, lane=JOB)


@command("add_chapter", sender="server", lasting=True)
class AddChapter(Command):
    """It is filed under the turn of its last memory, so a rewind takes it back exactly when it takes any of them."""

    last_memory: str
    title: str
    text: str

    def run(self, turn: Turn) -> None:
        for last in turn.fetch(Perception.objects.filter(id=self.last_memory)):
            title = self.title or f"Chapter {Chapter.objects.filter(character=last.character).count() + 1}"
            journal.record_under(turn.campaign.id, last.turn)
            turn.save(
                Chapter(character_id=last.character, title=title, text=self.text, through=last.ordinal, at=last.at)
            )
            turn.flush()
            journal.record_under(turn.campaign.id, "")
            turn.refresh([last.character], "journal")


def _sources(job: Job, most: int) -> tuple[str, list[str]] | None:
    """The last memory's id and the weightiest lines, from the chapter before up to when this one fell due."""
    hero = job.data["character"]
    covered = Chapter.objects.filter(character=hero).order_by("-through").values_list("through", flat=True).first()
    fresh = memories.of(hero).filter(ordinal__gt=covered or 0, ordinal__lt=job.ordinal)
    last, lines = fresh.first(), memories.weightiest(fresh, most)
    if last is None or len(lines) < FEWEST_MEMORIES or not Character.objects.filter(id=hero, playable=True).exists():
        return None
    return last.id, lines


def _add(job: Job, last_memory: str, title: str, text: str) -> None:
    jobs.submit(job, {"type": "add_chapter", "last_memory": last_memory, "title": title, "text": text})


def _from_the_memories_themselves(job: Job) -> None:
    if sources := _sources(job, STOCK_MEMORIES):
        _add(job, sources[0], "", "\n".join(sources[1]))


@model_job(JOB, fallback=_from_the_memories_themselves)
def sum_up(job: Job) -> None:
    # A small model would keep the whole table waiting while it read.
    if prompting.is_small():
        _from_the_memories_themselves(job)
    elif sources := _sources(job, MOST_MEMORIES):
        sections = [
            prompting.table(job.campaign),
            Section("story", memories.chapters([job.data["character"]], 1), worth=3),
            Section("memories", sources[1], worth=8, oldest_first=True),
        ]
        written = ask(job, Role.NARRATOR, prompting.compose("chapter.txt", sections, Summary), Summary, lambda it: it)
        _add(job, sources[0], written.title, written.summary)
