"""The pages that delete a campaign, and one's own account."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from campaigns import deleting
from campaigns.group import members
from campaigns.models import Seat
from campaigns.refusals import Refusal
from pages.access import account, refused, seated
from pages.accounts.forms import ProofForm
from pages.models import Site


@seated
def campaign_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    deleting.check_owner(seat)
    context: dict[str, Any] = {"seat": seat, "campaign": seat.campaign}
    if request.method == "POST":
        try:
            deleting.delete_campaign(seat, request.POST.get("confirm", ""))
        except Refusal as refusal:
            if refusal.code != "invalid":
                raise
            context["mistyped"] = True
        else:
            messages.success(request, f"{seat.campaign.name} is deleted.")
            return redirect("home")
    others = seat.campaign.seats.exclude(id=seat.id).order_by("joined_at")
    context["others"] = list(others.values_list("user__username", flat=True))
    return render(request, "entry/delete_campaign.html", context)


def fates(user: User) -> list[dict[str, Any]]:
    """What deleting an account would do to each of its campaigns."""
    found = []
    for seat in user.seats.select_related("campaign").prefetch_related("campaign__seats__user").order_by("joined_at"):
        heir = members.heir(seat, seat.campaign.seats.all())
        found.append({"seat": seat, "alone": heir is None, "heir": heir.user if heir and seat.is_owner else None})
    return found


@sensitive_post_parameters()
@login_required
def account_page(request: HttpRequest) -> HttpResponse:
    user = account(request)
    form = ProofForm(user, request.POST if request.method == "POST" else None)
    owns_the_site = Site.load().owner_id == user.pk
    if not owns_the_site and form.is_valid():
        try:
            deleting.delete_account(user)
        except Refusal as refusal:
            return refused(request, refusal)
        auth.logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("home")
    context = {"form": form, "owns_the_site": owns_the_site, "fates": fates(user)}
    return render(request, "entry/delete_account.html", context)
