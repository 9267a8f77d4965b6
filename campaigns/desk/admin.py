"""The list, the form and the delete page of one kind of row.

The admin's own pages save rows directly and reverse addresses that have no campaign in them, so these replace them.
Its change list (columns, search, filters, sorting and paging) is used as it is.
"""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.templatetags import admin_list
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode
from django.utils.text import capfirst

from campaigns import engine
from campaigns.authoring.kinds import Group
from campaigns.desk import bulk, history
from campaigns.desk.controls import Control, Page, Rows
from campaigns.desk.editors import Editor, Values
from campaigns.desk.forms import DeskForm
from campaigns.desk.lists import NarrowPaginator
from campaigns.desk.site import Desk, Place, desk, seat_of
from campaigns.fields import MAX_NAME
from campaigns.ids import new_id
from campaigns.refusals import Refusal

# Lines for the foot of a row's form under each heading: some text, and the address that it links to, if any.
type Notes = dict[str, list[tuple[str, str]]]
COPY = " (copy)"


class Listing(ChangeList):
    def url_for_result(self, result: Any) -> str:
        return link(result)


def link(row: Any) -> str:
    """The address of a row's form."""
    return desk.section_of(type(row)).url("change", row.campaign_id, row.id)


def copied(name: str) -> str:
    return name[: MAX_NAME - len(COPY)] + COPY


def new_row(request: HttpRequest, outline: Control, page: Page) -> HttpResponse:
    """One empty row for the `list` that the query names."""
    name = request.GET["list"]
    try:
        rows = outline.within(name.split("."))
        if not isinstance(rows, Rows):
            raise Http404
        row = rows.new_row(page, name, new_id()[:8], request.GET.get("kind", ""))
    except LookupError:
        raise Http404 from None
    return render(request, "desk/outline/new_row.html", {"row": row, "suggestions": page.suggestions})


class DeskAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    admin_site: Desk
    editor: Editor[Any, Any]
    form_class: type[DeskForm]
    icon: str
    group: Group = "Places"
    about: str
    # What else goes when a row is deleted.
    loss: str
    # What can be done to many rows at once, besides deleting them.
    changes: Sequence[bulk.Change] = ()
    # For each kind of row that one of these can belong to, the field that names it.
    belongs_to: Mapping[str, str] = {}
    # The column by which rows of another table are part of one's history, for each such table.
    journalled_with: Mapping[str, str] = {}

    actions = None
    list_per_page = 50
    paginator = NarrowPaginator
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

    def url(self, page: str, *ids: str) -> str:
        return reverse(f"desk:{self.noun}_{page}", args=ids)

    @cached_property
    def place(self) -> Place:
        within = tuple(f"desk:{url.name}" for url in self.get_urls())
        return Place(self.group, capfirst(self.editor.plural), self.icon, self.address, self.about, within)

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> DeskForm:
        return self.form_class(seat_of(request).campaign, now, data)

    def notes(self, row: Any) -> Notes:
        return {}

    def copy_of(self, row: Any) -> Values:
        """What the form of a duplicate starts with."""
        values = {name: value for name, value in self.editor.read(row).items() if name not in ("id", "key")}
        return values | ({"name": copied(values["name"])} if values.get("name") else {})

    def prepare(self, rows: Sequence[Any]) -> None:
        """Load at once whatever the columns need for a page of rows."""

    def get_urls(self) -> list[URLPattern]:
        pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {
            "list": ("", self.list_page),
            "add": ("add/", self.form_page),
            "bulk": ("bulk/", self.bulk_page),
            "change": ("<str:object_id>/", self.form_page),
            "delete": ("<str:object_id>/delete/", self.delete_page),
            "history": ("<str:object_id>/history/", self.history_page),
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
        shown = listing.result_list = list(listing.result_list)
        self.prepare(shown)
        page = Paginator(range(listing.result_count), self.list_per_page).get_page(listing.page_num)
        turns = {"previous": page.has_previous() and page.number - 1, "next": page.has_next() and page.number + 1}
        context = {
            "listing": listing,
            "headers": list(admin_list.result_headers(listing)),
            "rows": list(zip(shown, map(self.editor.title, shown), admin_list.results(listing), strict=True)),
            "page": page,
            "turns": {name: listing.get_query_string({PAGE_VAR: number}) for name, number in turns.items() if number},
        }
        return self._render(request, "list", context)

    def form_page(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        campaign = seat_of(request).campaign
        row = self.editor.find(campaign.id, object_id) if object_id else None
        now = self.editor.read(row) if row else None
        if row is None and (original := request.GET.get("copy")):
            now = self.copy_of(self.editor.find(campaign.id, original))
        form = self.form_for(request, now, request.POST if request.method == "POST" else None)
        if form.adding and not form.is_bound:
            for name in request.GET.keys() & self.belongs_to.values():
                form.suggest(name, request.GET[name].replace("\x00", ""))
        waivable = ""
        if form.is_valid():
            try:
                return self._save(request, form, row)
            except Refusal as refusal:
                form.refuse(refusal)
                waivable = refusal.code if refusal.extra.get("recourse") == "allow" else ""
        context = {"form": form, "row": row, "waivable": waivable, "notes": self._all_notes(row) if row else {}}
        return self._render(request, "form", context | {"title": self.editor.title(row) if row else ""})

    def _all_notes(self, row: Any) -> Notes:
        added = [annotate(self, row) for annotate in self.admin_site.annotators]
        notes = {heading: lines for notes in (self.notes(row), *added) for heading, lines in notes.items()}
        fields = ((each, each.belongs_to.get(self.noun)) for each in self.admin_site.sections)
        new = [(each, urlencode({field: row.key})) for each, field in fields if field and row.key]
        links = [(f"New {each.noun}", f"{each.url('add', row.campaign_id)}?{query}") for each, query in new]
        return notes | {f"Add to this {self.noun}": links}

    def _save(self, request: HttpRequest, form: DeskForm, row: Any) -> HttpResponse:
        stays = "stay" in request.POST
        if row is None:
            entries = self._send(request, f"create_{self.noun}", form.values()).entries
            made = next(each["data"]["id"] for each in entries if each["type"] == "edit")
            return self._done(request, f"The {self.noun} is made.", made if stays else "")
        if not (changes := form.changes()):
            return self._done(request, "Nothing was changed.", row.id if stays else "")
        was = {name: form.opened.get(name) for name in changes}
        self._send(request, f"edit_{self.noun}", {"id": row.id, **changes, "was": was})
        saved = self.editor.find(row.campaign_id, row.id)
        return self._done(request, f"Saved {self.editor.title(saved)}.", row.id if stays else "")

    def bulk_page(self, request: HttpRequest) -> HttpResponse:
        """The list sends the ticked rows here, to be looked over."""
        campaign_id, asked = seat_of(request).campaign_id, request.GET.get("do", "")
        ids = [each for each in dict.fromkeys(request.GET.getlist("id")) if each.isprintable()][: bulk.MOST_ROWS]
        change = next((each for each in self.changes if each.name == asked), None)
        if not ids or not asked:
            return self._done(request, f"Tick some {self.editor.plural}, and choose what to do.", level=messages.INFO)
        if change is None and asked != "delete":
            raise Http404
        form = bulk.ChangeForm(change, campaign_id, request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                verb, fields = ("edit_rows", {"fields": form.values()}) if change else ("delete_rows", {})
                told = self._send(request, verb, {"kind": self.noun, "ids": ids, **fields}).entries
                edits = (each["text"] for each in told if each["type"] == "edit")
                return self._done(request, next(edits, "Nothing was changed."))
            except Refusal as refusal:
                form.add_error(None, f"Nothing was changed. {refusal.detail}")
        rows = self.get_queryset(request).filter(id__in=ids)
        if not rows:
            raise Http404
        return self._render(
            request, "bulk", {"form": form, "change": change, "titles": list(map(self.editor.title, rows))}
        )

    def history_page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row = self.editor.find(seat_of(request).campaign_id, object_id)
        past = history.of(row, self.journalled_with, request.GET.get("p"))
        return self._render(request, "history", {"row": row, "title": self.editor.title(row), "past": past})

    def delete_page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        refused = ""
        if request.method == "POST":
            try:
                self._send(request, f"delete_{self.noun}", {"id": object_id})
                return self._done(request, f"The {self.noun} is deleted.")
            except Refusal as refusal:
                refused = refusal.detail
        row = self.editor.find(seat_of(request).campaign_id, object_id)
        return self._render(request, "delete", {"row": row, "title": self.editor.title(row), "refused": refused})

    def _send(self, request: HttpRequest, name: str, values: Values) -> engine.Result:
        """The key is the drawn page's and the values', so a double click acts once and a corrected form acts again."""
        command = {"type": name, **values}
        if waived := request.POST.getlist("allow"):
            command = {"type": "allow", "command": command, "rules": waived}
        key = hashlib.sha256(json.dumps([request.POST.get("drawn") or new_id(), command]).encode()).hexdigest()
        return engine.execute(seat_of(request), command, key)

    def _done(
        self, request: HttpRequest, message: str, row_id: str = "", level: int = messages.SUCCESS
    ) -> HttpResponse:
        # A double click leaves the first copy's message unread.
        list(messages.get_messages(request))
        messages.add_message(request, level, capfirst(message))
        campaign_id = seat_of(request).campaign_id
        return redirect(self.url("change", campaign_id, row_id) if row_id else self.url("list", campaign_id))

    def _render(self, request: HttpRequest, page: str, context: Values) -> HttpResponse:
        shared = self.admin_site.each_context(request) | {"section": self, "drawn": new_id()}
        return render(request, f"desk/{page}.html", shared | context)
