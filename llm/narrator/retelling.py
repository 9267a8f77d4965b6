"""Telling a passage again, or in the DM's words. What happened stays as it was, and no die is rolled."""

from typing import Annotated

from django.db.models import QuerySet
from pydantic import BaseModel, Field

from campaigns import feeds, jobs, refusals
from campaigns.declarations import Command, command
from campaigns.fields import Phrase, Words
from campaigns.models import Entry, EventRecord, Job, Seat
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from llm import calls
from llm.asking import model_job
from llm.drafts import Drafts
from llm.narrator import briefs, passages, prose
from llm.narrator.orders import Passage, Source

JOB = "retell"

Seq = Annotated[int, Field(ge=1, le=feeds.MAX_SEQ, description="The passage's number in your own feed.")]


class Told(BaseModel, frozen=True):
    """Names a passage, with all its tellings."""

    about: str
    passage: str

    def tellings(self, campaign_id: str) -> list[Passage]:
        kept = EventRecord.objects.filter(campaign_id=campaign_id, turn=self.about, kind=Passage.__name__)
        return [Passage.model_validate(each.data) for each in kept.filter(data__id=self.passage).order_by("id")]

    def entries(self) -> QuerySet[Entry]:
        """There are none once its turn is undone."""
        return Entry.objects.filter(turn=self.about, data__passage=self.passage).order_by("seq")


def passage(seat: Seat | None, seq: int) -> Told:
    entry = seat.entries.filter(seq=seq).first() if seat else None
    if entry is None:
        raise refusals.not_found("entry")
    if "passage" not in entry.data:
        raise Refusal("not_a_passage", "Only the narrator's passages can be told again.")
    return Told(about=entry.turn, passage=entry.data["passage"])


def _under_way(turn: Turn, told: Told) -> QuerySet[Job]:
    return turn.campaign.jobs.filter(kind=JOB, status=Job.Status.OPEN, data__passage=told.passage)


def _replace(turn: Turn, told: Told, text: str, source: Source) -> None:
    """With no text, it is told in the next of its stock wordings."""
    tellings, replaced = told.tellings(turn.campaign.id), dict(told.entries().values_list("seat_id", "seq"))
    last = tellings[-1]
    text = text or last.order.stock(sum(each.source == "template" for each in tellings))
    if not (text and replaced):
        return
    turn.announce(last.model_copy(update={"text": text, "source": source}), last.order.seats, about=told.about)
    for seat in turn.seats:
        if seat.id in replaced and (seat.is_dm or seat.id in last.order.seats):
            turn.outbox.entries[seat.id][-1].data["replaces"] = replaced[seat.id]


@command("retell_passage", sender="dm", lasting=True, listed=False)
class RetellPassage(Command):
    """Have the same events told in other words. No die is rolled again."""

    seq: Seq
    note: Phrase = Field("", description="What the model should do differently.")

    def run(self, turn: Turn) -> None:
        told = passage(turn.seat, self.seq)
        if _under_way(turn, told).exists():
            raise Refusal("being_retold", "That passage is being told again already.")
        order = told.tellings(turn.campaign.id)[-1].order
        if order.brief and calls.usable(turn.campaign):
            turn.schedule(JOB, {**told.model_dump(), "seats": order.seats, "note": self.note}, lane=passages.LANE)
        elif order.wordings:
            _replace(turn, told, "", "template")
        else:
            raise Refusal("no_other_telling", "Only the model could tell that again, and it is not to be had.")


@command("edit_passage", sender="dm", lasting=True, listed=False)
class EditPassage(Command):
    """Put your own words in place of a passage, for those who read it."""

    seq: Seq
    text: Words

    def run(self, turn: Turn) -> None:
        told = passage(turn.seat, self.seq)
        for job in _under_way(turn, told):
            Job.objects.filter(id=job.id).update(status=Job.Status.CANCELLED)
            for seat in (each for each in turn.seats if each.is_dm or each.id in job.data["seats"]):
                turn.outbox.refresh(seat, ["status"])
        _replace(turn, told, self.text, "dm")


@command("replace_passage", sender="server", lasting=True)
class ReplacePassage(Command):
    told: Told
    text: str

    def run(self, turn: Turn) -> None:
        _replace(turn, self.told, self.text, "model" if self.text else "template")


def _finish(job: Job, text: str) -> None:
    jobs.submit(job, {"type": "replace_passage", "told": job.data, "text": text.strip()})


@model_job(JOB, fallback=lambda job: _finish(job, calls.paid_answer(job) or ""))
def retell(job: Job) -> None:
    told = Told.model_validate(job.data)
    last = told.tellings(job.campaign_id)[-1]
    if not last.order.brief or not told.entries().exists():
        _finish(job, "")
        return
    prompt = briefs.prompt(job.campaign, last.order.brief, last.order.seats, again=last.text, note=job.data["note"])
    drafts = Drafts(job, last.order.seats)
    _finish(job, prose.write(job, prompt, last.order.seats, drafts))
    drafts.withdraw()
