"""Heroes in the making: a player's own drafts, and for whoever may waive a rule, everyone's."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.drafts import keeping, reading
from characters.drafts.making import Making, may_waive
from pages.access import seated


@never_cache
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method == "POST":
        rules = request.POST.getlist("offered" if "all" in request.POST else "rule")
        try:
            keeping.waive(seat, request.POST.get("draft", ""), rules)
            messages.success(request, "Saved.")
        except Refusal as refusal:
            messages.error(
                request, "That draft has changed. Look it over again." if refusal.status != 403 else refusal.detail
            )
        return redirect("drafts", seat.campaign_id)
    viewer = Viewer.at(seat)
    makings = [Making(viewer, draft) for draft in keeping.open_to(seat).order_by("-asking", "created_at")]
    drafts = [_with_rules(reading.brief(seat, making)) for making in makings if making.build]
    context = {"seat": seat, "campaign": seat.campaign, "drafts": drafts, "may_waive": may_waive(seat)}
    return render(request, "builder/drafts.html", context)


def _with_rules(draft: dict[str, Any]) -> dict[str, Any]:
    """Each rule once, with all the ways in which it is broken."""
    rules: dict[str, list[str]] = {}
    for problem in draft["problems"]:
        if problem["waivable"]:
            rules.setdefault(problem["rule"], []).append(problem["detail"])
    for rule in draft["waived"]:
        rules.setdefault(rule, ["It is not broken at present."])
    return draft | {"rules": list(rules.items())}
