"""The group's page: lines and veils, consent, absence, and who holds which seat."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns import views
from campaigns.api import untrusted
from campaigns.group import limits, members
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from pages.access import seated

WHEN_AWAY = {
    Seat.WhenAway.FOLLOW: "Follows the party, and fights by my standing orders",
    Seat.WhenAway.LEND: "Is played by someone else, who does not get their private past",
    Seat.WhenAway.SIT_OUT: "Sits out, and rejoins the party when I am back",
}
# Each button that names a seat, with what it changes.
PRESSES: dict[str, dict[str, bool]] = {
    "away": {"is_away": True},
    "back": {"is_away": False},
    "let_play": {"is_spectator": False},
    "make_dm": {"is_dm": True},
    "no_dm": {"is_dm": False},
    "make_owner": {"is_owner": True},
    "allow_fights": {"allows_hero_fights": True},
    "forbid_fights": {"allows_hero_fights": False},
}


class Subjects(forms.CharField):
    def __init__(self, label: str, help_text: str) -> None:
        super().__init__(label=label, help_text=help_text, required=False, widget=forms.Textarea({"rows": 3}))

    def clean(self, value: Any) -> list[str]:
        subjects = [each.strip() for each in super().clean(value).splitlines() if each.strip()]
        if len(subjects) > limits.MOST or any(len(each) > limits.LONGEST for each in subjects):
            raise forms.ValidationError(f"Name up to {limits.MOST}, one to a line, in {limits.LONGEST} letters each.")
        return subjects


class LimitsForm(forms.Form):
    lines = Subjects("Your lines", "Never in the game. One to a line, such as “harm to children”.")
    veils = Subjects("Your veils", "May happen, but off stage. One to a line, such as “torture”.")


class AbsenceForm(forms.Form):
    when_away = forms.ChoiceField(label="While I am away, my hero", choices=WHEN_AWAY, widget=forms.RadioSelect)

    def __init__(self, sent: QueryDict | None, seat: Seat, seats: list[dict[str, Any]]) -> None:
        super().__init__(sent, initial={"when_away": seat.when_away, "lend_to": seat.lend_to_id})
        others = [("", "Nobody"), *((e["id"], e["name"]) for e in seats if not (e["you"] or e["is_spectator"]))]
        self.fields["lend_to"] = forms.ChoiceField(label="Who plays them, if lent", choices=others, required=False)


@never_cache
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    viewer, sent = Viewer.at(seat), request.POST
    seats, own = _seats(viewer), limits.own(seat)
    mine = LimitsForm(sent if "limits" in sent else None, initial={kind: "\n".join(own[kind]) for kind in own})
    plans = AbsenceForm(sent if "plans" in sent else None, seat, seats)
    if request.method == "POST" and not any(form.is_bound and form.errors for form in (mine, plans)):
        try:
            return _act(request, seat, mine, plans)
        except Refusal as refusal:
            messages.error(request, refusal.detail)
            return redirect("group", seat.campaign_id)
    context = {"seat": seat, "campaign": seat.campaign, "seats": seats, "mine": mine, "plans": plans}
    return render(request, "entry/group.html", context | {"group": views.read(viewer, "group")})


def _act(request: HttpRequest, seat: Seat, mine: LimitsForm, plans: AbsenceForm) -> HttpResponse:
    sent = request.POST
    if "remove" in sent:
        members.remove(seat, sent["remove"])
        if sent["remove"] in (members.OWN, seat.id):
            return redirect("home")
        messages.success(request, "They are removed, and every open invite link is withdrawn.")
    elif "strike" in sent:
        limits.strike(seat, untrusted.validate(limits.Striking, {"subject": sent["strike"]}).subject)
    elif form := next((each for each in (mine, plans) if each.is_bound), None):
        chosen = {name: value for name, value in form.cleaned_data.items() if value != ""}
        chosen |= PRESSES["away"] if sent.get("plans") == "away" else {}
        members.change(seat, seat.id, untrusted.validate(members.SeatChanges, chosen))
        messages.success(request, "Saved.")
    elif press := next((each for each in PRESSES if each in sent), None):
        members.change(seat, sent[press], members.SeatChanges.model_validate(PRESSES[press]))
        if press in ("away", "back") and (sent[press] == members.OWN or sent.get("from") == "table"):
            return redirect("table", seat.campaign_id)
    return redirect("group", seat.campaign_id)


def _seats(viewer: Viewer) -> list[dict[str, Any]]:
    party, owner = views.read(viewer, "party"), next(each.id for each in viewer.seats if each.is_owner)
    lenders = {hero: lender for seat in viewer.seats for hero, lender in seat.borrowed.items()}
    return [
        other
        | {"is_owner": other["id"] == owner}
        | {"heroes": [each["name"] for each in party["party"] if lenders.get(each["id"], each["seat"]) == other["id"]]}
        for other in party["seats"]
    ]
