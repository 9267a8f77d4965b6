"""A forgotten password, with no mail server: a link that works once.

Whoever makes a link could use it, and read what the account can. So its use is told to every table at which the
account sits, and to its holder, in a notice that cannot be dismissed.
"""

import hashlib
from datetime import timedelta

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from campaigns import engine, rates
from campaigns.refusals import Refusal
from pages.access import caller, refused
from pages.accounts.forms import NewPasswordForm
from pages.models import PasswordReset, new_code

LIFE = timedelta(hours=24)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@transaction.atomic
def link_for(user: User, made_by: str = "") -> str:
    """It replaces any earlier one, and is never shown again."""
    secret = new_code()
    PasswordReset.objects.filter(user=user, used_at=None).delete()
    PasswordReset.objects.create(digest=_digest(secret), user=user, made_by=made_by)
    return settings.SITE_URL + reverse("reset_password", args=[secret])


def _find(secret: str) -> PasswordReset:
    live = PasswordReset.objects.filter(used_at=None, created_at__gt=timezone.now() - LIFE)
    if found := live.filter(digest=_digest(secret)).select_related("user").first():
        return found
    raise _dead_link()


def _dead_link() -> Refusal:
    return Refusal("not_found", "A reset link works once, for a day. Ask the site's owner for a new one.", 404)


@transaction.atomic
def _use(reset: PasswordReset, password: str) -> None:
    if not PasswordReset.objects.filter(pk=reset.pk, used_at=None).update(used_at=timezone.now()):
        raise _dead_link()
    user = reset.user
    # Whoever had the account before may have made one.
    user.tokens.all().delete()
    get_adapter().set_password(user, password)
    note = {"type": "note", "text": f"{user.username}'s password has been reset, with {reset.source}."}
    for campaign_id in user.seats.order_by("campaign_id").values_list("campaign", flat=True):
        engine.execute_as_server(campaign_id, note)


@sensitive_post_parameters()
@never_cache
def page(request: HttpRequest, secret: str) -> HttpResponse:
    form = NewPasswordForm(request.POST if request.method == "POST" else None)
    try:
        with rates.WRONG_CODES.failures(caller(request)):
            reset = _find(secret)
        if not form.is_valid():
            return render(request, "entry/reset_password.html", {"form": form, "holder": reset.user})
        _use(reset, form.cleaned_data["password"])
    except Refusal as refusal:
        return refused(request, refusal, "This link does not work")
    response: HttpResponse = perform_login(request, reset.user, redirect_url=reverse("home"))
    return response
