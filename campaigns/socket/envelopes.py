"""The one kind of frame that a client sends."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from campaigns import refusals
from campaigns.api import untrusted


class Envelope(BaseModel, extra="forbid"):
    command: Any
    key: str | None = None


def read(text: object) -> Envelope:
    if not isinstance(text, str):
        raise refusals.malformed("Send JSON in a text frame, not a binary one.")
    raw = text.encode()
    if len(raw) > untrusted.MAX_COMMAND_BYTES:
        raise untrusted.too_large(untrusted.MAX_COMMAND_BYTES)
    document = untrusted.parse(raw)
    untrusted.check(document)
    return untrusted.validate(Envelope, document)


def key_of(text: object) -> str | None:
    """A refused frame's key, if it can be made out, so that the client knows which command failed."""
    with suppress(refusals.Refusal):
        match untrusted.parse(text.encode()) if isinstance(text, str) else None:
            case {"key": str(key)}:
                return key
    return None
