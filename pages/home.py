"""The front page: your campaigns, and the way to a new one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from pages import hosting
from pages.access import account
from pages.models import Site


@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "entry/welcome.html", {"site": Site.load(), "program": hosting.program()})
    return render(request, "entry/home.html", {"seats": _seats(request)})


def _seats(request: HttpRequest) -> list[dict[str, Any]]:
    seats = account(request).seats.select_related("campaign").order_by("-joined_at")
    return [
        {
            "campaign_id": seat.campaign_id,
            "name": seat.campaign.name,
            "rehearsal": seat.campaign.rehearsal,
            "url": reverse("table", args=[seat.campaign_id]),
            "is_dm": seat.is_dm,
            "manages": seat.manages,
            "unread": seat.last_seq - seat.read_seq,
        }
        for seat in seats
    ]
