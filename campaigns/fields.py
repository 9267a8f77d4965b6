"""The field types that commands and packs share, with their limits."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

MAX_NAME = 100
MAX_LINE = 2_000
MAX_PROSE = 10_000
# Marks a command's field that is for programs, and is left out of its form.
RARE: dict[str, Any] = {"x-rare": True}
# Marks a field that holds an id.
IS_REF = object()


def storable(text: str) -> str:
    if "\x00" in text:
        raise ValueError("Text cannot hold a NUL character")
    return text


def _one_line(text: str) -> str:
    """Accents as a Mac stores them, and a web page's spaces, would make two names of what looks like one."""
    if any(character < " " for character in text):
        raise ValueError("A name is one line, without control characters")
    return min(unicodedata.normalize("NFC", text), text, key=len).replace("\N{NO-BREAK SPACE}", " ")


Ref = Annotated[str, IS_REF, Field(description="An id. The DM may give a key instead.")]
# The id of somebody who is talked about, which stands for them whatever guise they are in.
Mention = Annotated[str, Field(description="An id. The DM may give a key instead.")]
Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]+$", max_length=MAX_NAME)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME), AfterValidator(_one_line)
]
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200), AfterValidator(_one_line)]
Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LINE), AfterValidator(storable)
]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_PROSE), AfterValidator(storable)]
