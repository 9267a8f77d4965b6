"""The settings of the whole site, for its owner."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import refusals
from pages.access import refused
from pages.models import Site


class SiteForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Site
        fields = ["open_signup"]


@login_required
def page(request: HttpRequest) -> HttpResponse:
    site = Site.load()
    if site.owner_id != request.user.pk:
        return refused(request, refusals.forbidden("This page is for the site's owner."))
    form = SiteForm(request.POST if request.method == "POST" else None, instance=site)
    if form.is_valid():
        form.save()
        messages.success(request, "Sign-up is open to anyone." if site.open_signup else "Sign-up is by invite.")
        return redirect("site_settings")
    return render(request, "entry/site_settings.html", {"form": form, "accounts": User.objects.order_by("username")})
