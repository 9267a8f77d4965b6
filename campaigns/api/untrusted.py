"""Reading what a client sent. What passes here is small, shallow, and safe to validate and to send on."""

import json
import re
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

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_TOO_DEEP = f"JSON may nest at most {MAX_DEPTH} levels deep."
_NOT_UNICODE = "Text cannot hold half of a surrogate pair."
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


def check(document: Any, depth: int = MAX_DEPTH) -> None:
    """Refuse deep nesting, NaN, vast numbers and text that is not Unicode, and say where."""
    if fault := _fault(document, depth):
        *path, detail = fault
        where = ".".join(str(part)[:60] for part in path)
        raise refusals.malformed(f"{where}: {detail}" if where else detail)


def _fault(value: Any, levels_left: int) -> list[Any]:
    """The path to the first fault, followed by its description; or nothing."""
    if isinstance(value, str):
        return [_NOT_UNICODE] if _SURROGATE.search(value) else []
    if not isinstance(value, list | dict):
        return [] if value is None or -MAX_NUMBER <= value <= MAX_NUMBER else [_BAD_NUMBER]
    if not levels_left:
        return [_TOO_DEEP]
    if isinstance(value, dict) and _SURROGATE.search("".join(value)):
        return [_NOT_UNICODE]
    for name, part in value.items() if isinstance(value, dict) else enumerate(value):
        if fault := _fault(part, levels_left - 1):
            return [name, *fault]
    return []


def validate[M: BaseModel](model: type[M], data: Any) -> M:
    if not isinstance(data, dict):
        raise refusals.malformed("Send a JSON object.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise refusals.invalid_fields(error) from None
