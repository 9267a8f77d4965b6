"""The list, the form and the delete page of one kind of row.

The admin's own pages save rows directly and reverse addresses that have no campaign in them, so these replace them.
Its change list (columns, search, filters, sorting and paging) is used as it is.
"""

import hashlib
import json
from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.templatetags import admin_list
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst

from campaigns import engine
from campaigns.authoring.kinds import Group
from campaigns.desk.editors import Editor, Values
from campaigns.desk.forms import DeskForm
from campaigns.desk.site import Desk, Place, desk, seat_of
from campaigns.ids import new_id
from campaigns.refusals import Refusal

# Lines for the foot of a row's form under each heading: some text, and the address that it links to, if any.
type Notes = dict[str, list[tuple[str, str]]]


class Listing(ChangeList):
    def url_for_result(self, result: Any) -> str:
        return link(result)


def link(row: Any) -> str:
    """The address of a row's form."""
    section = next(each for each in desk.sections if each.model is type(row))
    return reverse(f"desk:{section.noun}_change", args=[row.campaign_id, row.id])


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    admin_site: Desk
    editor: Editor[Any, Any]
    form_class: type[DeskForm]
    icon: str
    group: Group = "Places"
    about: str
    # What else goes when a row is deleted.
    loss: str

    actions = None
    list_per_page = 50
    preserve_filters = False
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    @property
    def noun(self) -> str:
        return self.editor.noun

    @property
    def address(self) -> str:
        """The name of its list's URL."""
        return f"desk:{self.noun}_list"

    @cached_property
    def place(self) -> Place:
        within = tuple(f"desk:{url.name}" for url in self.get_urls())
        return Place(self.group, capfirst(self.editor.plural), self.icon, self.address, self.about, within)

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> DeskForm:
        return self.form_class(seat_of(request).campaign, now, data)

    def notes(self, row: Any) -> Notes:
        return {}

    def get_urls(self) -> list[URLPattern]:
        pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {
            "list": ("", self.list_page),
            "add": ("add/", self.form_page),
            "change": ("<str:object_id>/", self.form_page),
            "delete": ("<str:object_id>/delete/", self.delete_page),
        }
        return [
            path(f"{self.editor.plural}/{route}", self.admin_site.dm_view(page), name=f"{self.noun}_{name}")
            for name, (route, page) in pages.items()
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return self.editor.rows().filter(campaign=seat_of(request).campaign_id)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return Listing

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """Only the filters on the page, never a lookup typed into the address."""
        return any(lookup == getattr(each, "parameter_name", None) for each in self.list_filter)

    def list_page(self, request: HttpRequest) -> HttpResponse:
        if "\x00" in request.GET.get("q", ""):
            return redirect(request.path)
        try:
            listing = self.get_changelist_instance(request)
        except IncorrectLookupParameters:
            return redirect(request.path)
        listing.formset = None
        page = listing.paginator.get_page(listing.page_num)
        turns = {"previous": page.has_previous() and page.number - 1, "next": page.has_next() and page.number + 1}
        context = {
            "listing": listing,
            "headers": list(admin_list.result_headers(listing)),
            "rows": list(admin_list.results(listing)),
            "page": page,
            "turns": {name: listing.get_query_string({PAGE_VAR: number}) for name, number in turns.items() if number},
        }
        return self._render(request, "list", context)

    def form_page(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        campaign = seat_of(request).campaign
        row = self.editor.find(campaign.id, object_id) if object_id else None
        now = self.editor.read(row) if row else None
        form = self.form_for(request, now, request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                return self._save(request, form, row)
            except Refusal as refusal:
                form.refuse(refusal)
        context = {"form": form, "row": row, "notes": self._all_notes(row) if row else {}}
        return self._render(request, "form", context | {"title": self.editor.title(row) if row else ""})

    def _all_notes(self, row: Any) -> Notes:
        added = [annotate(self, row) for annotate in self.admin_site.annotators]
        return {heading: lines for notes in (self.notes(row), *added) for heading, lines in notes.items()}

    def _save(self, request: HttpRequest, form: DeskForm, row: Any) -> HttpResponse:
        if row is None:
            self._send(request, "create", form.values())
            return self._done(request, f"The {self.noun} is made.")
        if not (changes := form.changes()):
            return self._done(request, "Nothing was changed.")
        self._send(request, "edit", {"id": row.id, **changes, "was": {name: form.opened.get(name) for name in changes}})
        return self._done(request, f"Saved {self.editor.title(row)}.")

    def delete_page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refused = ""
        if request.method == "POST":
            try:
                self._send(request, "delete", {"id": object_id})
                return self._done(request, f"The {self.noun} is deleted.")
            except Refusal as refusal:
                refused = refusal.detail
        row = self.editor.find(seat_of(request).campaign_id, object_id)
        return self._render(request, "delete", {"row": row, "title": self.editor.title(row), "refused": refused})

    def _send(self, request: HttpRequest, verb: str, values: Values) -> None:
        """The key is the drawn page's and the values', so a double click acts once and a corrected form acts again."""
        command = {"type": f"{verb}_{self.noun}", **values}
        key = hashlib.sha256(json.dumps([request.POST.get("drawn") or new_id(), command]).encode()).hexdigest()
        engine.execute(seat_of(request), command, key)

    def _done(self, request: HttpRequest, message: str) -> HttpResponse:
        # A double click leaves the first copy's message unread.
        list(messages.get_messages(request))
        messages.success(request, capfirst(message))
        return redirect(self.address, seat_of(request).campaign_id)

    def _render(self, request: HttpRequest, page: str, context: Values) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"section": self, "drawn": new_id()}
        return render(request, f"desk/{page}.html", shared | context)
