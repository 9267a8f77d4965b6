"""Pictures for the page, and a handout opened from the journal."""

from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotFound, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_safe

from campaigns import seating
from campaigns.models import Seat
from campaigns.refusals import Refusal
from pages.access import seated
from pages.table.sight import Sight
from world.lore import serving


@require_safe
def file(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    """A picture has no use for a sign-in page or for one that explains. An outsider gets what every page gives."""
    seat = None
    with suppress(Refusal):
        if request.user.is_authenticated:
            seat = seating.seat_at(request.user, campaign_id)
            return serving.respond(seat, name, as_character=request.GET.get("as", ""), small="small" in request.GET)
    if seat is None:
        raise Http404
    return HttpResponseNotFound(content_type="text/plain", headers={"Cache-Control": "no-store"})


@require_GET
@never_cache
@gzip_page
@seated
def opened(request: HttpRequest, seat: Seat) -> HttpResponse:
    sight = Sight.of(seat, request.GET.get("as", ""), "")
    had, wanted = sight.view("handouts"), request.GET.get("id")
    context: dict[str, Any] = {"seat": seat}
    for kind, listed in ("lore", had["lore"]), ("picture", had["pictures"]):
        for each in (each for each in listed if each["id"] == wanted):
            context |= {"kind": kind, "handout": each, "heroes": sight.view("party")["party"] if seat.is_dm else []}
    return JsonResponse({"handout": render_to_string("table/handout.html", context)})
