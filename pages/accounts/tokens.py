"""The page of an account's API tokens."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import tokens
from campaigns.fields import MAX_NAME
from campaigns.ids import could_name_a_row
from pages.access import account
from pages.submissions import acts_once


class TokenForm(forms.Form):
    label = forms.CharField(label="What it is for", max_length=MAX_NAME, required=False)


@never_cache
@login_required
@acts_once
def page(request: HttpRequest) -> HttpResponse:
    user = account(request)
    if "revoke" in request.POST:
        if could_name_a_row(request.POST["revoke"]) and user.tokens.filter(id=request.POST["revoke"]).delete()[0]:
            messages.success(request, "The token is revoked.")
        return redirect("tokens")
    form, secret = TokenForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        # Answered without a redirect, which would mean storing the secret until the next page.
        form, secret = TokenForm(), tokens.issue(user, form.cleaned_data["label"])
    context = {"form": form, "secret": secret, "tokens": user.tokens.order_by("-created_at"), "url": settings.SITE_URL}
    return render(request, "entry/tokens.html", context)
