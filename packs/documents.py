"""From a file's bytes to plain data, remembering the line of each value.

YAML is built here from the parser's events, because a stock loader recurses and expands aliases without limit, lets a
repeated key win silently, and turns `No` or `2024-05-01` into something other than a name. Every scalar stays text,
and the schema says which are numbers.
"""

import codecs
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from packs.problems import Path, Problem, quoted

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 30
# A value weighs its characters and this much more, each time that an alias repeats it.
VALUE_WEIGHT = 20
MAX_WEIGHT = 2 * MAX_BYTES
LONGEST_NUMBER = 20

_NOTHING = {"", "~", "null"}
_MERGE = "<<"
_JSON = re.compile(r'\s*(//|\{\s*["/])')
# UTF-32 is first because one of its marks begins with one of UTF-16's.
_MARKS = {"utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)}
_HINTS = {
    "\N{NO-BREAK SPACE}": "Replace the no-break space here or on the line before with a plain one.",
    "```": "Remove the Markdown fence.",
    "\t": "Indent with spaces, not tabs.",
}
_TOO_DEEP = "This is nested more deeply than any part of a pack."


class Document:
    def __init__(self, content: bytes) -> None:
        self.text = re.sub(r"\r\n?", "\n", _decode(content))
        self.is_json = _JSON.match(self.text) is not None
        self._lines: dict[Path, int] = {}

    def data(self) -> Any:
        if not self.is_json:
            return _from_yaml(self.text, self._lines)
        try:
            return json.loads(self.text, object_pairs_hook=self._without_repeats, parse_int=_number)
        except RecursionError:
            raise Problem((), _TOO_DEEP) from None
        except json.JSONDecodeError as error:
            cause = "it has no comments" if self.text.startswith("/", error.pos) else error.msg.removesuffix(" at")
            raise Problem((), f"This is not valid JSON: {cause}.", error.lineno) from None

    def lines(self) -> dict[Path, int]:
        if self.is_json:
            with suppress(Problem):
                self._read_json_as_yaml()
        return self._lines

    def _read_json_as_yaml(self) -> None:
        """The JSON parser keeps no positions. YAML's reads the same text, but for tabs and surrogate escapes."""
        _from_yaml(re.sub(r"\\u[dD]", r"\\u4", self.text.replace("\t", " ")), self._lines)

    def _without_repeats(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            self._read_json_as_yaml()
            raise Problem((), "A field is written twice.")
        return mapping


def check_depth(data: Any) -> None:
    """For data that came as JSON, or that YAML's aliases have stacked higher than any of it is written."""
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        holders = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [part for parts in holders for part in parts]
    if level:
        raise Problem((), _TOO_DEEP)


def _decode(content: bytes) -> str:
    encoding = next((name for name, marks in _MARKS.items() if content.startswith(marks)), "utf-8-sig")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Problem((), "This is not UTF-8 text. Save the file as UTF-8.", line) from None


def _number(digits: str) -> int | str:
    """Python raises on a very long number. As text it reaches the schema, which says where it is."""
    return int(digits) if len(digits) <= LONGEST_NUMBER else digits


def _from_yaml(text: str, lines: dict[Path, int]) -> Any:
    if odd := yaml.reader.Reader.NON_PRINTABLE.search(text):
        detail = f"A pack is text, and cannot hold the character U+{ord(odd[0]):04X}."
        raise Problem((), detail, text.count("\n", 0, odd.start()) + 1)
    try:
        return _Builder(yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), lines).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = error.context_mark.line + 1 if error.context_mark else line
        begun = f", {error.context} on line {start}" if start != line else ""
        raise Problem((), f"This is not valid YAML: {error.problem}{begun}.{_hint(text, line)}", line) from None


def _hint(text: str, line: int) -> str:
    """A parser's own words seldom point at these, and it often stumbles only on the line after."""
    nearby = "\n".join(text.split("\n", line)[:line][-2:])
    return next((f" {hint}" for mark, hint in _HINTS.items() if mark in nearby), "")


class _Builder:
    def __init__(self, events: Iterator[Any], lines: dict[Path, int]) -> None:
        self.events = events
        self.lines = lines
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.weight = 0

    def document(self) -> Any:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (found := self.value(event, ())) is not None:
                if data is not None:
                    raise Problem((), "A second document starts here. A file holds one pack.", _line(event))
                data = found
        return data

    def value(self, event: Any, path: Path) -> Any:
        self.lines.setdefault(path, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Problem(path, f"No anchor {quoted(event.anchor)} is complete before this alias.")
            found, weight = self.anchors[event.anchor]
            self.weigh(weight, path)
            return found
        if len(path) > MAX_DEPTH:
            raise Problem((), _TOO_DEEP, _line(event))
        before = self.weight
        self.weigh(VALUE_WEIGHT + len(getattr(event, "value", "")), path)
        if isinstance(event, yaml.ScalarEvent):
            found = None if event.value in _NOTHING and not event.style else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            found = [self.value(each, (*path, index)) for index, each in enumerate(self.children())]
        else:
            found = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = found, self.weight - before
        return found

    def mapping(self, path: Path) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise Problem(path, "A field's name is a plain word.", _line(key))
            inner = (*path, key.value)
            if key.value in found:
                raise Problem(inner, f"This field is already written on line {self.lines[inner]}.", _line(key))
            self.lines[inner] = _line(key)
            found[key.value] = self.value(next(self.events), inner)
        merged = found.pop(_MERGE, {})
        if not isinstance(merged, dict):
            raise Problem((*path, _MERGE), "A merge takes one alias of a set of fields.")
        return merged | found

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def weigh(self, weight: int, path: Path) -> None:
        self.weight += weight
        if self.weight > MAX_WEIGHT:
            raise Problem(path, "The pack holds too much, counting all that its aliases repeat.")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
