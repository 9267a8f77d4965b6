"""Lists, numbers and names in words."""

from collections.abc import Iterator, Sequence
from itertools import count

_DETERMINERS = {"a", "an", "the", "some", "what", "your", "my", "his", "her", "their", "one", "two", "three"}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def counted(number: int, unit: str) -> str:
    return f"{number:,} {unit}{'s' * (number != 1)}"


def abridged(names: Sequence[str], most: int) -> list[str]:
    """The first few, and then how many more there are."""
    return [*names[:most], *[f"{len(names) - most} more"] * (len(names) > most)]


def numbered(stem: str, joiner: str, *, cut_to: int | None = None) -> Iterator[str]:
    """Names to try until one is free: the stem, and then its first `cut_to` letters with 2, 3 and so on."""
    yield stem
    yield from (f"{stem[:cut_to]}{joiner}{number}" for number in count(2))


def the(name: str) -> str:
    """A name within a sentence. One that brings its own article, or the like, is given no other."""
    first, _, rest = name.partition(" ")
    return f"{first.lower()} {rest}" if rest and first.lower() in _DETERMINERS else f"the {name}"
