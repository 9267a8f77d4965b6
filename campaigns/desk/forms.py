"""A form that remembers what it was opened with, so that it sends only what the DM changed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self

from django import forms
from django.core import signing
from django.db.models import QuerySet
from django.http import QueryDict

from campaigns.desk.controls import LONGEST_SELECT, Options
from campaigns.desk.editors import Values
from campaigns.fields import MAX_PROSE
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from rules.grid import MAX_SIDE


class DeskForm(forms.Form):
    # Each heading, and the fields under it.
    layout: ClassVar[dict[str, tuple[str, ...]]]
    # Further groups, which start closed.
    folded: ClassVar[dict[str, tuple[str, ...]]] = {}
    # A command's field that takes several of the form's. Any other has the same name in both.
    composed: ClassVar[dict[str, tuple[str, ...]]] = {}

    def __init__(self, campaign: Campaign, now: Values | None, data: QueryDict | None) -> None:
        """`now` is the row as its editor reads it, with no id if the new row is a copy of it. None starts blank."""
        self.campaign, self.now = campaign, now or {}
        self.adding = "id" not in self.now
        self.opened = self.now if data is None or self.adding else _unseal(data.get("opened", ""), self.now["id"])
        super().__init__(data, initial=self.spread(self.opened) if self.opened else {}, label_suffix="")

    def spread(self, row: Values) -> Values:
        """A row as the form's fields show it."""
        return dict(row)

    def suggest(self, name: str, key: str) -> None:
        """Start a new row with one of its references filled in."""
        self.initial[name] = key

    def values(self) -> Values:
        """The whole valid form, as a command's fields."""
        return dict(self.cleaned_data)

    def changes(self) -> Values:
        changed = set(self.changed_data)
        return {name: value for name, value in self.values().items() if changed.intersection(self._parts(name))}

    def clean(self) -> Values:
        if not self.adding and not self.opened:
            self.opened = self.now
            raise forms.ValidationError("This form could not be checked against the game. Look it over and save again.")
        return self.cleaned_data

    def refuse(self, refusal: Refusal) -> None:
        """Show why, beside the fields at fault. Once told of a conflict, the DM may save again to overrule it."""
        for problem in refusal.extra.get("problems") or [{"where": "", "detail": refusal.detail}]:
            field = self._parts(problem["where"].partition(".")[0])[0]
            self.add_error(field if field in self.fields else None, problem["detail"])
        if refusal.code == "conflict":
            self.opened = self.opened | refusal.extra["now"]
            self.add_error(None, f"{refusal.detail} Save again to use your values anyway.")

    @property
    def sealed(self) -> str:
        return signing.dumps(self.opened, salt=__name__, compress=True)

    def groups(self) -> Iterator[Values]:
        for heading, names in (self.layout | self.folded).items():
            fields = [self[name] for name in names if name in self.fields]
            in_use = any(field.value() or field.errors for field in fields)
            yield {"heading": heading, "fields": fields, "folds": heading in self.folded, "in_use": in_use}

    def offer(self, rows: QuerySet[Any], *names: str, none: str = "Choose…") -> None:
        """Fill choices with this campaign's rows."""
        named = named_in(self.campaign.id, rows)
        for name in names:
            field = self.fields[name]
            assert isinstance(field, RowField)
            field.offer(named, none)

    def _parts(self, name: str) -> tuple[str, ...]:
        return self.composed.get(name, (name,))


def _unseal(text: str, row_id: str) -> Values:
    try:
        opened: Values = signing.loads(text, salt=__name__)
    except signing.BadSignature:
        return {}
    return opened if opened.get("id") == row_id else {}


def named_in(campaign_id: str, rows: QuerySet[Any]) -> Options:
    return list(rows.filter(campaign=campaign_id).order_by("name").values_list("key", "name"))


class RowField(forms.ChoiceField):
    """One of a campaign's rows. Among very many, it is typed, by name or key, with suggestions."""

    named: Options = []

    def offer(self, named: Options, none: str = "Choose…") -> Self:
        if len(named) > LONGEST_SELECT:
            self.named, self.widget = named, forms.TextInput({"placeholder": none})
        self.choices = [("", none), *named]
        return self

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        bound = super().get_bound_field(form, field_name)
        if self.named:
            self.widget.attrs["list"] = f"{bound.auto_id}_suggestions"
        return bound

    def to_python(self, value: Any) -> str:
        typed = (super().to_python(value) or "").strip()
        by_name = (key for key, name in self.named if name.casefold() == typed.casefold())
        return typed if typed in dict(self.named) else next(by_name, typed)


def worded(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, words(value)) for value in values]


def words(slug: str) -> str:
    return slug.replace("-", " ").capitalize()


class ProseField(forms.CharField):
    """A browser sends every line break as two characters, which is no change of the DM's."""

    def __init__(self, *, rows: int = 3, max_length: int = MAX_PROSE, **kwargs: Any) -> None:
        kwargs.setdefault("widget", forms.Textarea({"rows": rows}))
        super().__init__(required=False, max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class TicksField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, values: Iterable[str], **kwargs: Any) -> None:
        super().__init__(choices=worded(values), required=False, **kwargs)


class PairWidget(forms.MultiWidget):
    def decompress(self, value: Any) -> list[Any]:
        return value or [None, None]


class PairField(forms.MultiValueField):
    """Two numbers: a cell, a size or a range."""

    def __init__(self, least: int, most: int, labels: tuple[str, str] = ("Across", "Down"), **kwargs: Any) -> None:
        parts = [forms.IntegerField(min_value=least, max_value=most) for _ in range(2)]
        incomplete = {"incomplete": "Give both numbers."}
        for part, label in zip(parts, labels, strict=True):
            part.widget.attrs |= {"aria-label": label, "placeholder": label}
        widget = PairWidget([part.widget for part in parts])
        super().__init__(parts, widget=widget, require_all_fields=False, error_messages=incomplete, **kwargs)

    def compress(self, data_list: list[int]) -> list[int] | None:
        return data_list or None


class CellField(PairField):
    """It can be picked on the map of the room that another of the form's fields names."""

    def __init__(self, room_field: str, **kwargs: Any) -> None:
        super().__init__(0, MAX_SIDE - 1, required=False, **kwargs)
        self.room_field = room_field


class ListWidget(forms.Widget):
    """One box for each entry. The desk's own template draws them, with their suggestions."""

    use_fieldset = True

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[str]:
        assert isinstance(data, QueryDict)
        return [each.strip() for each in data.getlist(name) if each.strip()]


class ListField(forms.Field):
    widget = ListWidget

    def __init__(self, suggestions: Iterable[str], **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.suggestions = list(suggestions)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or []) != data)
