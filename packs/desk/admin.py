"""A section of the desk for each authored kind."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Any, cast

from django.contrib import admin
from django.db.models import Field, Func, Q, QuerySet, TextField
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import Truncator, capfirst

from campaigns.authoring.kinds import KINDS, Kind
from campaigns.authoring.parts import nouns_of
from campaigns.authoring.walking import references
from campaigns.desk import controls
from campaigns.desk.admin import DeskAdmin, Notes, link, new_row
from campaigns.desk.bulk import Change, one_of
from campaigns.desk.editors import Values
from campaigns.desk.lists import choosing
from campaigns.desk.outlines import outline
from campaigns.desk.site import desk, seat_of
from campaigns.desk.spec_forms import THIS, SpecForm
from campaigns.models import AuthoredRow
from campaigns.viewers import Viewer
from characters.models import Character
from packs.desk import diagrams  # noqa: F401
from packs.desk.editing import EDITORS, Authored
from packs.desk.names import LONGEST_LABEL, Names
from packs.desk.referrers import referring_to
from world.admin.characters import TO_A_ROOM, RoomFilter

MOST_COLUMNS = 3
MOST_NOTES = 50
YES_NO = ((True, "yes"), (False, "no"))
# What was written in a spec, without the names of its fields.
TEXTS = """jsonb_path_query_array(%(expressions)s, 'strict $.** ? (@.type() == "string")')::text"""


class ByRoom(RoomFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(spec__room=self.value()) if self.value() in dict(self.lookup_choices) else queryset


class AuthoredAdmin(DeskAdmin):
    editor: Authored
    loss = "Whatever play has made of it goes too. It cannot be deleted while something else names it."
    search_fields = ("key",)

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> SpecForm:
        campaign = seat_of(request).campaign
        names = Names(campaign.id, "" if now and "id" in now else self.noun)
        return SpecForm(self.editor.kind, names, campaign, now, data)

    def copy_of(self, row: AuthoredRow) -> Values:
        """Where the original names itself, the copy names itself."""
        values = super().copy_of(row)
        for (*steps, last), noun, key in references(self.editor.kind.written(row)):
            if (noun, key) == (self.noun, row.key):
                reduce(getitem, steps, cast(Any, values))[last] = THIS
        return values

    def form_page(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        """With `list` in its query, the page is one empty row for that list."""
        if "list" not in request.GET:
            return super().form_page(request, object_id)
        form = self.form_for(request, {"id": object_id} if object_id else None, None)
        return new_row(request, form.outline, form.page)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        queryset = queryset.alias(words=Func("spec", template=TEXTS, output_field=TextField()))
        for word in search_term.split():
            queryset = queryset.filter(words__icontains=word)
        return queryset, False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        related = [column.name for column in self.editor.kind.state_columns if column.related_model]
        rows = super().get_queryset(request)
        return rows.select_related(*related) if related else rows

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        """What it is called, what it belongs to, how long its lists are, and how it stands in play."""
        kind = self.editor.kind
        fields = outline(kind.spec).fields
        owners = [name for name in _references(kind) if name != kind.called_by]
        counted = [name for name, each in fields.items() if type(each) is controls.Rows]
        chosen = [name for name, each in fields.items() if type(each) is controls.Choice]
        written = [_written(name, fields[name]) for name in (*owners[:2], *chosen[:1], *counted[:1])]
        short = [each for each in kind.state_columns if each.get_internal_type() not in ("JSONField", "ArrayField")]
        state = [_column(each.name, capfirst(each.verbose_name), _state(each)) for each in short[:1]]
        first = _column("name", fields[kind.called_by].label, kind.title, f"spec__{kind.called_by}")
        if kind.called_by in _references(kind):
            first = _written(kind.called_by, fields[kind.called_by])
        return [first, *written[: MOST_COLUMNS - len(state)], *state]

    def prepare(self, rows: Sequence[Any]) -> None:
        """Only the names that this page shows are read."""
        labels = {}
        for name, noun in _references(self.editor.kind).items() if rows else ():
            labels[name] = Names(rows[0].campaign_id).labels(noun, {row.spec.get(name, "") for row in rows})
        for row in rows:
            row.labels = labels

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


def _references(kind: Kind) -> dict[str, str]:
    fields = outline(kind.spec).fields
    return {name: each.noun for name, each in fields.items() if isinstance(each, controls.Reference)}


def _written(name: str, control: controls.Control) -> Any:
    def show(row: Any) -> str:
        labels = control.options if isinstance(control, controls.Choice) else row.labels.get(name, {})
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


def _holds(name: str, value: Any, default: Any) -> Q:
    """A spec is stored without its defaults."""
    return ~Q(spec__has_key=name) if value == default else Q(spec__contains={name: value})


def _filters(kind: Kind) -> Iterator[Any]:
    """By room, by its first choice, and by how it stands in play or what is ticked."""
    if nouns_of(kind.spec).get("room"):
        yield ByRoom
    fields = outline(kind.spec).fields
    for name, each in [(name, each) for name, each in fields.items() if type(each) is controls.Choice][:1]:
        held = {label: _holds(name, value, each.default) for value, label in each.options.items()}
        yield choosing(each.label.lower(), held, parameter="choice")
    states: dict[str, Q] = {}
    for column in kind.state_columns:
        states |= {str(label): Q(**{column.name: value}) for value, label in column.flatchoices}
        if column.get_internal_type() == "BooleanField":
            states |= {f"{capfirst(column.verbose_name)}: {word}": Q(**{column.name: on}) for on, word in YES_NO}
    for name, flag in _flags(kind).items():
        states |= {f"{flag.label}: {word}": _holds(name, on, flag.default) for on, word in YES_NO}
    if states:
        yield choosing("state", states)


def _flags(kind: Kind) -> dict[str, controls.Control]:
    return {name: each for name, each in outline(kind.spec).fields.items() if isinstance(each, controls.Flag)}


def _changes(kind: Kind) -> Iterator[Change]:
    if _references(kind).get("room"):
        yield TO_A_ROOM
    if _references(kind).get("npc"):
        yield Change("Give to another NPC", "npc", ask=one_of(Character.objects.filter(playable=False)))
    for name, flag in _flags(kind).items():
        yield from (Change(f"{verb} “{flag.label}”", name, on) for on, verb in ((True, "Tick"), (False, "Untick")))


def _register(editor: Authored, kind: Kind) -> None:
    about = {"about": outline(kind.spec).help, "icon": kind.icon, "group": kind.group}
    fields = outline(kind.spec).fields
    owned = [(noun, name) for name, noun in _references(kind).items() if fields[name].required or name == "subject"]
    lists = {"list_filter": list(_filters(kind)), "changes": list(_changes(kind)), "belongs_to": dict(reversed(owned))}
    desk.register(kind.model, AuthoredAdmin, editor=editor, **lists, **about)


for each in EDITORS:
    _register(each, KINDS[each.noun])

desk.annotators.append(named_by)
