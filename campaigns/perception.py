"""How one perceiver words what happened: who is "you", who is a stranger, and who was not seen at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel

How = Literal["full", "overheard", "muffled", "seen"]
BEST_FIRST: tuple[How, ...] = get_args(How)

_IRREGULAR = {"are": "is", "have": "has", "try": "tries"}


class Who(BaseModel, frozen=True):
    """A character as an event names them."""

    id: str
    name: str
    seen_as: str = ""
    # A kind of creature rather than a proper name, which takes "the".
    common: bool = False


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


@dataclass(frozen=True, slots=True)
class Eye:
    """One perceiver of one event. With no character and nothing unknown, it is the DM's."""

    character: str | None = None
    how: How = "full"
    unseen: frozenset[str] = frozenset()
    strangers: frozenset[str] = frozenset()
    omniscient: bool = False
    # Not a hero's. A seat that plays both reads of its hero as "you".
    borrowed: bool = False

    def id(self, who: Who) -> str | None:
        return None if who.id in self.unseen else who.id

    def label(self, who: Who) -> str:
        """What stands on their token or above their speech."""
        if who.id in self.unseen:
            return "Someone"
        return who.seen_as if who.id in self.strangers else who.name

    def name(self, who: Who) -> str:
        """What they are called within a sentence."""
        if who.id == self.character:
            return "you"
        if who.id in self.unseen:
            return "someone"
        if who.id in self.strangers:
            return who.seen_as
        return f"the {who.name}" if who.common else who.name

    def does(self, who: Who, verb: str) -> str:
        """The opening of a sentence, such as "You attack" or "Wren attacks"."""
        if who.id != self.character:
            verb = _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s")
        return f"{sentence(self.name(who))} {verb}"


DM = Eye(omniscient=True)
TABLE = Eye()


def shared(eyes: Sequence[Eye]) -> Eye:
    """What all of these perceivers have in common, for prose that they will all read."""
    return Eye(
        character=eyes[0].character if len(eyes) == 1 else None,
        unseen=frozenset().union(*(eye.unseen for eye in eyes)),
        strangers=frozenset().union(*(eye.strangers for eye in eyes)),
    )
