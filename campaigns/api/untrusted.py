"""Reading what a client sent. What passes here is small, shallow, and safe to validate and to send on."""

import json
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ValidationError

from campaigns import refusals
from campaigns.refusals import Refusal

KB = 1024
MB = 1024 * KB
MAX_COMMAND_BYTES = 64 * KB
MAX_DEPTH = 32
# Every JSON library holds whole numbers exactly up to here.
MAX_NUMBER = 2**53

_TOO_DEEP = f"JSON may nest at most {MAX_DEPTH} levels deep."
_BAD_NUMBER = f"A number must be finite, and no further from zero than {MAX_NUMBER:,}."


def too_large(limit: int) -> Refusal:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    return Refusal("too_large", f"That is too large. The limit here is {size}.", 413)


def parse(raw: bytes) -> Any:
    """JSON as Python reads it, which is too lenient to use before `check`."""
    try:
        return json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise refusals.malformed("That is not valid UTF-8.") from None
    except json.JSONDecodeError as error:
        raise refusals.malformed(f"That is not valid JSON. {error}.") from None
    except RecursionError:
        raise refusals.malformed(_TOO_DEEP) from None
    except ValueError:
        raise refusals.malformed(_BAD_NUMBER) from None


def check(document: Any) -> None:
    """Refuse deep nesting, NaN, vast numbers and text that is not Unicode."""
    _check_all([document], MAX_DEPTH)


def _check_all(values: Iterable[Any], levels_left: int) -> None:
    for value in values:
        if isinstance(value, str):
            _check_text(value)
        elif isinstance(value, list | dict):
            if not levels_left:
                raise refusals.malformed(_TOO_DEEP)
            _check_all([*value, *value.values()] if isinstance(value, dict) else value, levels_left - 1)
        elif value is not None and not -MAX_NUMBER <= value <= MAX_NUMBER:
            raise refusals.malformed(_BAD_NUMBER)


def _check_text(text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise refusals.malformed("Text cannot hold half of a surrogate pair.") from None


def validate[M: BaseModel](model: type[M], data: Any) -> M:
    if not isinstance(data, dict):
        raise refusals.malformed("Send a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusals.invalid_fields(error) from None
