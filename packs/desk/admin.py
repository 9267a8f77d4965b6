"""A section of the desk for each authored kind."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db.models import Field, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.text import Truncator, capfirst

from campaigns.authoring.kinds import KINDS, Kind
from campaigns.authoring.parts import nouns_of
from campaigns.desk import controls
from campaigns.desk.admin import DeskAdmin, Notes, link
from campaigns.desk.editors import Values
from campaigns.desk.outlines import outline
from campaigns.desk.site import desk, seat_of
from campaigns.desk.spec_forms import SpecForm
from campaigns.models import AuthoredRow
from campaigns.viewers import Viewer
from packs.desk.editing import EDITORS, Authored
from packs.desk.names import LONGEST_LABEL, Names
from packs.desk.referrers import referring_to
from world.admin.characters import RoomFilter

MOST_COLUMNS = 3
MOST_NOTES = 50


class ByRoom(RoomFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(spec__room=self.value()) if self.value() in dict(self.lookup_choices) else queryset


class AuthoredAdmin(DeskAdmin):
    editor: Authored
    loss = "Whatever play has made of it goes too. It cannot be deleted while something else names it."
    search_fields = ("key",)

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> SpecForm:
        campaign = seat_of(request).campaign
        return SpecForm(self.editor.kind, Names(campaign.id, "" if now else self.noun), campaign, now, data)

    def form_page(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        """With `list` in its query, the page is one empty row for that list."""
        if "list" not in request.GET:
            return super().form_page(request, object_id)
        form = self.form_for(request, {"id": object_id} if object_id else None, None)
        return render(
            request, "desk/outline/new_row.html", form.new_row(request.GET["list"], request.GET.get("kind", ""))
        )

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        for word in search_term.split():
            queryset = queryset.filter(spec__icontains=word)
        return queryset, False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        related = [column.name for column in self.editor.kind.state_columns if column.related_model]
        rows = super().get_queryset(request)
        return rows.select_related(*related) if related else rows

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        """What it is called, what it belongs to, how long its lists are, and how it stands in play."""
        kind, names = self.editor.kind, Names(seat_of(request).campaign_id)
        fields = outline(kind.spec).fields
        owners = [name for name, each in fields.items() if isinstance(each, controls.Reference)]
        counted = [name for name, each in fields.items() if type(each) is controls.Rows]
        chosen = [name for name, each in fields.items() if type(each) is controls.Choice]
        written = [_written(name, fields[name], names) for name in (*owners[:2], *chosen[:1], *counted[:1])]
        short = [each for each in kind.state_columns if each.get_internal_type() not in ("JSONField", "ArrayField")]
        state = [_column(each.name, capfirst(each.verbose_name), _state(each)) for each in short[:1]]
        first = _column("name", fields[kind.called_by].label, kind.title, f"spec__{kind.called_by}")
        return [first, *written[: MOST_COLUMNS - len(state)], *state]

    def notes(self, row: AuthoredRow) -> Notes:
        kind = self.editor.kind
        state = [f"{capfirst(each.verbose_name)}: {_state(each)(row)}" for each in kind.state_columns]
        own = kind.written(row).notes(Viewer(row.campaign, None), row)
        lines = {"In play": state} if own is None else own
        return {heading: [(line, "") for line in each] for heading, each in lines.items()}


def named_by(section: DeskAdmin, row: Any) -> Notes:
    found = referring_to(Names(row.campaign_id), section.noun, row.key) if getattr(row, "key", "") else ()
    return {"Named by": [(f"{kind.noun}: {kind.title(each)}", link(each)) for kind, each in found][:MOST_NOTES]}


def _column(name: str, label: Any, show: Callable[[Any], str], ordering: str | None = None) -> Any:
    def column(row: AuthoredRow) -> str:
        return show(row)

    column.__name__ = name
    return admin.display(description=label, ordering=ordering)(column)


def _written(name: str, control: controls.Control, names: Names) -> Any:
    labels: dict[Any, str] = control.options if isinstance(control, controls.Choice) else {}
    if isinstance(control, controls.Reference):
        labels = dict(names.options(control.noun))

    def show(row: AuthoredRow) -> str:
        value = row.spec.get(name, control.default)
        return str(len(value or ())) if isinstance(control, controls.Rows) else labels.get(value, value or "")

    return _column(name, control.label, show, None if isinstance(control, controls.Rows) else f"spec__{name}")


def _state(column: "Field[Any, Any]") -> Callable[[AuthoredRow], str]:
    def show(row: AuthoredRow) -> str:
        value = getattr(row, column.name)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list | dict):
            return str(len(value) or "none")
        return (
            "none"
            if value in (None, "")
            else Truncator(dict(column.flatchoices).get(value, value)).chars(LONGEST_LABEL)
        )

    return show


def _register(editor: Authored, kind: Kind) -> None:
    filters = (ByRoom,) if nouns_of(kind.spec).get("room") else ()
    about = {"about": outline(kind.spec).help, "icon": kind.icon, "group": kind.group}
    desk.register(kind.model, AuthoredAdmin, editor=editor, list_filter=filters, **about)


for each in EDITORS:
    _register(each, KINDS[each.noun])

desk.annotators.append(named_by)
