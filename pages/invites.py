"""The page from which a campaign's invite links are handed out."""

import segno
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns import seating
from campaigns.models import Invite, Seat
from pages import hosting
from pages.access import managing
from pages.submissions import acts_once


@managing
@acts_once
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        if "withdraw" not in request.POST:
            seating.invite(seat, for_spectators="for_spectators" in request.POST)
        elif seating.withdraw(seat, request.POST["withdraw"]):
            messages.success(request, "The link is withdrawn. Those who joined by it keep their seats.")
        return redirect("invites", seat.campaign_id)
    invites = seating.open_invites(seat)
    links = [_link(each) for each in invites if not each.for_spectators]
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "links": links,
        "watch_links": [_link(each) for each in invites if each.for_spectators],
        "qr": _qr_code(str(links[0]["url"])) if links else None,
        "fix": hosting.command_for_the_network() if hosting.only_this_machine() else None,
        "address_is_set": bool(settings.WAYSIDE_URL),
    }
    return render(request, "entry/invites.html", context)


def _link(invite: Invite) -> dict[str, object]:
    return {"invite": invite, "url": settings.SITE_URL + reverse("join", args=[invite.code])}


def _qr_code(url: str) -> SafeString:
    """Dark on white in both themes, since some cameras cannot read the reverse."""
    code = segno.make_qr(url, error="m")
    return SafeString(code.svg_inline(omitsize=True, dark="#1e1a16", light="#fff", svgclass=None, lineclass=None))
