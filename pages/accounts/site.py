"""The settings of the whole site, for its owner."""

from collections.abc import Callable
from functools import wraps

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import refusals
from pages.access import refused
from pages.models import Site


class SiteForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Site
        fields = ["open_signup"]


def owners(page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @login_required
    @wraps(page)
    def view(request: HttpRequest, **address: int) -> HttpResponse:
        if Site.load().owner_id != request.user.pk:
            return refused(request, refusals.forbidden("This page is for the site's owner."))
        return page(request, **address)

    return view


@owners
def page(request: HttpRequest) -> HttpResponse:
    site = Site.load()
    form = SiteForm(request.POST if request.method == "POST" else None, instance=site)
    if form.is_valid():
        form.save()
        messages.success(request, "Sign-up is open to anyone." if site.open_signup else "Sign-up is by invite.")
        return redirect("site_settings")
    return render(request, "entry/site_settings.html", {"form": form})
