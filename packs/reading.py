"""Reading a pack, which either is whole and can be installed, or is refused with the place and cause of each fault."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from campaigns.authoring.walking import fields_at
from campaigns.authoring.wording import causes, suggestion
from campaigns.refusals import Refusal
from packs import checks, layout
from packs.documents import MAX_BYTES, Document, check_depth
from packs.homebrew import in_packs
from packs.parts import authored
from packs.problems import MAX_PROBLEMS, Problem, refusal, shown, worded
from packs.schema import FORMAT, Pack


def read(given: bytes | dict[str, Any], source_name: str) -> Pack:
    """Take YAML or JSON text, or data that is already parsed. `source_name` is what a refusal calls it."""
    if isinstance(given, bytes) and len(given) > MAX_BYTES:
        raise Refusal("too_large", f"{shown(source_name, 200)}: A pack is at most {MAX_BYTES // 2**20} MB.", 413)
    document = None
    try:
        document = Document(given) if isinstance(given, bytes) else None
        data = document.data() if document else given
        _check_format(data)
        check_depth(data)
        pack = Pack.model_validate(data)
    except Problem as problem:
        found = [problem]
    except ValidationError as error:
        found = _first(map(_reworded, causes(error)))
    else:
        found = _first(in_packs.problems(pack)) or _first(checks.problems(pack)) or _first(layout.problems(pack))
        found = found or _first(authored.misplaced(pack))
        if not found:
            return pack
    raise refusal(source_name, found, document.lines() if document else {})


def _first(problems: Iterator[Problem]) -> list[Problem]:
    return list(islice(problems, MAX_PROBLEMS))


def _check_format(data: Any) -> None:
    """Before all else, since the fields of a newer format, or of some other file, would only be noise."""
    if not isinstance(data, dict):
        what = "The file is empty." if data is None else "This is not a pack."
        raise Problem((), f"{what} A pack is a set of fields that starts with “format: {FORMAT}”.")
    given = data.get("format")
    if given is None:
        raise Problem(("format",), f"This is required. A pack starts with “format: {FORMAT}”.")
    number = int(given) if isinstance(given, str) and given.isdecimal() and len(given) < 10 else given
    if isinstance(number, int) and number > FORMAT:
        detail = f"This pack is in a newer format than this Wayside reads, which is {FORMAT}. Upgrade Wayside."
        raise Problem(("format",), detail)
    if number != FORMAT or number is True:
        raise Problem(("format",), f"This should be {FORMAT}.")
    if "state" in data:
        detail = "An export can only start a campaign, and only as JSON. Delete “state” to use it as a plain pack."
        raise Problem(("state",), detail)


def _reworded(error: ErrorDetails) -> Problem:
    path = tuple(part for part in error["loc"] if part != "[key]")
    if error["type"] == "extra_forbidden":
        return Problem(path, f"There is no such field.{suggestion(str(path[-1]), fields_at(Pack, path[:-1]))}")
    return Problem(path, worded(error))
