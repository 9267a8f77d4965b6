"""How one perceiver words what happened: who is "you", who is a stranger, and who was not seen at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic import BaseModel

from rules.wording import sentence, the

How = Literal["full", "overheard", "muffled", "seen"]
BEST_FIRST: tuple[How, ...] = get_args(How)

_IRREGULAR = {"are": "is", "have": "has", "try": "tries"}


class Mask(BaseModel, frozen=True):
    """A guise, with an id and a name of its own."""

    id: str
    name: str
    seen_as: str
    description: str = ""
    # The total that it takes to see through it, and those who know whose it is.
    total: int = 0
    known_to: tuple[str, ...] = ()
    # A hero's is no secret from the table.
    of_a_hero: bool = False
    by_magic: bool = False
    worn: bool = False


class Who(BaseModel, frozen=True):
    """A character as an event names them."""

    id: str
    name: str
    seen_as: str = ""
    # A kind of creature rather than a proper name, which takes "the".
    common: bool = False
    guise: Mask | None = None

    def fools(self, observer: str | None) -> bool:
        """With no observer, whether it is kept from the table at large."""
        if self.guise is None or observer == self.id:
            return False
        return observer not in self.guise.known_to if observer else not self.guise.of_a_hero

    def to(self, observer: str | None) -> "Who":
        """Whom an observer takes them for."""
        if self.guise is None:
            return self
        if self.fools(observer):
            return Who(id=self.guise.id, name=self.guise.name, seen_as=self.guise.seen_as)
        return self.model_copy(update={"guise": None})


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

    def takes(self, who: Who) -> Who:
        """Whom it takes them for, which is their guise until it has seen through that."""
        return who if who.guise is None or self.omniscient else who.to(self.character)

    def id(self, who: Who) -> str | None:
        return None if who.id in self.unseen else self.takes(who).id

    def label(self, who: Who) -> str:
        """What stands on their token or above their speech."""
        if who.id in self.unseen:
            return "Someone"
        return self._looks(who) if who.id in self.strangers else self.takes(who).name

    def name(self, who: Who) -> str:
        """What they are called within a sentence."""
        if who.id == self.character:
            return "you"
        if who.id in self.unseen:
            return "someone"
        if who.id in self.strangers:
            return self._looks(who)
        taken = self.takes(who)
        return the(taken.name) if taken.common else taken.name

    def _looks(self, who: Who) -> str:
        taken = self.takes(who)
        return taken.seen_as or taken.name

    def does(self, who: Who, verb: str) -> str:
        """The opening of a sentence, such as "You attack" or "Wren attacks"."""
        if who.id != self.character:
            verb = _IRREGULAR.get(verb) or verb + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s")
        return f"{sentence(self.name(who))} {verb}"


DM = Eye(omniscient=True)


def shared(eyes: Sequence[Eye]) -> Eye:
    """What all of these perceivers have in common, for prose that they will all read."""
    return Eye(
        character=eyes[0].character if len(eyes) == 1 else None,
        unseen=frozenset().union(*(eye.unseen for eye in eyes)),
        strangers=frozenset().union(*(eye.strangers for eye in eyes)),
    )
