"""One change to many rows, as one command: all of them change or none does, and one rewind takes it back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.text import capfirst, slugify
from pydantic import Field, ValidationError

from campaigns import refusals
from campaigns.declarations import Command, command
from campaigns.desk import onlookers
from campaigns.desk.commands import EDITORS, Edited, differences, label_of
from campaigns.desk.editors import Editor, Values, keeping
from campaigns.desk.forms import RowField, named_in, worded
from campaigns.fields import Name, Ref
from campaigns.happenings import Event, Line
from campaigns.perception import Eye
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from rules.errors import RuleError
from rules.wording import abridged, listed

MOST_ROWS = 200
NAMED = 5

# Makes the field that asks for a value, given the campaign's id.
type Ask = Callable[[str], forms.Field]


class EditedRows(Event, frozen=True):
    entry_type = "edit"
    verb: Literal["edit", "delete"]
    kind: str
    given: list[str] = []
    rows: list[Edited]

    def tell(self, eye: Eye) -> Line:
        titles = [each.title for each in self.rows]
        some = listed(abridged(titles, NAMED))
        told = listed([label_of(name) for name in self.given])
        data = {"verb": self.verb, "kind": self.kind, "ids": [each.id for each in self.rows], "fields": self.given}
        return Line(f"You {self.verb} {some}{': ' if told else ''}{told}.", data)


class OnRows(Command):
    kind: Name = Field(description="Such as `character`, as in `edit_character`.")
    ids: list[Ref] = Field(min_length=1, max_length=MOST_ROWS, description="Ids or keys.")

    def _editor(self) -> Editor[Any, Any]:
        if self.kind not in EDITORS:
            raise refusals.malformed(f"The kinds are: {', '.join(sorted(EDITORS))}.")
        return EDITORS[self.kind]

    def _found(self, turn: Turn) -> dict[str, Any]:
        rows = (self._editor().find(turn.campaign.id, ref) for ref in self.ids)
        return {row.id: row for row in rows}

    @contextmanager
    def _naming(self, row: Any) -> Iterator[None]:
        """Say which row a refusal is about."""
        try:
            yield
        except (Refusal, RuleError) as error:
            detail = f"{capfirst(self._editor().title(row))}: {error.detail}"
            raise Refusal(error.code, detail, getattr(error, "status", 409), id=row.id) from None


@command("edit_rows", sender="dm", listed=False)
class EditRows(OnRows):
    """Give several rows of one kind the same values. If one is refused, none changes."""

    fields: Values = Field(min_length=1, description="As that kind's own `edit_…` takes them.")

    def run(self, turn: Turn) -> None:
        editor, found = self._editor(), self._found(turn)
        try:
            values = editor.fields.model_validate(self.fields)
        except ValidationError as error:
            raise refusals.invalid_fields(error) from None
        given, before = values.model_fields_set, {row.id: editor.read(row) for row in found.values()}
        with onlookers.watching(turn), keeping(turn, list(found), needed=bool(editor.removing & given)):
            for each in found.values():
                for row in turn.fetch(editor.model.objects.filter(id=each.id)):
                    with self._naming(each):
                        editor.write(turn, turn.save(row), values, given)
                turn.flush()
        edits = [
            Edited(verb="edit", kind=self.kind, id=row.id, title=editor.title(row), changes=changes)
            for row in editor.rows().filter(id__in=found)
            if (changes := differences(before[row.id], editor.read(row)))
        ]
        if edits:
            turn.announce(EditedRows(verb="edit", kind=self.kind, given=list(self.fields), rows=edits), [])


@command("delete_rows", sender="dm", listed=False)
class DeleteRows(OnRows):
    """Delete several rows of one kind, which may name each other. If one is refused, all stay."""

    def run(self, turn: Turn) -> None:
        editor, found = self._editor(), self._found(turn)
        gone = [Edited(verb="delete", kind=self.kind, id=row.id, title=editor.title(row)) for row in found.values()]
        turn.announce(EditedRows(verb="delete", kind=self.kind, rows=gone), [])
        with onlookers.watching(turn), keeping(turn, list(found)):
            for each in found.values():
                # One may have gone along with another.
                for row in turn.fetch(editor.model.objects.filter(id=each.id)):
                    with self._naming(each):
                        editor.delete(turn, row)


@dataclass(frozen=True)
class Change:
    """What a list offers to do to its ticked rows: set one field, to a fixed value or to one that is asked for."""

    label: str
    field: str
    value: Any = None
    ask: Ask | None = None

    @property
    def name(self) -> str:
        return slugify(self.label)


def one_of(rows: QuerySet[Any]) -> Ask:
    return lambda campaign_id: RowField().offer(named_in(campaign_id, rows))


def among(values: Iterable[str]) -> Ask:
    return lambda _: forms.ChoiceField(choices=worded(values))


class ChangeForm(forms.Form):
    def __init__(self, change: Change | None, campaign_id: str, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.change = change
        if change and change.ask:
            self.fields[change.field] = change.ask(campaign_id)
            self.fields[change.field].label = capfirst(label_of(change.field))

    def values(self) -> Values:
        return {self.change.field: self.change.value} | self.cleaned_data if self.change else {}
