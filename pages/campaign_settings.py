"""A campaign's settings and seats. An owner who plays reads this page too, so it holds no secret."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns import engine, seating, views
from campaigns.models import Campaign, Seat
from campaigns.viewers import Viewer
from llm import calls
from pages.access import managing


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Campaign
        fields = ["name", "dice", "gm", "levelling", "romance", "decision_seconds"]
        widgets = {"dice": forms.RadioSelect, "gm": forms.RadioSelect, "levelling": forms.RadioSelect}
        help_texts = {
            "romance": "Ask everyone first. Heroes may then court NPCs, between adults only and in chaste words.",
            "decision_seconds": "How long a forced roll or a reaction waits for its player before play goes on.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Changes are judged against what the page showed, so an old page does not undo someone else's.
        for field in self.fields.values():
            field.show_hidden_initial = True
        if not calls.configured():
            self.fields["gm"].help_text = "This site has no model, so the rules and plain narration stand in for one."

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


@managing
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    if "take_dm_seat" in request.POST:
        seating.take_dm_seat(seat)
        messages.success(request, "You are the DM, and the table has been told.")
        return redirect("campaign_settings", seat.campaign_id)
    sent = request.POST if request.method == "POST" else None
    form = SettingsForm(sent, instance=Campaign.objects.get(id=seat.campaign_id))
    if form.is_valid():
        changed = _change(seat, {name: form.cleaned_data[name] for name in form.changed_data})
        messages.success(request, "Saved, and the table has been told." if changed else "Saved.")
        return redirect("campaign_settings", seat.campaign_id)
    context = {"seat": seat, "campaign": seat.campaign, "form": form, "seats": _seats(seat)}
    return render(request, "entry/campaign_settings.html", context)


@transaction.atomic
def _change(seat: Seat, values: dict[str, Any]) -> bool:
    campaign = engine.lock(seat.campaign_id)
    changes = {name: value for name, value in values.items() if getattr(campaign, name) != value}
    if changes:
        Campaign.objects.filter(id=campaign.id).update(**changes)
        told = " ".join(_sentence(name, value) for name, value in changes.items())
        text = f"{seat.user.username} changes the settings. {told}"
        engine.execute_as_server(campaign.id, {"type": "note", "text": text})
    return bool(changes)


def _sentence(name: str, value: Any) -> str:
    match name:
        case "name":
            return f"The campaign is now called “{value}”."
        case "dice":
            return f"{Campaign.Dice(value).label}."
        case "gm":
            return f"{Campaign.GameMaster(value).label}."
        case "levelling":
            return f"{Campaign.Levelling(value).label}."
        case "romance":
            return "Romance is now part of the game." if value else "Romance is no longer part of the game."
        case _:
            return f"A decision waits {value} second{'' if value == 1 else 's'}."


def _seats(seat: Seat) -> list[dict[str, Any]]:
    party = views.read(Viewer.at(seat), "party")
    owner = seat.campaign.seats.filter(user_id=seat.campaign.owner_id).values_list("id", flat=True).first()
    return [
        {
            **other,
            "is_owner": other["id"] == owner,
            "heroes": [h["name"] for h in party["party"] if h["seat"] == other["id"]],
        }
        for other in party["seats"]
    ]
