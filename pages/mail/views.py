"""An account's Email page, and the two pages that an email links to, which need no sign-in."""

from datetime import timedelta
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from campaigns import refusals
from campaigns.ids import could_name_a_row
from pages.access import account, refused
from pages.mail import sending
from pages.models import Mailbox, Site, new_code

LINK_LIFE = timedelta(days=3)
# So that nobody can use the site to pester a stranger.
MOST_ASKS_A_DAY = 5


class AddressForm(forms.Form):
    address = forms.EmailField(label="Your email address", max_length=254)
    address.widget.attrs["autocomplete"] = "email"

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address != sending.one_line(address) or '"' in address:
            raise forms.ValidationError("Enter a valid email address.")
        return address


class TrialForm(AddressForm):
    prefix = "test"


@never_cache
@login_required
def page(request: HttpRequest) -> HttpResponse:
    user, site, sent = account(request), Site.load(), request.POST
    is_owner, wanted = site.owner_id == user.pk, sent.get("do") if sending.is_set_up() else None
    form, test = AddressForm(sent if wanted == "start" else None), TrialForm(sent if wanted == "test" else None)
    test.fields["address"].label = "Send a test to"
    if sent.get("do") == "stop":
        _forget(Mailbox.objects.filter(user=user))
        messages.success(request, "Your address is forgotten, and no more email will come.")
        return redirect("email")
    if wanted == "test" and not is_owner:
        return refused(request, refusals.forbidden("Only the site's owner can test its mail server."))
    if form.is_valid() and _ask(user, form, sent.get("time_zone", "")):
        return redirect("email")
    if test.is_valid():
        _test(request, test.cleaned_data["address"])
        return redirect("email")
    context = {
        "form": form,
        "test": test,
        "box": Mailbox.objects.filter(user=user).exclude(address="").first(),
        "set_up": sending.is_set_up(),
        "site": site if is_owner else None,
        "sender": settings.MAIL_FROM,
    }
    return render(request, "entry/email.html", context)


def _ask(user: User, form: AddressForm, time_zone: str) -> bool:
    """Send the link that confirms an address. Any earlier address and its links are dropped."""
    now = timezone.now()
    with transaction.atomic():
        box = Mailbox.objects.select_for_update().get_or_create(user=user)[0]
        box.asked = [*(each for each in box.asked if now - each < timedelta(days=1)), now]
        if len(box.asked) > MOST_ASKS_A_DAY:
            form.add_error("address", "That is enough links for one day. Try again tomorrow.")
            return False
        box.address, box.confirmed, box.key = form.cleaned_data["address"], False, new_code()
        box.time_zone = time_zone if time_zone in available_timezones() else "UTC"
        box.save()
    link = f"{settings.SITE_URL}{reverse('email_confirm')}?key={box.key}"
    try:
        sending.send(box.address, "Confirm your address for Wayside", "confirm", {"name": user.username, "link": link})
    except sending.Undelivered:
        _forget(Mailbox.objects.filter(key=box.key))
        form.add_error("address", "The email could not be sent. Check the address, or tell the site's owner.")
        return False
    return True


def _test(request: HttpRequest, address: str) -> None:
    try:
        sending.send(address, "A test from Wayside", "test", {})
    except sending.Undelivered:
        messages.error(request, "The test could not be sent. The cause is below.")
    else:
        messages.success(request, f"The mail server took a message for {address}.")


def _forget(boxes: QuerySet[Mailbox]) -> None:
    boxes.update(address="", confirmed=False, key=new_code())


def _linked(request: HttpRequest) -> Mailbox | None:
    key = request.GET.get("key", "")
    found = Mailbox.objects.filter(key=key).exclude(address="").select_related("user")
    return found.first() if could_name_a_row(key) else None


@never_cache
def confirm(request: HttpRequest) -> HttpResponse:
    """It takes a press, since mail filters open every link."""
    box = _linked(request)
    if box and not box.confirmed and timezone.now() - box.asked[-1] > LINK_LIFE:
        box = None
    if box and request.method == "POST":
        box.confirmed = bool(Mailbox.objects.filter(key=box.key).update(confirmed=True))
    return render(request, "entry/email_confirm.html", {"box": box})


@csrf_exempt
@never_cache
def stop(request: HttpRequest) -> HttpResponse:
    """A mail program posts here when its own button is pressed, with no cookie. The key is the proof."""
    box = _linked(request)
    if box and request.method == "POST":
        _forget(Mailbox.objects.filter(key=box.key))
        box = None
    return render(request, "entry/email_stop.html", {"box": box})
