"""The three ways to an account: the owner's link, an invite, and open sign-up."""

from collections.abc import Callable
from typing import Any, cast

from allauth.account.utils import perform_login
from django.contrib.auth.models import User
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from campaigns import rates, refusals, seating
from campaigns.models import Seat
from campaigns.refusals import Refusal
from pages.access import account, address, caller, refused
from pages.accounts.forms import SignInForm, SignUpForm
from pages.models import Site

SIGN_UPS = rates.Rate("sign-ups", 100, 2, "Too many accounts have been made from your address.")


@never_cache
def become_owner(request: HttpRequest, code: str) -> HttpResponse:
    def check() -> None:
        if Site.load().owner_id:
            raise Refusal("link_used", "This site has its owner already. Sign in, or ask them for an invite.", 410)

    def admit(user: User) -> str:
        if Site.load().owner_id != user.pk:
            check()
            Site.objects.update(owner=user)
        return reverse("home")

    try:
        with rates.WRONG_CODES.failures(caller(request)):
            if not constant_time_compare(code, Site.load().owner_code):
                raise Refusal("not_found", "Check that the whole link was copied from where Wayside printed it.", 404)
        return _door(request, "entry/become_owner.html", check, admit)
    except Refusal as refusal:
        return refused(request, refusal, "This link does not work")


@never_cache
def join(request: HttpRequest, code: str) -> HttpResponse:
    def check() -> None:
        seating.check_invite(seating.find_invite(code))

    def admit(user: User) -> str:
        return _way_to(seating.accept(user, code))

    try:
        with rates.WRONG_CODES.failures(caller(request)):
            invite = seating.find_invite(code)
        campaign, about = invite.campaign, {"campaign": invite.campaign, "to_watch": invite.for_spectators}
        if not request.user.is_authenticated:
            return _door(request, "entry/join.html", check, admit, **about)
        seat = campaign.seats.filter(user=account(request)).first()
        if seat and (invite.for_spectators or not seat.is_spectator):
            return redirect(_way_to(seat))
        if request.method == "POST":
            return redirect(admit(account(request)))
        check()
        return render(request, "entry/join.html", about)
    except Refusal as refusal:
        return refused(request, refusal, "This invite does not work")


@never_cache
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("home")
    if not Site.load().open_signup:
        closed = refusals.forbidden("Ask whoever runs your game for an invite link. It makes your account.")
        return refused(request, closed, "Sign-up is by invite")
    try:
        return _door(request, "entry/sign_up.html", lambda: None, lambda user: reverse("home"))
    except Refusal as refusal:
        return refused(request, refusal)


def _door(
    request: HttpRequest, template: str, check: Callable[[], None], admit: Callable[[User], str], **context: Any
) -> HttpResponse:
    """Ask for a name and password. `check` refuses a door that is shut; `admit` lets an account in and says where to.

    If `admit` refuses, no account is left behind.
    """
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        with transaction.atomic():
            # One at a time, so that two people never get names that differ only in case.
            Site.lock()
            user = _new_account(request, form) if form.is_valid() else _returning(request, form)
            destination = admit(user) if user else None
        if user:
            response: HttpResponse = perform_login(request, user, redirect_url=destination)
            return response
    check()
    return render(request, template, {"form": form, **context})


def _new_account(request: HttpRequest, form: SignUpForm) -> User:
    SIGN_UPS.spend(address(request))
    return cast(User, form.save(request))


def _returning(request: HttpRequest, form: SignUpForm) -> User | None:
    """A taken name with its own password is someone coming back, or the second half of a double click."""
    if not form.has_error("username", "username_taken"):
        return None
    sign_in = SignInForm({"login": form.data["username"], "password": form.data.get("password1")}, request=request)
    if sign_in.has_error(NON_FIELD_ERRORS, "rate_limited"):
        form.add_error(None, sign_in.non_field_errors())
    return sign_in.user if sign_in.is_valid() else None


def _way_to(seat: Seat) -> str:
    return reverse("heroes" if seat.needs_a_hero else "table", args=[seat.campaign_id])
