"""The page on which a hero from another table is entered as written. Saving leads to the builder's review."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.gzip import gzip_page

from campaigns.api import untrusted
from campaigns.models import Seat
from campaigns.refusals import Refusal
from characters.compendium.classes import class_slugs, hero_class
from characters.compendium.origins import species, species_slugs
from characters.drafts import keeping
from characters.drafts.making import Making
from characters.drafts.plans import DraftChanges
from pages.access import seated
from pages.builder import copying
from pages.builder.guided import address, own_draft
from pages.builder.written_forms import ROWS, HeroForm
from rules.builds import MAX_LEVEL
from world.admin.overrides import OverridesField

type Rows = dict[str, forms.BaseFormSet[Any]]

MOST_ROWS = 60


@never_cache
@gzip_page
@seated
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    making = own_draft(request, seat, guided=False)
    if making.finished:
        return redirect("table", seat.campaign_id)
    if making.build and making.plan.guided:
        return redirect(address(making, "review"))
    sent = request.POST if request.method == "POST" else None
    hero, entries = copying.shown(making.plan, making.library) if sent is None else ({}, {})
    form, rows = HeroForm(sent, hero), _rows(sent, entries)
    if all([form.is_valid(), *(each.is_valid() for each in rows.values())]):
        try:
            return redirect(address(_save(seat, making, form, rows), "review"))
        except Refusal as refusal:
            where = refusal.extra.get("problems", [{}])[0].get("where")
            form.add_error(where if where in form.fields else None, refusal.detail)
    numbers = form.fields["numbers"]
    if making.sheet and isinstance(numbers, OverridesField):
        numbers.offer(making.sheet)
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "form": form,
        "sections": form.sections(),
        "rows": rows,
        "refused": sent is not None,
        "classes": [hero_class(slug).name for slug in class_slugs()],
        "species": [species(slug).name for slug in species_slugs()],
    }
    return render(request, "builder/written.html", context)


def _rows(sent: QueryDict | None, entries: dict[str, list[dict[str, Any]]]) -> Rows:
    """The first class is always there to fill in. So is one row of each other kind, for a browser with no script."""
    return {
        name: forms.formset_factory(
            row,
            extra=int(name != "classes"),
            min_num=int(name == "classes"),
            max_num=MOST_ROWS,
            absolute_max=2 * MOST_ROWS,
            validate_max=True,
            can_delete=True,
        )(sent, initial=entries.get(name), prefix=f"own-{name}", form_kwargs={"label_suffix": ""})
        for name, row in ROWS.items()
    }


@transaction.atomic
def _save(seat: Seat, making: Making, form: HeroForm, rows: Rows) -> Making:
    entries = {
        name: [row.entry() for row in each if row.cleaned_data and not row.cleaned_data.get("DELETE")]
        for name, each in rows.items()
    }
    if not 1 <= sum(each["level"] for each in entries["classes"]) <= MAX_LEVEL:
        raise Refusal("invalid", f"A hero has at least one class, and at most {MAX_LEVEL} levels in all.")
    changes = untrusted.validate(DraftChanges, copying.changes(form.cleaned_data, entries, making.library))
    return keeping.change(seat, making.draft.id or keeping.start(seat).id, changes)
