"""Telling an author what is wrong, in their words and not a programmer's."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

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


def shown(text: object, limit: int = LONGEST_QUOTE) -> str:
    """Some of an author's text, made fit to print on one line."""
    whole = str(text)
    return "".join(each if each.isprintable() else "?" for each in whole[:limit]) + "…" * (len(whole) > limit)


def quoted(text: object) -> str:
    return f"“{shown(text)}”"


def causes(error: ValidationError) -> list[ErrorDetails]:
    """Pydantic also calls a list too short when it is only that its entries are wrong."""
    errors = error.errors(include_url=False, include_input=False)
    around = {each["loc"][:length] for each in errors for length in range(len(each["loc"]))}
    return [each for each in errors if each["type"] != "too_short" or each["loc"] not in around]


def worded(error: ErrorDetails) -> str:
    if error["type"] in _WORDING:
        return _WORDING[error["type"]].format_map(error.get("ctx", {}))
    message = error["msg"].removeprefix("Value error, ").rstrip(".")
    return message.replace("Input should", "This should").replace("String should", "This should") + "." * (
        message[-1:] != "?"
    )


def suggestion(text: str, among: Iterable[str]) -> str:
    spellings = {each.lower(): each for each in among}
    nearest = get_close_matches(text[:100].lower(), spellings, n=1)
    return f" Did you mean {quoted(spellings[nearest[0]])}?" if nearest else ""
