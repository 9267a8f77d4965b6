"""Checks that every part of a pack makes: that names are unique, and that references lead somewhere."""

from collections.abc import Callable, Collection, Iterable, Iterator

from campaigns.authoring.wording import suggestion
from packs.problems import Path, Problem, quoted, spelt
from rules.errors import RuleError


def repeats(path: Path, field: str, values: Iterable[str]) -> Iterator[Problem]:
    first: dict[str, int] = {}
    for index, value in enumerate(values):
        if first.setdefault(value, index) != index:
            yield Problem((*path, index, field), f"{spelt((*path, first[value]))} has the same {field}.")


def reference(path: Path, kind: str, key: str, known: Collection[str]) -> Iterator[Problem]:
    if key not in known:
        yield Problem(path, f"There is no {kind} {quoted(key)}.{suggestion(key, sorted(known))}")


def found(path: Path, find: Callable[[str], object], slug: str) -> Iterator[Problem]:
    try:
        find(slug)
    except RuleError as error:
        yield Problem(path, error.detail)
