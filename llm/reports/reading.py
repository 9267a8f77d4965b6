"""Reports as the DM reads them, and as a file to send with a bug report."""

import re
from importlib import metadata
from typing import Any

from django.db.models import QuerySet

from campaigns import refusals
from campaigns.ids import could_name_a_row
from llm import setup
from llm.models.reports import Report

type Data = dict[str, Any]

FORMAT = 1
WARNING = (
    "This file holds secrets of the campaign: hidden rooms, people, rolls and plans. Do not show it to the players. "
    "It holds no key, token or account name."
)
# An API token of this site, or a provider's key, that somebody pasted into the game.
_CREDENTIAL = r"\b(?:way_|sk-)[\w-]{20,}"
SHORTEST_KEY = 8


def of(campaign_id: str) -> QuerySet[Report]:
    """The newest first, and without the evidence, which is large."""
    return Report.objects.filter(campaign=campaign_id).select_related("seat__user").defer("evidence").order_by("-at")


def find(campaign_id: str, report_id: str) -> Report:
    found = of(campaign_id).filter(id=report_id).first() if could_name_a_row(report_id) else None
    if found is None:
        raise refusals.not_found("report")
    return found


def mark(report: Report, *, done: bool) -> None:
    report.done = done
    Report.objects.filter(id=report.id).update(done=done)


def summary(report: Report) -> Data:
    return {
        "id": report.id,
        "at": report.at.isoformat(timespec="seconds"),
        "source": "model" if report.by_model else "seat",
        "reporter": report.seat.user.get_username() if report.seat else None,
        "about": report.about,
        "note": report.note,
        "times": report.times,
        "done": report.done,
    }


def download(report: Report) -> Data:
    told = {name: value for name, value in summary(report).items() if name not in ("reporter", "done")}
    about = {"warning": WARNING, "format": FORMAT, "version": _version()}
    now = report.campaign.seats.order_by("joined_at").values_list("user__username", flat=True)
    names = {name: f"[account {number}]" for number, name in enumerate(dict.fromkeys([*report.accounts, *now]), 1)}
    key = setup.current().key
    private = [re.escape(key)] * (len(key) >= SHORTEST_KEY) + [_CREDENTIAL]
    private += [rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(names, key=len, reverse=True)]
    pattern = re.compile("|".join(private))

    def scrubbed(value: Any) -> Any:
        if isinstance(value, str):
            return pattern.sub(lambda found: names.get(found[0], "[removed]"), value)
        if isinstance(value, dict):
            return {name: scrubbed(each) for name, each in value.items()}
        return list(map(scrubbed, value)) if isinstance(value, list) else value

    return about | dict(scrubbed(told | report.evidence))


def _version() -> str | None:
    """A checkout that is run in place has none."""
    try:
        return metadata.version("wayside")
    except metadata.PackageNotFoundError:
        return None
