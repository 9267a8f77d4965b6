"""What is wrong with a pack, and where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic_core import ErrorDetails

from campaigns.refusals import Refusal

Path = tuple[str | int, ...]

MAX_PROBLEMS = 20
LONGEST_QUOTE = 60
_SET_OF_FIELDS = "This should be a set of fields, each written as “name: value”."
_WORDING = {
    "missing": "This is required.",
    "model_type": _SET_OF_FIELDS,
    "dict_type": _SET_OF_FIELDS,
    "list_type": "This should be a list.",
    "tuple_type": "This should be a list, in square brackets.",
    "string_type": "This should be text. In YAML, put quotes round text that holds a colon or starts with a bracket.",
    "string_too_short": "This cannot be empty.",
    "string_unicode": "This holds half of a Unicode character.",
    "string_pattern_mismatch": "A key is made of letters from a to z, digits, “-” and “_”.",
    "int_parsing": "This should be a whole number.",
    "int_parsing_size": "This number is too large.",
    "float_parsing": "This should be a number.",
    "bool_parsing": "This should be true or false.",
    "too_long": "This holds at most {max_length}.",
    "too_short": "This needs at least {min_length}.",
}


@dataclass
class Problem(Exception):
    """Checks yield these, so that all are told at once. One that stops the reading is raised."""

    path: Path
    detail: str
    line: int | None = None


def shown(text: object, limit: int = LONGEST_QUOTE) -> str:
    """Some of an author's text, made fit to print on one line."""
    whole = str(text)
    return "".join(each if each.isprintable() else "?" for each in whole[:limit]) + "…" * (len(whole) > limit)


def quoted(text: object) -> str:
    return f"“{shown(text)}”"


def worded(error: ErrorDetails) -> str:
    if error["type"] in _WORDING:
        return _WORDING[error["type"]].format_map(error.get("ctx", {}))
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    return message.replace("Input should", "This should").replace("String should", "This should") + "."


def spelt(path: Path) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{shown(part)}" for part in path).removeprefix(".")


def refusal(source_name: str, problems: Sequence[Problem], lines: Mapping[Path, int]) -> Refusal:
    listed = [{"where": _where(each, lines), "detail": shown(each.detail, 400)} for each in problems]
    place = ", ".join(filter(None, [shown(source_name, 200), listed[0]["where"]]))
    others = len(listed) - 1
    more = "" if not others else " There is 1 more problem." if others == 1 else f" There are {others} more problems."
    return Refusal("bad_pack", f"{place}: {listed[0]['detail']}{more}", 400, problems=listed)


def _where(problem: Problem, lines: Mapping[Path, int]) -> str:
    """A field that is missing has no line, so it takes that of the nearest thing around it."""
    around = (problem.path[:length] for length in range(len(problem.path), 0, -1))
    line = problem.line or next((lines[path] for path in around if path in lines), None)
    if line is None:
        return spelt(problem.path)
    return f"{spelt(problem.path)} (line {line})" if problem.path else f"line {line}"
