from typing import Any

from pydantic import ValidationError


class Refusal(Exception):
    """Why something was not done: a stable code for programs and a sentence for people.

    Raised inside a command, it rolls the whole command back. `status` is the HTTP status that fits.
    """

    def __init__(self, code: str, detail: str, status: int = 409, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.status = status
        self.extra = extra

    def as_dict(self) -> dict[str, Any]:
        return {"code": self.code, "detail": self.detail, "status": self.status, **self.extra}


def not_found(what: str) -> Refusal:
    """The one answer for what is hidden and for what does not exist."""
    return Refusal("not_found", f"There is no such {what}.", 404)


def forbidden(detail: str) -> Refusal:
    return Refusal("forbidden", detail, 403)


def malformed(detail: str, **extra: Any) -> Refusal:
    return Refusal("invalid", detail, 400, **extra)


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
    detail = "; ".join(": ".join(filter(None, problem.values())) for problem in problems)
    return malformed(f"{detail}.", problems=problems)
