"""The site's accounts, for its owner."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Count
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from campaigns import deleting
from campaigns.refusals import Refusal
from pages.access import account, refused
from pages.accounts import resets
from pages.accounts.forms import ProofForm
from pages.accounts.site import owners
from pages.deleting import fates
from pages.models import Site

DEEDS = ("reset", "hand_over", "delete")


@owners
def page(request: HttpRequest) -> HttpResponse:
    accounts = User.objects.annotate(seated=Count("seats")).order_by(Lower("username"))
    return render(request, "entry/people.html", {"accounts": accounts})


@sensitive_post_parameters()
@never_cache
@owners
def person(request: HttpRequest, account_id: int) -> HttpResponse:
    owner, holder = account(request), get_object_or_404(User, pk=account_id)
    if holder == owner:
        return redirect("account_change_password")
    deed = request.POST.get("do")
    forms = {each: ProofForm(owner, request.POST if each == deed else None, each) for each in DEEDS}
    context: dict[str, Any] = {"holder": holder, "forms": forms}
    if forms["reset"].is_valid():
        # Answered without a redirect, which would mean storing the link until the next page.
        context["link"] = resets.link_for(holder, owner.username)
    elif forms["hand_over"].is_valid() and holder.has_usable_password():
        Site.objects.filter(owner=owner).update(owner=holder)
        messages.success(request, f"{holder.username} now owns the site.")
        return redirect("home")
    elif forms["delete"].is_valid():
        try:
            deleting.delete_account(holder, expelled=True)
        except Refusal as refusal:
            return refused(request, refusal)
        messages.success(request, f"{holder.username}'s account is deleted.")
        return redirect("site_people")
    return render(request, "entry/person.html", context | {"fates": fates(holder)})
