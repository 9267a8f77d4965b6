"""The page of an account's API tokens."""

from typing import cast

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import tokens
from campaigns.fields import MAX_NAME
from pages.access import account
from pages.submissions import acts_once


class TokenForm(forms.Form):
    label = forms.CharField(label="What it is for", max_length=MAX_NAME, required=False)
    campaign = forms.ChoiceField(label="Where it works", required=False)
    read_only = forms.BooleanField(label="It can only read", required=False)

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        own = user.seats.order_by("-joined_at").values_list("campaign_id", "campaign__name")
        cast(forms.ChoiceField, self.fields["campaign"]).choices = [("", "In all my campaigns"), *own]


@never_cache
@login_required
@acts_once
def page(request: HttpRequest) -> HttpResponse:
    user = account(request)
    if "revoke" in request.POST:
        if tokens.revoke(user, request.POST["revoke"]):
            messages.success(request, "The token is revoked.")
        return redirect("tokens")
    form, secret = TokenForm(user, request.POST if request.method == "POST" else None), None
    if form.is_valid():
        # Answered without a redirect, which would mean storing the secret until the next page.
        asked, form = form.cleaned_data, TokenForm(user)
        secret = tokens.issue(user, asked["label"], campaign_id=asked["campaign"] or None, read_only=asked["read_only"])
    held = user.tokens.select_related("campaign").order_by("-created_at")
    context = {"form": form, "secret": secret, "tokens": held, "url": settings.SITE_URL}
    return render(request, "entry/tokens.html", context)
