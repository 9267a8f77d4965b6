"""The pages on which adventures are written and added, and an NPC is asked for."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.cache import never_cache

from campaigns import engine, refusals
from campaigns.fields import MAX_LINE
from campaigns.models import Seat
from campaigns.refusals import Refusal
from llm import calls
from llm.author import manuscripts, sequels
from llm.author.adventure.shapes import LONGEST_PREMISE, Order
from packs import bundled, reading
from packs.documents import MAX_BYTES, Document
from pages.access import account, managing
from pages.home import ROLES
from pages.submissions import acts_once
from rules.adventures import MOST_HEROES, SCOPES
from rules.builds import MAX_LEVEL
from world.models import Room

LENGTHS = [(name, f"{name.capitalize()}: {scope.rooms} places") for name, scope in SCOPES.items()]


class SequelForm(forms.Form):
    premise = forms.CharField(
        label="What is it about?",
        max_length=LONGEST_PREMISE,
        widget=forms.Textarea({"rows": 2, "placeholder": "The lighthouse has started signalling inland."}),
    )
    length = forms.ChoiceField(choices=LENGTHS)


class OrderForm(SequelForm):
    level = forms.IntegerField(label="Heroes' level", min_value=1, max_value=MAX_LEVEL, initial=1)
    heroes = forms.IntegerField(label="Party size", min_value=1, max_value=MOST_HEROES, initial=4)


def _cleaned(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise refusals.malformed(f"{form[name].label.rstrip('?')}: {errors[0]}")
    return form.cleaned_data


@never_cache
@login_required
@acts_once
def writing(request: HttpRequest) -> HttpResponse:
    """The latest adventure that this account has ordered, however far it has got."""
    user, status, problem = account(request), 200, ""
    last = manuscripts.own(user).first()
    if request.method == "POST":
        try:
            if "stop" in request.POST:
                manuscripts.stop(manuscripts.find(user, request.POST["stop"]))
            elif (role := request.POST.get("role", "")) in ROLES:
                manuscripts.start(user, Order(**_cleaned(OrderForm(request.POST))), dm=role != "play", gm=ROLES[role])
            else:
                raise refusals.malformed("Choose whether to run the adventure or to play in it.")
            return redirect("writing")
        except Refusal as refusal:
            status, problem = refusal.status, refusal.detail
    again = request.POST.dict() if problem else last.brief if last and last.status == last.Status.REFUSED else None
    context = {"manuscript": last and manuscripts.progress(last), "dm": last and last.dm, "problem": problem}
    context |= {"offered": manuscripts.offered(), "again": again}
    return render(request, "authoring/writing.html", context, status=status)


@never_cache
@managing
@acts_once
def adventures(request: HttpRequest, seat: Seat) -> HttpResponse:
    sequels.check_chooser(seat)
    status, problems = 200, list[dict[str, str]]()
    if request.method == "POST":
        try:
            _act(request, seat)
            return redirect("adventures", seat.campaign_id)
        except Refusal as refusal:
            status = refusal.status
            problems = (refusal.code == "bad_pack" and refusal.extra.get("problems")) or [{"detail": refusal.detail}]
    last, own_idea = sequels.latest(seat.campaign_id), SequelForm(initial={"premise": request.POST.get("premise", "")})
    own_idea.fields["premise"].label = "Or an idea of your own"
    rooms = Room.objects.filter(campaign=seat.campaign_id).order_by("name").values("id", "name")
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "problems": problems,
        "has_model": calls.usable(seat.campaign),
        "offered": manuscripts.offered() and calls.usable(seat.campaign),
        "manuscript": last and manuscripts.progress(last),
        "sequel": own_idea,
        "bundled": bundled.adventures(),
        "rooms": list(rooms) if seat.is_dm else [],
        "longest_brief": MAX_LINE,
    }
    return render(request, "authoring/adventures.html", context, status=status)


def _act(request: HttpRequest, seat: Seat) -> None:
    sent = request.POST
    match sent.get("do"):
        case "offer":
            sequels.ask_for_offers(seat)
        case "write":
            sequels.write(
                seat, **_cleaned(SequelForm(sent.dict() | ({"premise": sent["offer"]} if "offer" in sent else {})))
            )
        case "stop":
            if last := sequels.latest(seat.campaign_id):
                manuscripts.stop(last)
        case "add":
            _add(request, seat)
            messages.success(request, "The adventure is added, and a new way leads to it.")
        case "npc":
            engine.execute(
                seat, {"type": "write_npc", "brief": sent.get("brief", ""), "room": sent.get("room") or None}
            )
            messages.success(request, "The author is writing. The NPC will be among your characters in a moment.")
        case _:
            raise refusals.malformed("Choose what to do.")


def _add(request: HttpRequest, seat: Seat) -> None:
    """An owner who plays may not name a room, since the refusal would tell them which rooms there are."""
    body: dict[str, Any] = {"type": "add_adventure", "heroes": "heroes" in request.POST}
    if isinstance(upload := request.FILES.get("pack"), UploadedFile):
        content = upload.read(MAX_BYTES + 1)
        # Read from the file first, so that a fault is told with its line.
        reading.read(content, upload.name or "")
        body["pack"] = Document(content).data()
    elif request.POST.get("adventure"):
        body["adventure"] = request.POST["adventure"]
    else:
        raise refusals.malformed("Choose an adventure, or a file that holds one.")
    if seat.is_dm:
        engine.execute(seat, body | {"room": request.POST.get("room") or None})
    else:
        engine.execute_as_server(seat.campaign_id, body)


urlpatterns = [
    path("writing/", writing, name="writing"),
    path("campaigns/<str:campaign_id>/adventures/", adventures, name="adventures"),
]
