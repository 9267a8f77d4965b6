"""The table page, and the requests with which it keeps itself current. Commands go over the socket."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_POST

from campaigns import feeds, rewind
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from combat.encounters import estimates
from combat.encounters.commands import Manifest
from llm.narrator import recaps
from pages.access import seated
from pages.table import panels, story
from pages.table.sight import Lenient, Sight
from rules.errors import RuleError
from world.story import journal

LONGEST_SEARCH = 200


@require_GET
@never_cache
@gzip_page
@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    if picker := _picker(request, seat):
        return redirect(picker)
    recaps.welcome_back(seat)
    sight = _sight(request, seat)
    shared = _shared(request, sight)
    read = story.left_off(seat)
    page = {"story": story.latest(seat, read), "panels": panels.render(sight, shared), "read": read}
    return render(request, "table/table.html", shared | page | {"now": timezone.now()})


@require_GET
@never_cache
@gzip_page
@seated
def updates(request: HttpRequest, seat: Seat) -> HttpResponse:
    if picker := _picker(request, seat):
        return JsonResponse({"leave": picker})
    query = request.GET
    sight = _sight(request, seat)
    sight.aim = query.get("aim", "")
    entries = story.since(seat, _number(query, "first"), _number(query, "after"), _number(query, "read"))
    drawn = panels.render(
        sight, _shared(request, sight), query.get("stale", "").split(","), query.get("only", "").split()
    )
    return JsonResponse(entries | {"panels": drawn, "as": sight.acting_as})


@require_GET
@never_cache
@gzip_page
@seated
def earlier(request: HttpRequest, seat: Seat) -> HttpResponse:
    return JsonResponse(story.before(seat, _number(request.GET, "first"), _number(request.GET, "read")))


@require_GET
@never_cache
@gzip_page
@seated
def search(request: HttpRequest, seat: Seat) -> HttpResponse:
    words = request.GET.get("q", "")[:LONGEST_SEARCH]
    context = {"words": words, "found": journal.search(_sight(request, seat).viewer, words)}
    return JsonResponse({"found": render_to_string("table/found.html", context)})


@require_POST
@seated
def mark_read(request: HttpRequest, seat: Seat) -> HttpResponse:
    feeds.mark_read(seat, _number(request.POST, "seq"))
    return HttpResponse(status=204)


@require_GET
@never_cache
@seated
def rewind_preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.is_dm:
        raise Http404
    try:
        context: dict[str, Any] = {"preview": rewind.preview(seat, request.GET.get("turn", ""))}
    except Refusal as refusal:
        context = {"refusal": refusal.detail}
    return JsonResponse({"preview": render_to_string("table/rewind.html", context)})


@require_GET
@never_cache
@seated
def estimate(request: HttpRequest, seat: Seat) -> HttpResponse:
    """How hard the fight on the DM's form would be. Unlike the command, this leaves no entry for each change."""
    if not seat.is_dm:
        raise Http404
    try:
        draft = Manifest.model_validate_json(request.GET.get("manifest", ""))
        text = estimates.of_manifest(Viewer.at(seat), draft.participants, draft.relations)["text"]
    except (ValueError, Refusal, RuleError):
        text = "Choose who fights, to see how hard it would be."
    return JsonResponse({"text": text})


def _sight(request: HttpRequest, seat: Seat) -> Sight:
    return Sight.of(
        seat, request.GET.get("as", ""), request.GET.get("place", ""), regardless="regardless" in request.GET
    )


def _picker(request: HttpRequest, seat: Seat) -> str | None:
    """Where a player with no hero is sent, unless they chose there to watch."""
    stays = not seat.needs_a_hero or request.GET.get("watch")
    return None if stays else reverse("heroes", args=[seat.campaign_id])


def _shared(request: HttpRequest, sight: Sight) -> dict[str, Any]:
    seat = sight.seat
    watching = not seat.is_dm and not seat.characters
    return {
        "seat": seat,
        "campaign": seat.campaign,
        "acting_as": sight.acting_as,
        "watching": watching,
        "csrf": get_token(request) if seat.is_away else "",
        "regardless": isinstance(sight.viewer, Lenient),
    }


def _number(query: QueryDict, name: str) -> int:
    """A position in the feed. Anything unreadable counts as its start."""
    text = query.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0
