"""Who may open a page, and what the others are shown."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns import rates, refusals, seating
from campaigns.api import problems
from campaigns.models import Seat
from campaigns.refusals import Refusal

type SeatPage = Callable[[HttpRequest, Seat], HttpResponse]


def account(request: HttpRequest) -> User:
    """The signed-in account, on a page that requires one."""
    assert isinstance(request.user, User)
    return request.user


def address(request: HttpRequest) -> str:
    return rates.network(request.META.get("REMOTE_ADDR", ""))


def caller(request: HttpRequest) -> object:
    """Whom a limit counts: the account, or else the address."""
    return request.user.pk or address(request)


def refused(request: HttpRequest, refusal: Refusal, title: str = "That was not possible") -> HttpResponse:
    context = {"title": "Not so fast" if refusal.status == 429 else title, "detail": refusal.detail}
    response = render(request, "entry/refused.html", context, status=refusal.status)
    for name, value in problems.headers_for(refusal).items():
        response[name] = value
    return response


def seated(page: SeatPage) -> Callable[..., HttpResponse]:
    """Hand a page the caller's seat. To anyone without one, the campaign does not exist."""

    @login_required
    @wraps(page)
    def view(request: HttpRequest, campaign_id: str) -> HttpResponse:
        try:
            return page(request, seating.seat_at(request.user, campaign_id))
        except Refusal as refusal:
            if refusal.status == 404:
                raise Http404 from None
            return refused(request, refusal)

    return view


def managing(page: SeatPage) -> Callable[..., HttpResponse]:
    """Like `seated`, for the DM and the campaign's owner alone."""

    @seated
    @wraps(page)
    def view(request: HttpRequest, seat: Seat) -> HttpResponse:
        if not seat.manages:
            raise refusals.forbidden("This page is for the DM and the campaign's owner.")
        return page(request, seat)

    return view
