"""The controls of a form that is made from a spec's types. Each reads its value from a post, and draws one.

A control's name is its path, with a token in place of each list index. A list posts its rows' tokens in the order of
the page, so adding, moving or removing a row renames nothing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from django.core.exceptions import BadRequest
from django.http import QueryDict

from campaigns.desk.editors import Values

MAX_DEPTH = 60
# More choices than this are typed, with suggestions that the page holds once.
LONGEST_SELECT = 200
GONE = "(no longer there)"

type Options = list[tuple[str, str]]


class Names(Protocol):
    def options(self, noun: str) -> Options: ...

    def is_listed(self, noun: str) -> bool:
        """Whether the options are all that there is, or only suggestions."""


@dataclass
class Page:
    """What the controls of one page share."""

    names: Names
    # By dotted path. Each goes to the innermost control that holds it.
    problems: list[tuple[str, str]] = field(default_factory=list)
    suggestions: dict[str, Options] = field(default_factory=dict)

    def take(self, name: str) -> list[str]:
        own = [each for each in self.problems if f"{each[0]}.".startswith(f"{name}.")]
        self.problems = [each for each in self.problems if each not in own]
        return list(dict.fromkeys(detail for _, detail in own))


@dataclass
class Control:
    label: str = ""
    help: str = ""
    required: bool = False
    default: Any = None
    # In a row of a list, it is folded away while it has its default.
    rare: bool = False

    def read(self, data: QueryDict, name: str) -> Any:
        """What was typed, valid or not. None leaves the field to its default."""
        return data.get(name, "").replace("\r\n", "\n").strip() or None

    def draw(self, page: Page, name: str, value: Any) -> Values:
        own = self.parts(page, name, self.default if value is None else value)
        return {"control": self, "name": name, "id": f"id_{name}", **own, "errors": page.take(name)}

    def parts(self, page: Page, name: str, value: Any) -> Values:
        raise NotImplementedError

    def within(self, steps: Sequence[str]) -> "Control":
        if steps:
            raise LookupError(steps[0])
        return self


@dataclass
class Text(Control):
    lines: bool = False
    is_key: bool = False

    def read(self, data: QueryDict, name: str) -> Any:
        return super().read(data, name) or ("" if self.default else None)

    def parts(self, page: Page, name: str, value: Any) -> Values:
        """A key with another name is likely that of a part on this page, so those are suggested."""
        own = "own-keys" if self.is_key and name.rpartition(".")[2] not in ("key", "name") else ""
        return {"widget": "textarea" if self.lines else "text", "value": value or "", "suggestions": own}


@dataclass
class Number(Control):
    least: float | None = None
    most: float | None = None
    whole: bool = True

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {"widget": "number", "value": "" if value is None else str(value)}


class Flag(Control):
    def read(self, data: QueryDict, name: str) -> Any:
        return name in data

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {"widget": "checkbox", "value": bool(value)}


@dataclass
class Choice(Control):
    options: dict[Any, str] = field(default_factory=dict)

    def read(self, data: QueryDict, name: str) -> Any:
        typed = super().read(data, name)
        return next((each for each in self.options if str(each) == typed), typed)

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return _select(self, [(str(each), label) for each, label in self.options.items()], value)


def _select(control: Control, options: Options, value: Any) -> Values:
    blank = [("", "Choose…" if control.required else "—")] if control.default in (None, "") else []
    return {"widget": "select", "options": [*blank, *options], "value": "" if value is None else str(value)}


@dataclass
class Ticks(Choice):
    def read(self, data: QueryDict, name: str) -> Any:
        by_text = {str(each): each for each in self.options}
        return [by_text.get(typed, typed) for typed in data.getlist(name)]

    def parts(self, page: Page, name: str, value: Any) -> Values:
        """Those that are ticked come first and keep their order, so an untouched list reads back as it was."""
        ticked = [each for each in value or () if each in self.options]
        ordered = [*ticked, *(each for each in self.options if each not in ticked)]
        return {"widget": "ticks", "options": [(each, self.options[each], each in ticked) for each in ordered]}


@dataclass
class Reference(Control):
    noun: str = ""

    def parts(self, page: Page, name: str, value: Any) -> Values:
        options = page.names.options(self.noun)
        if page.names.is_listed(self.noun) and len(options) <= LONGEST_SELECT:
            gone = [(value, f"{value} {GONE}")] if value and value not in dict(options) else []
            return _select(self, [*options, *gone], value)
        suggestions = f"any-{self.noun.replace(' ', '-')}"
        page.suggestions[suggestions] = options
        return {"widget": "text", "value": value or "", "suggestions": suggestions}


@dataclass
class Pair(Control):
    is_cell: bool = True

    @property
    def labels(self) -> tuple[str, str]:
        return ("Across", "Down") if self.is_cell else ("From", "To")

    def read(self, data: QueryDict, name: str) -> Any:
        typed = [data.get(f"{name}.{index}", "").strip() for index in range(2)]
        return typed if any(typed) else None

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {
            "widget": "pair",
            "halves": list(zip(self.labels, value or ("", ""), strict=True)),
            "cell": self.is_cell,
        }


@dataclass
class Group(Control):
    """A part. Its controls are made on first use, since a part may hold its own kind."""

    make: Callable[[], dict[str, Control]] = dict

    @cached_property
    def fields(self) -> dict[str, Control]:
        return self.make()

    def read(self, data: QueryDict, name: str) -> Values:
        typed = {each: control.read(data, _join(name, each)) for each, control in self.fields.items()}
        return {each: value for each, value in typed.items() if value is not None}

    def parts(self, page: Page, name: str, value: Any) -> Values:
        drawn = [
            control.draw(page, _join(name, each), (value or {}).get(each)) for each, control in self.fields.items()
        ]
        rare = {each: node for each, node in zip(self.fields, drawn, strict=True) if node["control"].rare}
        in_use = any(
            node["errors"] or (value or {}).get(each) not in (None, node["control"].default)
            for each, node in rare.items()
        )
        return {"widget": "group", "fields": drawn, "rare": list(rare.values()), "in_use": in_use}

    def within(self, steps: Sequence[str]) -> Control:
        return self.fields[steps[0]].within(steps[1:]) if steps else self


def _join(name: str, step: str) -> str:
    return f"{name}.{step}" if name else step


@dataclass
class Rows(Control):
    """A list."""

    each: Control = field(default_factory=Control)
    noun: str = ""
    most: int | None = None

    def read(self, data: QueryDict, name: str) -> Any:
        if name.count(".") > MAX_DEPTH:
            raise BadRequest("This form is nested too deeply.")
        rows = [self.read_row(data, f"{name}.{token}") for token in dict.fromkeys(data.getlist(name))]
        return [row for row in rows if row is not None]

    def read_row(self, data: QueryDict, name: str) -> Any:
        return self.each.read(data, name)

    def parts(self, page: Page, name: str, value: Any) -> Values:
        rows = [self.row(page, name, str(index), each) for index, each in enumerate(value or ())]
        return {"widget": "rows", "rows": rows}

    def row(self, page: Page, name: str, token: str, value: Any) -> Values:
        body = self.each.draw(page, f"{name}.{token}", value)
        return {"list": name, "token": token, "title": self.each.label, "body": body, "numbered": True}

    def new_row(self, page: Page, name: str, token: str, kind: str) -> Values:
        return self.row(page, name, token, None)

    def within(self, steps: Sequence[str]) -> Control:
        return self.each.within(steps[1:]) if steps else self


class Perhaps(Rows):
    """A part that may be left out, as a list of one at most."""

    def read(self, data: QueryDict, name: str) -> Any:
        return self.each.read(data, name) if name in data else None

    def parts(self, page: Page, name: str, value: Any) -> Values:
        return {"widget": "rows", "rows": [] if value is None else [self.row(page, name, "0", value)]}

    def row(self, page: Page, name: str, token: str, value: Any) -> Values:
        return {"list": name, "token": token, "title": self.label, "body": self.each.draw(page, name, value)}

    def within(self, steps: Sequence[str]) -> Control:
        return self.each.within(steps) if steps else self


@dataclass
class Clauses(Rows):
    """Conditions or consequences. `each` has a group for every kind."""

    @property
    def kinds(self) -> dict[str, Control]:
        assert isinstance(self.each, Group)
        return self.each.fields

    def read_row(self, data: QueryDict, name: str) -> Any:
        kind = data.get(name, "")
        if kind not in self.kinds:
            raise BadRequest(f"There is no such {self.noun}.")
        return {kind: self.kinds[kind].read(data, f"{name}.{kind}")}

    def row(self, page: Page, name: str, token: str, value: Any) -> Values:
        ((kind, fields),) = value.items()
        control = self.kinds[kind]
        body = control.draw(page, f"{name}.{token}.{kind}", fields)
        body["errors"] += page.take(f"{name}.{token}")
        return {"list": name, "token": token, "kind": kind, "title": control.label, "help": control.help, "body": body}

    def new_row(self, page: Page, name: str, token: str, kind: str) -> Values:
        return self.row(page, name, token, {kind: {}})
