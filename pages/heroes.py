"""The page on which a player takes a ready-made hero."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import engine, views
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters import levelling
from pages.access import seated
from pages.submissions import acts_once
from world import newcomers

KINDER = {
    "hero_taken": "Someone took that hero a moment before you.",
    "not_found": "That hero is no longer on offer.",
}


@never_cache
@seated
@acts_once
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    if seat.is_spectator:
        return redirect("table", seat.campaign_id)
    if request.method != "POST":
        viewer = Viewer.at(seat)
        context = {
            "seat": seat,
            "campaign": seat.campaign,
            "heroes": views.read(viewer, "heroes")["heroes"],
            "companions": views.read(viewer, "offers")["companions"],
            "party_level": levelling.party_level(viewer) if newcomers.party(viewer) else 1,
        }
        return render(request, "entry/heroes.html", context)
    try:
        engine.execute(seat, {"type": "take_hero", "character": request.POST.get("hero", "")})
    except Refusal as refusal:
        messages.info(request, KINDER.get(refusal.code, refusal.detail))
        return redirect("heroes", seat.campaign_id)
    return onward(seat)


def onward(seat: Seat) -> HttpResponse:
    """Where a seat goes with a hero that it did not have yet. Whoever has just started a campaign invites the rest."""
    just_started = not seat.characters and not seat.is_dm and seat.campaign.seats.count() == 1
    return redirect("invites" if just_started else "table", seat.campaign_id)
