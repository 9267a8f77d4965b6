import re
from collections.abc import Sequence
from typing import Any, Literal, TypedDict, Unpack

from pydantic import ValidationError

Recourse = Literal["appeal", "allow", "rule"]


class Extras(TypedDict, total=False):
    """All that a refusal may carry beside its words. It leaves unmasked, so none of it names a character in play."""

    problems: list[dict[str, str]]
    recourse: Recourse
    retry_after: int
    nearest: list[str]
    used_by: list[str]
    now: dict[str, Any]
    id: str


class Refusal(Exception):
    """Why something was not done: a stable code for programs and a sentence for people.

    Raised inside a command, it rolls the whole command back. `status` is the HTTP status that fits.
    """

    def __init__(self, code: str, detail: str, status: int = 409, **extra: Unpack[Extras]) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra
        # Whether the rule behind it would give way to the DM. The engine fills this in.
        self.waivable = False

    def as_dict(self) -> dict[str, Any]:
        return {"code": self.code, "detail": self.detail, "status": self.status, **self.extra}


def not_found(what: str) -> Refusal:
    """The one answer for what is hidden and for what does not exist."""
    return Refusal("not_found", f"There is no such {what}.", 404)


def forbidden(detail: str) -> Refusal:
    return Refusal("forbidden", detail, 403)


def malformed(detail: str, **extra: Unpack[Extras]) -> Refusal:
    return Refusal("invalid", detail, 400, **extra)


def _in_words(path: Sequence[str | int]) -> str:
    """`participants.0.side` is "Participant 1, side", since people count from 1."""
    parts: list[str] = []
    for step in path:
        if isinstance(step, int) and parts:
            one = re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", parts.pop()))
            parts.append(
                f"{one.replace('_', ' ').capitalize()} {step + 1}" if one[-1:].isalpha() else f"{one}, part {step + 1}"
            )
        else:
            parts.append(str(step)[:60])
    return (", " if any(isinstance(step, int) for step in path) else ".").join(parts)


def invalid_fields(error: ValidationError) -> Refusal:
    problems = [
        {
            "where": ".".join(str(part)[:60] for part in problem["loc"]),
            "detail": "Unknown field"
            if problem["type"] == "extra_forbidden"
            else problem["msg"].removeprefix("Value error, ").rstrip("."),
        }
        for problem in error.errors()[:10]
    ]
    places = (_in_words(problem["loc"]) for problem in error.errors())
    detail = "; ".join(
        ": ".join(filter(None, [at, each["detail"]])) for at, each in zip(places, problems, strict=False)
    )
    return malformed(f"{detail}.", problems=problems)
