"""The controls for the data language, which has too many fields to show at once and several ways to write a list."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from campaigns.desk import controls
from campaigns.desk.controls import Control, Page
from campaigns.desk.editors import Values

MORE = "more"


def _many(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else list(value or ())


class Formula(controls.Text):
    def read(self, data: QueryDict, name: str) -> Any:
        return super().read(data, name) or None

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {"widget": "text", "value": "" if value is None else str(value)}


class Words(Control):
    """A list on one line, between commas."""

    def read(self, data: QueryDict, name: str) -> Any:
        line = " ".join(data.get(name, "").split())[: csv.field_size_limit()]
        return [word.strip() for word in next(csv.reader([line], skipinitialspace=True)) if word.strip()]

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {"widget": "text", "value": ", ".join(map(_quoted, _many(value)))}


def _quoted(word: str) -> str:
    csv.writer(line := io.StringIO(), lineterminator="").writerow([word])
    return line.getvalue()


class Ticks(controls.Ticks):
    def parts(self, page: Page, name: str, value: Any) -> Values:
        return super().parts(page, name, _many(value))


class Range(controls.Pair):
    @property
    def labels(self) -> tuple[str, str]:
        return "Normal", "Long"

    def read(self, data: QueryDict, name: str) -> Any:
        typed = super().read(data, name)
        return typed and [each or max(typed) for each in typed]


class Outcomes(controls.Clauses):
    """Outcomes or traits. One with no fields is written as its bare name."""

    def row(self, page: Page, name: str, token: str, value: Any) -> Values:
        return super().row(page, name, token, {value: {}} if isinstance(value, str) else value)


@dataclass
class Started(controls.Rows):
    """A list whose new rows start as one of some examples."""

    examples: Mapping[str, Values] = field(default_factory=dict)

    @property
    def kinds(self) -> dict[str, Control]:
        return {label: Control(label) for label in self.examples}

    def new_row(self, page: Page, name: str, token: str, kind: str) -> Values:
        return self.row(page, name, token, self.examples[kind])


@dataclass
class More(controls.Rows):
    """A part's rarer fields, each of which is on the page only while it is set. They keep their own names."""

    kinds: Mapping[str, Control] = field(default_factory=dict)
    once = True

    def read(self, data: QueryDict, name: str) -> Values:
        added = (each for each in data.getlist(name) if each in self.kinds)
        typed = {each: self.kinds[each].read(data, _beside(name, each)) for each in added}
        # Text that is there but empty is not the same as none.
        return {
            each: "" if value is None and type(self.kinds[each]) is controls.Text else value
            for each, value in typed.items()
        }

    def parts(self, page: Page, name: str, value: Any) -> Values:
        rows = [self.row(page, name, each, value[each]) for each in self.kinds if each in value]
        return {"widget": "rows", "rows": rows}

    def row(self, page: Page, name: str, token: str, value: Any) -> Values:
        control = self.kinds[token]
        body = control.draw(page, _beside(name, token), value)
        return {"list": name, "token": token, "title": control.label, "body": body}

    def new_row(self, page: Page, name: str, token: str, kind: str) -> Values:
        return self.row(page, name, kind, None)


def _beside(name: str, step: str) -> str:
    return f"{name.rpartition('.')[0]}.{step}"


@dataclass
class Part(controls.Group):
    """`fields` are the usual ones, and the rest under `MORE`. What is left empty takes its default."""

    @property
    def others(self) -> Mapping[str, Control]:
        more = self.fields.get(MORE)
        return more.kinds if isinstance(more, More) else {}

    def read(self, data: QueryDict, name: str) -> Values:
        typed = super().read(data, name)
        more = {each: value for each, value in typed.pop(MORE, {}).items() if value is not None}
        empty = [each for each, value in typed.items() if value == {} and isinstance(self.fields[each], Part)]
        return {each: value for each, value in typed.items() if value != [] and each not in empty} | more

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return super().parts(page, name, {**(value or {}), MORE: value or {}})

    def within(self, steps: Sequence[str]) -> Control:
        return self.others[steps[0]].within(steps[1:]) if steps and steps[0] in self.others else super().within(steps)
