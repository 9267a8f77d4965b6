"""Who changed a row, how and when.

The journal has every change that still stands. The log has the DM's edits field by field, and keeps them when a
rewind has taken their images away.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.apps import apps
from django.core.paginator import Paginator
from django.db.models import Model, Q
from django.utils.text import capfirst

from campaigns.declarations import COMMANDS
from campaigns.desk.bulk import EditedRows
from campaigns.desk.commands import QUOTED, Edited, differences, label_of
from campaigns.desk.editors import Values
from campaigns.models import Clock, EventRecord, GameRow, Image, TurnRecord

PER_PAGE = 30
UNTOLD = {"id", "campaign_id", "ordinal"}
NOTHING = "nothing"


@dataclass(frozen=True)
class Told:
    """One change. A long value is not in the sentence, but folded beneath it."""

    text: str
    before: str = ""
    after: str = ""


def of(row: GameRow, attached: Mapping[str, str], page_number: str | None) -> Values:
    """A page of the turns that touched a row or what is `attached` to it, the newest first."""
    touching = Q(row_id=row.id)
    for table, column in attached.items():
        touching |= Q(table=table) & (Q(**{f"before__{column}": row.id}) | Q(**{f"after__{column}": row.id}))
    images = Image.objects.filter(touching, campaign=row.campaign_id).order_by("id")
    alone = Q(kind=Edited.__name__, data__id=row.id)
    together = Q(kind=EditedRows.__name__, data__rows__contains=[{"id": row.id}])
    events = EventRecord.objects.filter(alone | together, campaign=row.campaign_id)
    keys = {*images.values_list("turn", flat=True), *events.values_list("turn", flat=True)}
    turns = TurnRecord.objects.filter(key__in=keys).select_related("seat__user").order_by("-id")
    page = Paginator(turns, PER_PAGE).get_page(page_number)
    shown = [each.key for each in page]
    edits = {each.turn: _edit_of(row, each) for each in events.filter(turn__in=shown)}
    played = _in_play(row, list(images.filter(turn__in=shown)), attached)
    steps = [
        {
            "turn": turn,
            "who": turn.seat.user.get_username() if turn.seat else "The game",
            "how": "at the desk" if turn.key in edits else _command(turn),
            "told": list(_edited(edits[turn.key])) if turn.key in edits else played[turn.key],
            "pruned": not turn.undone and (turn.id <= row.campaign.rewind_floor or turn.key not in played),
        }
        for turn in page
    ]
    born = images.filter(row_id=row.id, before__isnull=True).exists() or events.filter(data__verb="create").exists()
    return {"page": page, "steps": steps, "from_the_start": born}


def _edit_of(row: GameRow, event: EventRecord) -> Values:
    edits: list[Values] = event.data.get("rows", [event.data])
    return next(each for each in edits if each["id"] == row.id)


def _command(turn: TurnRecord) -> str:
    declared = COMMANDS.get(turn.command["type"])
    return f"by “{declared.label}”" if declared and declared.sender != "server" else "in play"


def _edited(edit: Values) -> Iterator[Told]:
    if edit["verb"] != "edit":
        yield Told("Made." if edit["verb"] == "create" else "Deleted.")
    for name, (before, after) in edit["changes"].items():
        yield _told(name, before, after)


def _told(name: str, before: Any, after: Any) -> Told:
    label, old, new = capfirst(label_of(name)), in_words(before), in_words(after)
    if max(len(old), len(new)) <= QUOTED:
        return Told(f"{label} from {old} to {new}.")
    return Told(f"{label} changed.", old, new)


def in_words(value: Any, *, inner: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        parts = (f"{label_of(name)}: {in_words(each, inner=True)}" for name, each in value.items() if each or each == 0)
        text = ", ".join(parts)
    elif isinstance(value, list):
        text = ", ".join(in_words(each, inner=True) for each in value)
    else:
        return NOTHING if value in (None, "") else str(value)
    return (f"({text})" if inner else text) if text else NOTHING


@cache
def _model(table: str) -> type[Model]:
    return next(each for each in apps.get_models() if each._meta.db_table == table)


def _in_play(row: GameRow, images: list[Image], attached: Mapping[str, str]) -> dict[str, list[Told]]:
    """What each turn changed, from the first and last images that it left of each row."""
    spans: dict[tuple[str, str, str], list[Any]] = {}
    for each in images:
        spans.setdefault((each.turn, each.table, each.row_id), [each.before, None])[1] = each.after
    names = _names(images)
    told: dict[str, list[Told]] = defaultdict(list)
    for (turn, table, row_id), (before, after) in spans.items():
        old, new = _readable(table, before, names), _readable(table, after, names)
        if row_id == row.id:
            told[turn] += _own(old, new) if before else [Told("Made.")]
        elif "name" in old | new:
            had, has = ((each or {}).get(attached[table]) == row.id for each in (before, after))
            told[turn] += [Told(f"{'Gains' if has else 'Loses'} {(old | new)['name']}.")] if had != has else []
        else:
            owner = attached[table].removesuffix("_id")
            told[turn] += [_told(name, *values) for name, values in _moves(old, new).items() if name != owner]
    return defaultdict(list, {turn: lines or [Told("Something small changed.")] for turn, lines in told.items()})


def _own(old: Values, new: Values) -> list[Told]:
    return [_told(name, *values) for name, values in differences(old, new).items()]


def _moves(old: Values, new: Values) -> dict[str, tuple[Any, Any]]:
    """A place comes and goes as a whole, so what is merely unset in it is no news."""
    changed = differences(old, dict.fromkeys(old) | new)
    return {name: values for name, values in changed.items() if any(values)}


def _foreign(table: str) -> dict[str, Any]:
    columns = _model(table)._meta.concrete_fields
    return {each.attname: each.related_model for each in columns if each.related_model and each.attname not in UNTOLD}


def _names(images: list[Image]) -> dict[str, str]:
    """What the rows that these images point to are called now."""
    wanted: dict[Any, set[str]] = defaultdict(set)
    for image in images:
        for column, model in _foreign(image.table).items():
            wanted[model].update(each[column] for each in (image.before, image.after) if each and each.get(column))
    return {row.id: str(row) for model, ids in wanted.items() for row in model.objects.filter(id__in=ids)}


def _readable(table: str, image: Values | None, names: Mapping[str, str]) -> Values:
    """With names for ids, times for seconds of the clock, and a spec's fields beside the columns."""
    values = {name: value for name, value in (image or {}).items() if name not in UNTOLD}
    for column in _foreign(table).keys() & values.keys():
        held = values.pop(column)
        values[column.removesuffix("_id")] = held and names.get(held, "something now gone")
    for name, value in values.items():
        if name.endswith(("_at", "_until")) and type(value) is int:
            values[name] = str(Clock(seconds=value))
    if "x" in values:
        values["at"] = [values.pop("x"), values.pop("y")]
    spec: Values = values.pop("spec", {})
    return spec | values
