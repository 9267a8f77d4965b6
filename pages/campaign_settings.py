"""A campaign's settings. An owner who plays reads this page too, so it holds no secret."""

from typing import Any, cast

from django import forms
from django.contrib import messages
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from campaigns import pace, preferences
from campaigns.fields import MAX_PROSE
from campaigns.models import Campaign, Seat
from campaigns.refusals import Refusal
from llm import calls, setup, usage
from pages.access import managing
from pages.folds import folded

GAME_MASTERS = {
    Campaign.GameMaster.HUMAN: "The DM rules on whatever players type, and speaks for everyone. A model only narrates.",
    Campaign.GameMaster.ASSISTED: "It proposes rulings and what happens next, and the DM approves or rejects each.",
    Campaign.GameMaster.AI: "It reads what players type, speaks for everyone and moves the story on. No DM is needed.",
}
FOLDS = {
    "Dice and time limits": ("dice", "turn_seconds", "decision_seconds"),
    "Levels, death and romance": ("levelling", "hero_deaths", "romance"),
    "Premise and house rules": ("premise", "house_rules"),
    "The game master and the model": ("gm", "tone", "prose", "token_cap"),
}


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Campaign
        fields = ["name", "premise", "gm", "pace", "dice", "turn_seconds", "decision_seconds", "levelling"]
        fields += ["hero_deaths", "romance", "tone", "prose", "house_rules", "token_cap"]
        widgets: dict[str, Any] = dict.fromkeys(["dice", "gm", "pace", "levelling", "prose"], forms.RadioSelect)
        widgets |= {name: forms.Textarea({"rows": 3}) for name in ("premise", "house_rules")}
        help_texts = {
            "premise": "What the players are told when they are invited.",
            "pace": "By post, a turn waits a day, a reaction four hours, and the server rolls. Change these below.",
            "turn_seconds": "When it runs out, the hero's standing orders play the turn.",
            "hero_deaths": "Otherwise heroes and their companions are knocked out, and never killed.",
            "romance": "Ask everyone first. Heroes may then court NPCs, between adults only and in chaste words.",
            "decision_seconds": "How long a forced roll or a reaction waits for its player before play goes on.",
            "tone": "How the model should tell it, such as “wry and cosy” or “grim, but no gore”.",
            "house_rules": "Everyone reads these. They guide the model's rulings and words, and change no number.",
            "token_cap": "At the cap, play goes on without the model, and 0 keeps it out altogether.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, lengths in (("turn_seconds", (0, *pace.TURN_LENGTHS)), ("decision_seconds", pace.DECISION_LENGTHS)):
            self.fields[name].widget = forms.Select(choices=pace.choices(lengths, getattr(self.instance, name)))
        # Changes are judged against what the page showed, so an old page does not undo someone else's.
        for field in self.fields.values():
            field.show_hidden_initial = True
        cast(forms.ChoiceField, self.fields["gm"]).choices = [
            (mode.value, format_html('<span>{} <span class="helptext">{}</span></span>', mode.label, meaning))
            for mode, meaning in GAME_MASTERS.items()
        ]
        if not calls.configured():
            self.fields["gm"].help_text = "This site has no model, so the rules and plain narration stand in for one."
        elif not self.instance.seats.filter(is_dm=True).exists():
            self.fields["gm"].help_text = "This table has no DM, so under the first choice nobody rules on free text."
        if (highest := setup.current().highest_cap) is not None:
            self.fields["token_cap"].help_text += f" Empty is the site's highest, {highest:,}."

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean_tone(self) -> str:
        return " ".join(self.cleaned_data["tone"].split())

    def clean_premise(self) -> str:
        premise = "\n".join(self.cleaned_data["premise"].splitlines())
        MaxLengthValidator(MAX_PROSE)(premise)
        return premise

    def clean_house_rules(self) -> str:
        return "\n".join(self.cleaned_data["house_rules"].splitlines())

    def clean_token_cap(self) -> int | None:
        cap: int | None = self.cleaned_data["token_cap"]
        try:
            # One that the site has since undercut may stay, since the lower applies.
            preferences.check_cap(cap if "token_cap" in self.changed_data else None)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None
        return cap


@managing
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = SettingsForm(sent, instance=Campaign.objects.get(id=seat.campaign_id))
    if form.is_valid():
        changed = preferences.change(seat, {name: form.cleaned_data[name] for name in form.changed_data})
        messages.success(request, "Saved, and the table has been told." if changed else "Saved.")
        return redirect("campaign_settings", seat.campaign_id)
    context: dict[str, Any] = {"seat": seat, "campaign": seat.campaign, "form": form, **folded(form, FOLDS)}
    context |= {"usage": usage.of(seat.campaign), "has_model": calls.configured()}
    return render(request, "entry/campaign_settings.html", context)
