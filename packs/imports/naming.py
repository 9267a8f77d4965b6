"""Matching what somebody typed to what exists, and finding keys that are free. Neither slows as a file grows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from django.utils.text import slugify

from campaigns.authoring.wording import quoted
from campaigns.fields import MAX_NAME

# Among shorter words, one letter makes another word.
SHORTEST_TYPO = 5


class Unfit(ValueError):
    """Why a value cannot be used, as a sentence."""


def folded(text: str) -> str:
    """Without case, accents, punctuation or a leading "the"."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain.casefold()))).removeprefix("the ") or text


class Index[T]:
    """Things by their keys and their names."""

    def __init__(self, noun: str, things: Iterable[tuple[str, str, T]]) -> None:
        self.noun = noun
        self._keys: dict[str, T] = {}
        self._names: dict[str, T] = {}
        self._loosely: dict[str, dict[str, T]] = {}
        for key, name, thing in things:
            self.add(key, name, thing)

    def add(self, key: str, name: str, thing: T) -> None:
        self._keys[key] = self._names[name] = thing
        for spelling in (key, name):
            self._loosely.setdefault(folded(spelling), {})[key] = thing

    def get(self, text: str) -> T | None:
        if text in self._keys:
            return self._keys[text]
        found = self._loosely.get(folded(text), {})
        if len(found) > 1 and text not in self._names:
            raise Unfit(f"{quoted(text)} could be {' or '.join(map(quoted, found))}. Write one of those.")
        return self._names.get(text, next(iter(found.values()), None))

    def find(self, text: str) -> T:
        if (found := self.get(text)) is None:
            near = self.near(text)
            raise Unfit(f"There is no {self.noun} {quoted(text)}.{f' Did you mean {quoted(near)}?' if near else ''}")
        return found

    def near(self, text: str) -> str:
        """The key of a thing whose spelling is one slip away."""
        return next((self._slips[each] for each in _slips(folded(text)) if each in self._slips), "")

    @cached_property
    def _slips(self) -> dict[str, str]:
        return {each: next(iter(keys)) for spelling, keys in self._loosely.items() for each in _slips(spelling)}


def _slips(word: str) -> list[str]:
    if not SHORTEST_TYPO <= len(word) <= MAX_NAME:
        return []
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]


class Keys:
    """A key that is taken gets a number, as in an added adventure."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {each.casefold() for each in taken}
        self._tries = Counter[str]()

    def take(self, wanted: str) -> str:
        key, stem = wanted, wanted[: MAX_NAME - 6]
        while key.casefold() in self._taken:
            self._tries[stem] += 1
            key = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(key.casefold())
        return key


def key_for(name: str, otherwise: str) -> str:
    return slugify(name)[: MAX_NAME // 2].strip("-") or otherwise
