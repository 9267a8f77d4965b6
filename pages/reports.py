"""The desk's pages for “that was wrong”."""

import json
from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from campaigns import engine, rewind
from campaigns.desk.site import Place, desk, seat_of
from campaigns.models import Seat
from campaigns.refusals import Refusal
from llm.models.reports import Report
from llm.reports import reading

type Data = dict[str, Any]

LONGEST_VALUE = 300


@desk.page("reports/", "reports")
def listing(request: HttpRequest) -> HttpResponse:
    reports = list(reading.of(seat_of(request).campaign_id))
    piles = {"Open": [each for each in reports if not each.done], "Done": [each for each in reports if each.done]}
    return render(request, "desk/reports.html", desk.each_context(request) | {"piles": piles})


@desk.page("reports/<str:report_id>/", "report")
def one(request: HttpRequest, report_id: str) -> HttpResponse:
    seat = seat_of(request)
    report = reading.find(seat.campaign_id, report_id)
    if request.method == "POST":
        return _settle(request, seat, report)
    evidence = report.evidence
    if "download" in request.GET:
        named = {"Content-Disposition": f'attachment; filename="wayside-report-{report.id}.json"'}
        return JsonResponse(reading.download(report), json_dumps_params={"indent": 2}, headers=named)
    context = {
        "report": report,
        "turns": [each | {"written": _written(each["command"])} | _undoing(seat, each) for each in evidence["turns"]],
        "events": [each | {"written": _written(each["data"])} for each in evidence["events"]],
        "rows": [each | {"changes": list(_changes(each))} for each in evidence["rows"]],
        "warning": reading.WARNING,
    }
    return render(request, "desk/report.html", desk.each_context(request) | context)


def _settle(request: HttpRequest, seat: Seat, report: Report) -> HttpResponse:
    if turn := request.POST.get("rewind"):
        if all(each["turn"] != turn for each in report.evidence["turns"]):
            raise Http404
        try:
            engine.execute(seat, {"type": "rewind", "turn": turn}, f"report:{report.id}:{turn}")
            messages.success(request, "The game is rewound. The report keeps its copy of what happened.")
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        return redirect("desk:report", seat.campaign_id, report.id)
    reading.mark(report, done="done" in request.POST)
    return redirect("desk:reports", seat.campaign_id)


def _undoing(seat: Seat, turn: Data) -> Data:
    try:
        return {"preview": rewind.preview(seat, turn["turn"])}
    except Refusal as refusal:
        return {"refusal": refusal.detail}


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def _changes(image: Data) -> Iterator[str]:
    before, after = image["before"], image["after"]
    if not before or not after:
        yield "deleted" if before else "made"
        return
    for name in (name for name in after if before.get(name) != after[name]):
        was, now = (json.dumps(each.get(name), ensure_ascii=False)[:LONGEST_VALUE] for each in (before, after))
        yield f"{name} from {was} to {now}"


ABOUT = "What the players, and the model itself, found to be wrong."
desk.places.append(Place("Campaign", "Reports", "flag", "desk:reports", ABOUT, ("desk:report",)))
