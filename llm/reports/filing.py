"""Filing a report: by a command from any seat, or by itself when the model fails."""

from contextlib import suppress

from django.db import transaction
from django.db.models import F
from django.utils.text import Truncator
from pydantic import Field

from campaigns import engine, feeds, jobs, refusals
from campaigns.declarations import Command, command
from campaigns.fields import MAX_LINE, Words
from campaigns.happenings import Event, Line, reacts
from campaigns.models import Campaign, Job
from campaigns.perception import Eye
from campaigns.proposals import Balked
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from llm.models import ModelCall, Outcome
from llm.models.reports import Report
from llm.reports import evidence

JOB = "report_refusal"
# The most that one seat, or the model, may have waiting.
MOST_OPEN = 20
# Of those that are done, a campaign keeps the latest.
MOST_DONE = 100
QUOTED = 100


class Reported(Event, frozen=True):
    entry_type = "report"
    report: str
    name: str
    about: str
    note: str

    def tell(self, eye: Eye) -> Line:
        if not eye.omniscient:
            return Line("Your report is filed for the DM.")
        said = f"{self.name} reports that this was wrong: “{Truncator(self.about).chars(QUOTED)}” {self.note}"
        return Line(said.strip(), {"report": self.report})


@command("report", label="That was wrong", lasting=True, listed=False, for_spectators=True)
class FileReport(Command):
    """File an entry of your feed for the DM, with the command, the state and the prompts behind it."""

    seq: int = Field(ge=1, le=feeds.MAX_SEQ)
    note: Words | None = Field(None, description="What should have happened.")

    def run(self, turn: Turn) -> None:
        seat = turn.seat
        if seat is None or (entry := seat.entries.filter(seq=self.seq).first()) is None:
            raise refusals.not_found("entry")
        waiting, cause = Report.objects.filter(seat=seat, done=False), f"entry:{entry.seq}"
        if waiting.filter(cause=cause).exists():
            raise Refusal("already_reported", "You have reported that already.")
        if waiting.count() >= MOST_OPEN:
            raise Refusal("too_many_reports", f"{MOST_OPEN} of your reports are still waiting for the DM.")
        report = Report(seat=seat, cause=cause, about=entry.text, note=self.note or "")
        _file(turn.campaign, report, entry.turn, entry=feeds.plain(entry))
        name = seat.user.get_username()
        turn.announce(Reported(report=report.id, name=name, about=report.about, note=report.note), [seat.id])


def _file(campaign: Campaign, report: Report, turn_key: str, **more: object) -> None:
    report.campaign, report.about = campaign, Truncator(report.about).chars(MAX_LINE)
    report.evidence = more | evidence.behind(campaign, turn_key)
    report.accounts = list(campaign.seats.order_by("joined_at").values_list("user__username", flat=True))
    report.save()
    done = Report.objects.filter(campaign=campaign, done=True)
    done.filter(id__in=done.order_by("-at").values("id")[MOST_DONE:]).delete()


@transaction.atomic
def _file_for_the_model(job: Job, cause: str, about: str, **more: object) -> None:
    """A failure that keeps coming is one report, with a count."""
    campaign = engine.lock(job.campaign_id)
    waiting = Report.objects.filter(campaign=campaign, by_model=True, done=False)
    if not waiting.filter(cause=cause).update(times=F("times") + 1) and waiting.count() < MOST_OPEN:
        _file(campaign, Report(by_model=True, cause=cause, about=about), job.turn, **more)


@reacts(Balked)
def note_a_refusal(turn: Turn, balked: Balked) -> None:
    """It is filed after the commit, when the turn's own record is there to be copied."""
    if balked.proposed:
        turn.schedule(JOB, {"command": balked.proposed, "code": balked.code, "detail": balked.detail})


@jobs.job(JOB)
def report_a_refusal(job: Job) -> None:
    cause = f"refused:{job.data['command']['type']}:{job.data['code']}"
    _file_for_the_model(job, cause, job.data["detail"], refused=job.data)


def report_misfits(job: Job) -> None:
    if job.attempts < 2:
        return
    misfits = ModelCall.objects.filter(job=job, outcome=Outcome.INVALID).order_by("id").values_list("role", "problem")
    if len(misfits) > 1:
        role, problem = misfits[len(misfits) - 1]
        about = f"The model, as {role}, twice {Outcome.INVALID.label}: {problem}"
        # The job is over, and those behind it in its lane must still be woken.
        with suppress(Refusal):
            _file_for_the_model(job, f"invalid:{job.kind}", about)


jobs.ENDED.append(report_misfits)
