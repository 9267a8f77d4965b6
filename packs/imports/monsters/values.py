"""One field's value, however it was typed. What cannot be read for certain is a `Problem`, and never a guess."""

import html
import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from packs.problems import Problem, quoted
from rules.progression import XP_BY_CHALLENGE

LONGEST_TEXT = 10_000
MOST_LISTED = 100
FRACTIONS = {"⅛": "1/8", "¼": "1/4", "½": "1/2"}
MARKUP = (
    (r"\r\n?|\\n", "\n"),
    # A terminal's colours, which a JSON tool may have left in.
    (r"\x1b\[[0-9;]{0,20}m", ""),
    # A line that was broken in the middle of a sentence, as text from a book is.
    (r"(?i)(?<=[\w,]) ?\n(?![\n*•#>-]|\d\w\w[ -]level|\d/day|at will|cantrips)", " "),
    (r"</(?:p|li|div)>|<br ?/?>", "\n"),
    (r"</?[a-zA-Z][^<>]{0,300}>", ""),
    (r"\w{1,30} \[[^][]{1,40}\]\|\w+\|", ""),
    (r"\{@h\}", "Hit: "),
    (r"\{@hom\}|\bHitom(?=[A-Z])", "Hit or Miss: "),
    (r"\{@\w+ ?([^{}|]{0,200})[^{}]{0,200}\}", r"\1"),
    (r"!?\[([^][]{0,200})\]\([^()]{0,300}\)", r"\1"),
    (r"(?m)^[ \t]*(?:[-*•]|#{1,6}|>)[ \t]+", ""),
    (r"[*`]|(?<![^\W_])_|_(?![^\W_])", ""),
    (r"[^\S\n]+", " "),
    (r"[\x00-\x08\x0e-\x1f\xad\u200b\ufeff]", ""),
    (r" (?=[.,](?!\d))", ""),
)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value.strip() in ("", "-", "–", "—"))


def text(value: Any, field: str) -> str:
    """Plain paragraphs."""
    if is_blank(value):
        return ""
    if not isinstance(value, str):
        raise Problem((field,), "This should be text.")
    if len(value) > LONGEST_TEXT:
        raise Problem((field,), f"Text holds at most {LONGEST_TEXT:,} characters.")
    value = unicodedata.normalize("NFC", html.unescape(value))
    for markup, plain in MARKUP:
        value = re.sub(markup, plain, value)
    return "\n\n".join(line.strip() for line in value.splitlines() if line.strip())


def label(value: Any, field: str) -> str:
    """One line: text itself, or the name of a reference such as `{key, name}`."""
    if isinstance(value, dict):
        value = value.get("name") or value.get("key") or value.get("index")
    return " ".join(text(value, field).split())


def number(value: Any, field: str) -> int | None:
    """A whole number. As text it may have a sign, and be followed by "ft." or by words in brackets."""
    if is_blank(value):
        return None
    written = str(value).strip().replace("−", "-") if isinstance(value, int | float | str) else ""
    found = re.fullmatch(r"([+-]?[0-9]{1,6})(?:\.0+)?(?: ?(?:ft\.?|feet))?(?: \([^()]*\))?", written)
    if found is None:
        raise Problem((field,), f"{quoted(str(value))} is not a whole number.")
    return int(found[1])


def required(value: Any, field: str) -> int:
    if (found := number(value, field)) is None:
        raise Problem((field,), "This is required.")
    return found


def numbers(given: Mapping[str, Any], field: str) -> dict[str, int]:
    """Without those that are blank."""
    read = {name: number(value, f"{field}{name}") for name, value in given.items()}
    return {name: value for name, value in read.items() if value is not None}


def challenge(value: Any, field: str) -> float:
    written = FRACTIONS.get(str(value).strip(), str(value))
    found = re.fullmatch(r"\s*([0-9]{1,2}(?:\.[0-9]{1,6}|/[248])?)(?: \([\d, ]+ XP\))?\s*", written)
    if not found or float(Fraction(found[1])) not in XP_BY_CHALLENGE:
        raise Problem((field,), f"{quoted(written)} is not 0, 1/8, 1/4, 1/2 or a whole number up to 30.")
    return float(Fraction(found[1]))


def mapping(value: Any, field: str) -> dict[str, Any]:
    if is_blank(value) or value == []:
        return {}
    if not isinstance(value, dict) or len(value) > MOST_LISTED:
        raise Problem((field,), "This should be an object with a few named fields.")
    return value


def listed(value: Any, field: str) -> list[Any]:
    if is_blank(value):
        return []
    if not isinstance(value, list) or len(value) > MOST_LISTED:
        raise Problem((field,), f"This should be a list of at most {MOST_LISTED}.")
    return value
