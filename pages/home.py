"""The front page: your campaigns, and the way to a new one."""

from pathlib import PurePath
from typing import Any

from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import awaiting, refusals, seating
from campaigns.fields import MAX_NAME
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from characters.models import Character
from llm import calls
from packs import bundled, reading
from packs.documents import MAX_BYTES
from packs.export import returning
from pages import hosting
from pages.access import account
from pages.models import PasswordReset, Site
from pages.submissions import acts_once

# Who is the game master, by the button that starts a campaign.
ROLES = {"run": Campaign.GameMaster.HUMAN, "assist": Campaign.GameMaster.ASSISTED, "play": Campaign.GameMaster.AI}
FIRST_ROOM = {"key": "start", "name": "Where it begins"}


@never_cache
def page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request) if request.user.is_authenticated else redirect_to_login(request.path)
    if request.user.is_authenticated:
        return _home(request)
    return render(request, "entry/welcome.html", {"site": Site.load(), "program": hosting.program()})


def _home(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    context |= {"campaigns": _campaigns(account(request)), "adventures": bundled.adventures()}
    context["has_model"] = calls.configured()
    context["resets"] = PasswordReset.lately().filter(user=account(request))
    return render(request, "entry/home.html", context, status=status)


def _campaigns(user: User) -> list[dict[str, Any]]:
    seats = user.seats.select_related("campaign").order_by("-joined_at")
    own = Character.objects.filter(id__in=[each for seat in seats for each in seat.characters])
    names = dict(own.values_list("id", "name"))
    waits = awaiting.on(seats)
    return [
        {
            "id": seat.campaign_id,
            "name": seat.campaign.name,
            "since": seat.campaign.created_at,
            "rehearsal": seat.campaign.rehearsal,
            "is_dm": seat.is_dm,
            "manages": seat.manages,
            "heroes": [names[each] for each in seat.characters if each in names],
            "unread": seat.last_seq - seat.read_seq,
            "wait": waits[seat.id][0] if seat.id in waits else None,
            "paused": bool(seat.campaign.paused_at),
        }
        for seat in sorted(seats, key=lambda seat: seat.id not in waits)
    ]


@acts_once
def _start(request: HttpRequest) -> HttpResponse:
    upload, role = request.FILES.get("pack"), request.POST.get("role")
    file = (upload.name or "") if upload else ""
    try:
        if role is None or role not in ROLES:
            raise refusals.malformed("Choose whether to run the adventure or to play in it.")
        if isinstance(upload, UploadedFile):
            pack = returning.read(upload.read(MAX_BYTES + 1), file)
        elif "adventure" in request.POST:
            pack = bundled.load(request.POST["adventure"])
        elif "title" in request.POST:
            title = " ".join(request.POST["title"].split()) or None
            pack = reading.read({"format": 1, "title": title, "rooms": [FIRST_ROOM]}, "The new campaign")
        else:
            raise refusals.malformed("Choose an adventure, or a file that holds one.")
        name = pack.title or PurePath(file).stem[:MAX_NAME].strip() or "A new campaign"
        with transaction.atomic():
            seat = returning.start_campaign(account(request), name, pack, dm=role != "play", gm=ROLES[role])
            seating.invite(seat)
    except Refusal as refusal:
        problems = refusal.extra.get("problems") or [{"detail": refusal.detail}]
        return _home(request, refusal.status, file=file, problems=problems)
    if "title" in request.POST and seat.is_dm:
        return redirect("desk:index", seat.campaign_id)
    return redirect("invites" if seat.is_dm else "heroes", seat.campaign_id)
