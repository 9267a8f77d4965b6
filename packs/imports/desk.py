"""The desk's Import page, and its downloads."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.http import content_disposition_header

from campaigns.desk.site import Place, desk, seat_of
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from packs.imports import storing, waiting
from packs.imports.kinds import IMPORTERS, Upload
from packs.imports.naming import key_for
from packs.imports.npcs import download
from world.models import Room

MOST_SHOWN = 200
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

desk.places.append(
    Place("Campaign", "Import", "upload", "desk:import", "NPCs from a spreadsheet, a dungeon, monsters or lore.")
)


@desk.page("import/", "import")
def page(request: HttpRequest) -> HttpResponse:
    asked = request.POST if request.method == "POST" else request.GET
    context: dict[str, Any] = {"kind": asked.get("kind", "npcs"), "room": asked.get("room", "")}
    status = 200
    if request.method == "POST":
        kind = context["kind"]
        room = context["room"] if kind in IMPORTERS and IMPORTERS[kind].placed else ""
        try:
            if "digest" in asked:
                return _confirm(request, kind, room)
            context |= _preview(request, kind, room)
        except Refusal as refusal:
            context["refused"], status = refusal.detail, refusal.status
    rooms = Room.objects.filter(campaign=seat_of(request).campaign_id).order_by("name").values_list("id", "name")
    context |= {"importers": sorted(IMPORTERS.values(), key=lambda each: each.name != "npcs"), "rooms": rooms}
    return render(request, "desk/import.html", desk.each_context(request) | context, status=status)


def _preview(request: HttpRequest, kind: str, room: str) -> dict[str, Any]:
    seat, upload = seat_of(request), storing.uploaded(request.FILES.getlist("file"), room)
    haul = storing.bring(seat, kind, upload, dry_run=True)
    return {
        "upload": upload,
        "haul": haul,
        "counted": IMPORTERS[kind].counted(len(haul.created)),
        "digest": waiting.keep(seat, upload.content) if haul.created else "",
        "created": haul.created[:MOST_SHOWN],
        "more_created": len(haul.created[MOST_SHOWN:]),
        "problems": haul.problems[:MOST_SHOWN],
        "more_problems": len(haul.problems[MOST_SHOWN:]),
    }


def _confirm(request: HttpRequest, kind: str, room: str) -> HttpResponse:
    seat = seat_of(request)
    content = waiting.take(seat, request.POST["digest"])
    if content is None:
        raise Refusal("stale", "That file is imported already, or another was previewed since. Choose it again.")
    try:
        haul = storing.bring(seat, kind, Upload(content, request.POST.get("name", ""), room or None))
    except Refusal:
        waiting.keep(seat, content)
        raise
    told = f"Imported {IMPORTERS[kind].counted(len(haul.created))}"
    if count := len(haul.problems):
        told += f", with {count:,} problem{pluralize(count)}"
    messages.success(request, f"{told}.{' To take that back, rewind it from the feed.' if haul.created else ''}")
    return redirect("desk:import", seat.campaign_id)


@desk.page("import/npcs.csv", "npcs_csv")
def npcs_csv(request: HttpRequest) -> HttpResponse:
    return _attached(request, download.as_csv(Viewer.at(seat_of(request))), "csv", "text/csv; charset=utf-8")


@desk.page("import/npcs.xlsx", "npcs_xlsx")
def npcs_xlsx(request: HttpRequest) -> HttpResponse:
    return _attached(request, download.as_xlsx(Viewer.at(seat_of(request))), "xlsx", XLSX)


def _attached(request: HttpRequest, content: bytes, suffix: str, media_type: str) -> HttpResponse:
    name = f"{key_for(seat_of(request).campaign.name, 'campaign')}-npcs.{suffix}"
    return HttpResponse(content, media_type, headers={"Content-Disposition": content_disposition_header(True, name)})
