"""Every call that a campaign made to the model. Prompts hold secrets, so this is a page of the DM's desk."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.desk.site import Place, desk, seat_of
from llm import caps, usage
from llm.models import ModelCall, Outcome, Role

PAGE = 20
SHOWN = {"answered": Q(outcome=Outcome.ANSWERED), "failed": usage.FAILED}


@desk.dm_view
def page(request: HttpRequest) -> HttpResponse:
    campaign = seat_of(request).campaign
    asked = {name: request.GET.get(name, "").replace("\x00", "").strip() for name in ("q", "role", "outcome")}
    found = ModelCall.objects.filter(SHOWN.get(asked["outcome"], Q()), campaign=campaign)
    if asked["role"] in Role.values:
        found = found.filter(role=asked["role"])
    if asked["q"]:
        found = found.filter(Q(prompt__icontains=asked["q"]) | Q(answer__icontains=asked["q"]))
    context = {
        "asked": asked,
        "filtered": any(asked.values()),
        "roles": Role.choices,
        "totals": usage.by_role(found),
        "cap": caps.cap_of(campaign),
        "page": Paginator(found.order_by("-id"), PAGE).get_page(request.GET.get("p")),
    }
    return render(request, "desk/calls.html", desk.each_context(request) | context)


ABOUT = "What it was asked, what it answered, and what that cost."
desk.places.append(Place("Campaign", "The model’s calls", "sparkles", "model_calls", ABOUT))
