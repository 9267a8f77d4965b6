"""How the language is spelt. Code is ours; every other word travels as a quoted string."""

import json
import re
from dataclasses import dataclass, field

from django.utils.text import slugify

from campaigns.perception import Eye, Who
from rules.wording import numbered

LONGEST_TEXT = 2_000
LONGEST_HANDLE = 20
# So that no name or description can close one of a prompt's tags. The language's own arrows stay.
_BRACKETS = re.compile("<|(?<!-)>")


def plain(text: str, longest: int) -> str:
    line = " ".join(_BRACKETS.sub(lambda found: "‹" if found[0] == "<" else "›", text).split())
    return line if len(line) <= longest else f"{line[:longest]}…"


def _quoted(text: str, longest: int) -> str:
    return json.dumps(plain(text, longest).replace(">", "›"), ensure_ascii=False)


@dataclass(frozen=True, slots=True)
class Phrase:
    """Code with a `{}` for each text, so that a text can be shortened and still end inside its quotes."""

    code: str
    texts: tuple[str, ...] = ()

    def spelt(self, longest: int = LONGEST_TEXT) -> str:
        return self.code.format(*(_quoted(text, longest) for text in self.texts))


type Value = Phrase | str | int | None


def _phrase(value: Phrase | str | int) -> Phrase:
    if isinstance(value, Phrase):
        return value
    return Phrase("{}", (value,)) if isinstance(value, str) else Phrase(json.dumps(value))


def joined(separator: str, *values: Value) -> Phrase:
    parts = [_phrase(value) for value in values if value is not None]
    return Phrase(separator.join(part.code for part in parts), tuple(text for part in parts for text in part.texts))


def term(name: str, /, *values: Value, **named: Value) -> Phrase:
    """`name(value, key=value)`, without whatever is None."""
    keyed = (joined("=", Phrase(key), value) for key, value in named.items() if value is not None)
    inner = joined(", ", *values, *keyed)
    return Phrase(f"{name}({inner.code})", inner.texts)


def chain(*terms: Phrase | None) -> Phrase:
    return joined(" -> ", *terms)


@dataclass
class Handles:
    """One passage's handles, each made from a label that its audience knows, never from an id or a key."""

    # What each handle is called within a sentence.
    names: dict[str, str] = field(default_factory=dict)
    # By label too, so that a handle never tells that two faces are one person's.
    _given: dict[tuple[str, str], str] = field(default_factory=dict)

    def of(self, eye: Eye, who: Who) -> Phrase:
        if who.id == eye.character:
            return Phrase("$you")
        if eye.id(who) is None:
            return Phrase("$someone")
        key = (who.id, eye.label(who))
        if key not in self._given:
            self._given[key] = handle = self._free(eye.label(who))
            self.names[handle] = eye.name(who)
        return Phrase(self._given[key])

    def _free(self, label: str) -> str:
        words = slugify(label).split("-")
        stem = "_".join(words[1:] if words[0] in ("a", "an", "the") else words)[:LONGEST_HANDLE].strip("_") or "person"
        tried = numbered(f"${stem}", "_")
        return next(each for each in tried if each not in self.names and each not in ("$you", "$someone"))
