from typing import Any

from campaigns.models import Job
from campaigns.viewers import Viewer
from campaigns.views import view
from llm import calls, narrator
from llm.models import ModelCall, Outcome


@view("status")
def status(viewer: Viewer) -> dict[str, Any]:
    """Whether prose is on its way, and why the last was not the model's. Others' passages leave no trace here."""
    if not calls.configured():
        return {"thinking": False, "notice": ""}
    writing = viewer.campaign.jobs.filter(kind=narrator.JOB, status=Job.Status.OPEN)
    settled = ModelCall.objects.filter(campaign=viewer.campaign, job__status=Job.Status.DONE)
    if viewer.seat and not viewer.is_dm:
        writing = writing.filter(data__seats__contains=[viewer.seat.id])
        settled = settled.filter(seats__contains=[viewer.seat.id])
    last = Outcome(settled.order_by("-id").values_list("outcome", flat=True).first() or Outcome.ANSWERED)
    notice = "" if last == Outcome.ANSWERED else f"The model {last.label}, so the story goes on in stock phrases."
    return {"thinking": writing.exists(), "notice": notice}
