"""The page on which a hero is copied from another campaign of this site."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import seating
from campaigns.api import untrusted
from campaigns.models import Seat
from campaigns.refusals import Refusal
from characters import creatures
from characters.drafts.making import may_waive
from packs.export import heroes
from packs.export.api import HeroToCopy
from pages.access import seated
from pages.builder.guided import address
from pages.heroes import onward
from pages.submissions import acts_once


@never_cache
@seated
@acts_once
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method != "POST":
        return _draw(request, seat)
    try:
        wanted = untrusted.validate(HeroToCopy, {name: request.POST.get(name) for name in HeroToCopy.model_fields})
        making = heroes.copy(seat, seating.seat_at(seat.user, wanted.campaign), wanted.character, wanted.name or "")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return _draw(request, seat, refusal.status)
    if not making.finished:
        return redirect(address(making, "review"))
    if not seat.is_dm:
        return onward(seat)
    messages.success(request, f"{making.plan.name} is here, for anyone to take.")
    return redirect("heroes", seat.campaign_id)


def _draw(request: HttpRequest, seat: Seat, status: int = 200) -> HttpResponse:
    offered = [
        {"id": row.id, "name": row.name, "summary": creatures.stored_sheet(row).summary}
        | {"campaign": row.campaign_id, "campaign_name": row.campaign.name}
        for row in heroes.on_offer(seat)
    ]
    context = {"seat": seat, "campaign": seat.campaign, "heroes": offered, "may_waive": may_waive(seat)}
    return render(request, "builder/bringing.html", context, status=status)
