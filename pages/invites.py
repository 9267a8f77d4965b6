"""The page from which a campaign's invite links are handed out."""

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from campaigns import seating
from campaigns.ids import could_name_a_row
from campaigns.models import Seat
from pages import hosting
from pages.access import managing
from pages.submissions import acts_once


@managing
@acts_once
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    live = seat.campaign.invites.filter(revoked=False, uses_left__gt=0, expires_at__gt=timezone.now())
    if request.method == "POST":
        if "withdraw" not in request.POST:
            seating.invite(seat)
        elif could_name_a_row(request.POST["withdraw"]):
            live.filter(code=request.POST["withdraw"]).update(revoked=True)
            messages.success(request, "The link is withdrawn. Those who joined by it keep their seats.")
        return redirect("invites", seat.campaign_id)
    links = [
        {"invite": invite, "url": settings.SITE_URL + reverse("join", args=[invite.code])}
        for invite in live.order_by("-created_at")
    ]
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "links": links,
        "qr": _qr_code(str(links[0]["url"])) if links else None,
        "fix": hosting.command_for_the_network() if hosting.only_this_machine() else None,
        "address_is_set": bool(settings.WAYSIDE_URL),
    }
    return render(request, "entry/invites.html", context)


def _qr_code(url: str) -> SafeString:
    """Dark on white in both themes, since some cameras cannot read the reverse."""
    code = segno.make_qr(url, error="m")
    return SafeString(code.svg_inline(omitsize=True, dark="#1e1a16", light="#fff", svgclass=None, lineclass=None))
