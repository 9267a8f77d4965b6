"""The guided builder. Each change posts the step's form, is saved, and gets the page as it then stands."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page

from campaigns import engine, refusals
from campaigns.api import untrusted
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.advancement import UNFINISHED
from characters.drafts import keeping, reading
from characters.drafts.making import Making, may_waive
from characters.drafts.plans import DraftChanges
from characters.models import Draft
from pages.access import seated
from pages.builder import questions, steps
from pages.builder.steps import STEP_OF, STEPS, Step
from pages.heroes import onward
from world.admin.overrides import OverridesField

type Data = dict[str, Any]


class OverridesForm(forms.Form):
    numbers = OverridesField(label="Overrides")


def address(making: Making, step: str) -> str:
    return f"{reverse('builder', args=[making.viewer.campaign.id])}?draft={making.draft.id}&step={step}"


def own_draft(request: HttpRequest, seat: Seat, *, guided: bool) -> Making:
    """The one that the address names, or else the seat's latest of this kind, or else an unsaved one."""
    if named := request.GET.get("draft"):
        making = keeping.find(seat, named)
        if making.draft.seat_id != seat.id:
            raise refusals.not_found("draft")
        return making
    viewer = Viewer.at(seat)
    drafts = (Making(viewer, draft) for draft in keeping.open_to(seat).filter(seat=seat).reverse())
    return next((each for each in drafts if each.plan.guided == guided), Making(viewer, Draft(id="", seat=seat)))


@never_cache
@gzip_page
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    making = own_draft(request, seat, guided=True)
    if making.finished:
        return redirect("table", seat.campaign_id)
    wanted = request.GET.get("step", "")
    if request.method != "POST":
        return _draw(request, seat, making, wanted)
    overrides = OverridesForm(request.POST) if "numbers-number" in request.POST else None
    try:
        with transaction.atomic():
            making = _save(seat, making, request.POST, overrides)
        if "act" in request.POST:
            return _act(seat, making, request.POST["act"], wanted)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return _draw(request, seat, making, wanted, overrides)
    if request.headers.get("X-Live"):
        return _draw(request, seat, making, wanted)
    go = request.POST.get("go", wanted)
    return redirect(address(making, (_step(making, wanted, 1) if go == "next" else _step(making, go)).name))


def _save(seat: Seat, making: Making, sent: QueryDict, overrides: OverridesForm | None) -> Making:
    changes = steps.changes(making, sent)
    if overrides:
        if not overrides.is_valid():
            raise refusals.malformed("An override could not be saved. See the row below.")
        changes["overrides"] = making.plan.overrides.model_dump() | overrides.cleaned_data
    making = keeping.change(seat, making.draft.id or keeping.start(seat).id, untrusted.validate(DraftChanges, changes))
    if foregone := questions.foregone(making.questions):
        return keeping.change(seat, making.draft.id, DraftChanges.model_validate({"answers": foregone}))
    return making


def _act(seat: Seat, making: Making, act: str, step: str) -> HttpResponse:
    draft_id = making.draft.id
    match act:
        case "choose":
            making = keeping.choose_for_me(seat, draft_id, _step(making, step).parts)
        case "choose-all":
            making, step = keeping.choose_for_me(seat, draft_id), "review"
        case "roll":
            making = keeping.roll(seat, draft_id)
        case "ask":
            making = keeping.ask(seat, draft_id)
        case "waive":
            making = keeping.waive(seat, draft_id, {*making.draft.waived, *(each.rule for each in making.breaches)})
        case "discard":
            keeping.discard(seat, draft_id)
            return redirect("builder", seat.campaign_id)
        case "finish":
            engine.execute(seat, {"type": "create_hero", "draft": draft_id})
            return onward(seat)
    return redirect(address(making, _step(making, step).name))


def _step(making: Making, name: str, onwards: int = 0) -> Step:
    """The step of that name, or one so far after it. Until there is a class, there is only the first."""
    own = steps.of(making) if making.build else [STEPS[0]]
    order = [step.name for step in STEPS]
    start = (order.index(name) if name in order else 0) + onwards
    return next((step for step in own if step.name in order[start:]), own[-1])


def _draw(
    request: HttpRequest, seat: Seat, making: Making, name: str, overrides: OverridesForm | None = None
) -> HttpResponse:
    draft, step, own = reading.brief(seat, making), _step(making, name), steps.of(making)
    problems = [each | {"at": STEP_OF.get(each["step"], STEPS[-1])} for each in draft["problems"]]
    open_steps = {each["at"] for each in problems if not each["waived"]}
    asked = [reading.question(each, making.library) for each in making.questions if each.step in step.parts]
    ids = {each["id"] for each in asked}
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "draft": draft,
        "sheet": draft["sheet"],
        "here": address(making, step.name),
        "guided": making.plan.guided,
        "step": step,
        "steps": [(each, bool(making.build and each.parts) and each not in open_steps) for each in own],
        "previous": own[own.index(step) - 1] if step != own[0] else None,
        "questions": [questions.drawn(each, problems) for each in asked],
        "loose": [each for each in problems if each["where"] not in ids and _shown_at(step, each, making)],
        "left": sum(each["at"] == step and each["rule"] == UNFINISHED and not each["waived"] for each in problems),
        "name_taken": next((each["detail"] for each in problems if each["rule"] == "name-taken"), ""),
    }
    return render(request, "builder/guided.html", context | _of_step(seat, making, step, problems, overrides))


def _shown_at(step: Step, problem: Data, making: Making) -> bool:
    """Multiclassing is judged by scores, so it is not faulted before there are any, and is faulted beside them too."""
    if problem["rule"] == "multiclass-prerequisite":
        return step.name in ("class", "abilities") and bool(making.build and making.build.abilities)
    return bool(problem["at"] == step and problem["waivable"] and problem["rule"] != UNFINISHED)


def _of_step(seat: Seat, making: Making, step: Step, problems: list[Data], overrides: OverridesForm | None) -> Data:
    if making.build is None or making.sheet is None:
        return {}
    match step.name:
        case "class":
            return {"levels": steps.levels(making.build)}
        case "abilities":
            return {"scores": steps.abilities(making.build)}
        case "review":
            rows = OverridesField.rows_of(making.plan.overrides.model_dump(exclude_defaults=True).get("numbers", {}))
            form = overrides or OverridesForm(initial={"numbers": rows})
            field = form.fields["numbers"]
            assert isinstance(field, OverridesField)
            field.offer(making.sheet)
            breaches = [each for each in problems if each["waivable"] and each["rule"] != UNFINISHED]
            return {
                "overrides": form["numbers"],
                "to_do": [each for each in problems if each not in breaches and not each["waived"]],
                "breaches": breaches,
                "needs_waiver": bool(making.breaches),
                "may_waive": may_waive(seat),
                "judge": "the DM" if any(each.is_dm for each in making.viewer.seats) else "the campaign's owner",
            }
    return {}
