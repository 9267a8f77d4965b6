"""Text from a model, made fit to store. What is too long is cut, which is cheaper than asking again."""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from django.utils.text import Truncator, slugify
from pydantic import AfterValidator

from campaigns.fields import MAX_NAME
from rules.generation import unique

LONGEST_NAME = 60


def tidy(text: str, longest: int) -> str:
    printable = "".join(each if each.isprintable() else " " for each in text)
    return Truncator(" ".join(printable.split())).chars(longest)


def _said(text: str) -> str:
    if not text:
        raise ValueError("This cannot be empty")
    return text


def fresh_name(name: str, taken: Collection[str]) -> str:
    return unique(tidy(name, LONGEST_NAME), {each.lower() for each in taken})


def key_for(name: str, mark: str) -> str:
    return f"{slugify(name)[: MAX_NAME // 2]}-{mark}".lstrip("-")


def _handle(text: str) -> str:
    """Underscores are kept for the keys that code makes."""
    return slugify(text.replace("_", "-"))[: MAX_NAME // 2]


Handle = Annotated[str, AfterValidator(_handle)]
Key = Annotated[Handle, AfterValidator(_said)]
Short = Annotated[str, AfterValidator(partial(tidy, longest=LONGEST_NAME))]
Title = Annotated[Short, AfterValidator(_said)]
Remark = Annotated[str, AfterValidator(partial(tidy, longest=200))]
Sentence = Annotated[Remark, AfterValidator(_said)]
Passage = Annotated[str, AfterValidator(partial(tidy, longest=700))]
Text = Annotated[Passage, AfterValidator(_said)]
