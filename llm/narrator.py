"""Prose after the results: from the model, by a job, or else from stock phrases, in the same command."""

from collections.abc import Collection
from typing import Literal

from django.conf import settings
from pydantic import BaseModel

from campaigns import jobs
from campaigns.declarations import Command, command
from campaigns.events import Closing, Narrated
from campaigns.happenings import reacts
from campaigns.models import Job
from campaigns.turn import Turn
from llm import audiences, briefs, calls, stock
from llm.briefs import Brief
from llm.drafts import Drafts
from llm.models import Outcome, Role
from llm.ndl import scripts

JOB = "narrate"

Source = Literal["model", "template"]


class Order(BaseModel, frozen=True):
    """A narration job's data. `stock` is told if the model fails."""

    seats: list[str]
    brief: Brief
    stock: str


@reacts(Closing)
def narrate(turn: Turn, _: Closing) -> None:
    for exchange in audiences.exchanges(turn):
        seats, passage = [seat.id for seat in exchange.seats], stock.passage(turn, exchange)
        if calls.configured():
            brief = briefs.of(turn, exchange, scripts.of(turn, exchange))
            turn.schedule(JOB, Order(seats=seats, brief=brief, stock=passage).model_dump(mode="json"))
            _refresh_status(turn, seats)
        elif passage:
            ndl = scripts.of(turn, exchange).spelt() if turn.has_dm else ""
            turn.announce(Narrated(text=passage, source="template", ndl=ndl), seats)


@command("tell_passage", sender="server", lasting=True)
class TellPassage(Command):
    """Add a job's prose to the turn that it tells of, with which a rewind takes it back."""

    about: str
    seats: list[str]
    text: str
    source: Source
    ndl: str

    def run(self, turn: Turn) -> None:
        if self.text:
            turn.announce(Narrated(text=self.text, source=self.source, ndl=self.ndl), self.seats, about=self.about)
        _refresh_status(turn, self.seats)


def _refresh_status(turn: Turn, seats: Collection[str]) -> None:
    for seat in turn.seats:
        if seat.is_dm or seat.id in seats:
            turn.outbox.refresh(seat, ["status"])


def _tell(job: Job, text: str, source: Source) -> None:
    body = {"about": job.turn, "seats": job.data["seats"], "text": text.strip(), "source": source}
    body["ndl"] = Order.model_validate(job.data).brief.script.spelt()
    jobs.submit(job, {"type": "tell_passage", **body})


def _without_a_call(job: Job) -> None:
    if answer := calls.paid_answer(job):
        _tell(job, answer, "model")
    else:
        _tell(job, job.data["stock"], "template")


@jobs.job(JOB, attempts=2, fallback=_without_a_call, lease_seconds=lambda: settings.LLM_TIMEOUT + jobs.LEASE_SECONDS)
def write(job: Job) -> None:
    # The site may have been restarted without its model since the job was made.
    if not calls.configured() or (job.attempts > 1 and calls.paid_answer(job)):
        _without_a_call(job)
        return
    order = Order.model_validate(job.data)
    drafts = Drafts(job, order.seats)
    reply = calls.make(
        job, Role.NARRATOR, briefs.prompt(order.brief, briefs.earlier_passages(order.seats)), order.seats, drafts.show
    )
    if reply.outcome != Outcome.ANSWERED:
        drafts.withdraw()
        raise jobs.Retry(f"The model {reply.outcome.label}.")
    _tell(job, reply.text, "model")
