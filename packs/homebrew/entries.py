"""Checking an entry, wherever it was written: at the desk, over REST or in a pack."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from django.utils.text import slugify
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from characters.compendium.library import FORMS, KINDS, SRD, Content, Library
from characters.compendium.writing import Written, copied, references, written
from packs.problems import MAX_PROBLEMS, Problem, quoted, worded
from packs.schema import MAX_HOMEBREW
from rules.errors import RuleError
from rules.goods import owned

MAX_ENTRIES = MAX_HOMEBREW
MAX_BYTES = 60_000
LONGEST_SLUG = 80
SLUG = r"^[a-z0-9]+(-[a-z0-9]+)*$"
BY_RULING = {"target": {"count": 20}, "do": ["ruling"]}
PATTERNS = {
    "dice": "This should be dice such as 2d6, or a number.",
    "versatile": "This should be dice such as 1d10.",
}


@dataclass
class Faulty(Exception):
    problems: list[Problem]


def slug_for(wanted: Any, name: Any, taken: Collection[str]) -> str:
    """The slug asked for, or one made from the name. No entry of the SRD's has it, of whatever kind."""

    def is_used(slug: str) -> bool:
        return slug in taken or any(SRD.has(kind, slug) for kind in KINDS)

    if wanted is None:
        stem = slugify(str(name)[: LONGEST_SLUG // 2].replace("_", " ")).strip("-") or "homebrew"
        numbered = (f"{stem}-homebrew-{number}" for number in count(2))
        return next(each for each in chain([stem, f"{stem}-homebrew"], numbered) if not is_used(each))
    if not isinstance(wanted, str) or len(wanted) > LONGEST_SLUG or not re.fullmatch(SLUG, wanted):
        raise Faulty([Problem(("key",), f"A key is up to {LONGEST_SLUG} small letters and digits, joined by “-”.")])
    if is_used(wanted):
        whose = "Other homebrew" if wanted in taken else "An entry of the SRD"
        raise Faulty([Problem(("key",), f"{whose} has the key {quoted(wanted)}.")])
    return wanted


def starting_from(kind: str, like: Any, library: Library) -> Written:
    try:
        return {} if like is None else copied(library.find(kind, str(like)))
    except RuleError as error:
        raise Faulty([Problem(("like",), error.detail)]) from None


def checked(kind: str, slug: str, data: Written) -> Written:
    """The entry as it is stored."""
    if _weight(data) > MAX_BYTES:
        raise Faulty([Problem((), f"An entry holds at most {MAX_BYTES:,} characters, with each `each` written out.")])
    if re.search(
        r"\\u(0000|d[89a-f])", json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace").decode()
    ):
        raise Faulty([Problem((), "Text cannot hold a NUL, or half of a Unicode character.")])
    if not str(data.get("name") or "").strip():
        raise Faulty([Problem(("name",), "This is required.")])
    if kind == "spell":
        data = data | {"activities": data.get("activities") or [BY_RULING]}
    try:
        content = FORMS[kind].model_validate(_slugged(kind, slug, data))
    except ValidationError as error:
        raise Faulty(_problems(error.errors(include_url=False))) from None
    return _slugged(kind, slug, written(content))


def _slugged(kind: str, slug: str, data: Written) -> Written:
    return (owned(data, slug) if kind == "spell" else data) | {"slug": slug}


def loose_ends(content: Content, library: Library) -> Iterator[Problem]:
    for path, kind, slug in references(written(content)):
        try:
            library.find(kind, slug)
        except RuleError as error:
            yield Problem(path, error.detail)


def _weight(data: Any) -> int:
    """About how long it would be as text. An `each` repeats what is beside it, and they can be nested."""
    if isinstance(data, dict):
        repeats = len(data["each"]) if isinstance(data.get("each"), list) else 1
        return max(1, repeats) * sum(len(str(name)) + _weight(value) for name, value in data.items())
    return sum(map(_weight, data)) + 2 if isinstance(data, list) else len(str(data)) + 2


def _problems(errors: list[ErrorDetails]) -> list[Problem]:
    """A list whose item is at fault is also reported as too short, which would only mislead."""
    inner = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    return [_problem(error) for error in errors if error["loc"] not in inner][:MAX_PROBLEMS]


def _problem(error: ErrorDetails) -> Problem:
    path, context = tuple(part for part in error["loc"] if part != "[key]"), error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden":
            return Problem(path, "There is no such field.")
        case "string_pattern_mismatch":
            return Problem(path, PATTERNS.get(str(path[-1]), f"{quoted(error['input'])} is not allowed here."))
        case "union_tag_invalid":
            kinds = context["expected_tags"].replace("'", "")
            return Problem(path, f"There is no {quoted(context['tag'])}. It can be: {kinds}.")
        case "union_tag_not_found" | "model_attributes_type":
            return Problem(path, "This should be one kind with its fields, such as “damage: {amount: 2d6}”.")
    return Problem(path, worded(error))
