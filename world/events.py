"""Where people go, and what they do to doors and things."""

from typing import ClassVar

from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from rules.grid import Cell
from rules.wording import listed, sentence
from world.doors import way, whence

# What changes for an onlooker when someone comes into sight or leaves it.
SIGHT = ("room", "people", "encounter", "party")


class Walking(Notice, frozen=True):
    """A character means to walk over these cells. A reaction may refuse."""

    character: str
    path: tuple[Cell, ...]
    to_an_exit: bool = False


class SetOff(Notice, frozen=True):
    """A character's walk to anywhere but an exit has been pushed. What a reaction pushes comes after it."""

    character: str
    room: str
    to: Cell


class Leaving(Notice, frozen=True):
    """A character is about to step off their cell: onto another, or out of the room. A reaction may interrupt."""

    character: str
    to: Cell | None


class Stepped(Notice, frozen=True):
    """A walker has stepped onto a cell. A reaction that pushes a step ends the walk there."""

    character: str
    at: Cell


class UsingExit(Notice, frozen=True):
    """A character is about to open, tamper with or pass an exit. A reaction that pushes a step stops them."""

    character: str
    exit: str


class Departing(Notice, frozen=True):
    """A character is about to be out of the room, by whatever means. Nothing stops it."""

    character: str


class JoinedParty(Notice, frozen=True):
    """A hero has come on from offstage, next to another."""

    character: str
    beside: str


class SatDown(Notice, frozen=True):
    """A player who had no living hero has taken one, and has been shown where they stand."""

    character: str


class Altered(Notice, frozen=True):
    """The DM has edited or deleted a character. Reactions mend whatever counted on them as they were."""

    character: str


class Erasing(Notice, frozen=True):
    """The DM is about to delete a character. Reactions let go of them."""

    character: str


class Rested(Notice, frozen=True):
    """A character has finished a rest, and had its HP and resources back."""

    character: str
    long: bool


class Moved(Event, frozen=True):
    entry_type = "move"
    stale = SIGHT
    importance = 1
    mover: Who
    to: Cell
    # Whom they end up next to, if anyone.
    beside: Who | None = None

    def tell(self, eye: Eye) -> Line:
        moves = eye.does(self.mover, "move")
        # For a reader who has the map in front of them.
        brief = f"{moves} next to {eye.name(self.beside)}." if self.beside and eye.id(self.beside) else f"{moves}."
        data = {"id": self.mover.id, "label": eye.label(self.mover), "to": list(self.to), "brief": brief}
        return Line(f"{moves} to {list(self.to)}.", data)


class Vanished(Event, frozen=True):
    entry_type = "move"
    stale = SIGHT
    mover: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.mover, 'pass')} out of sight.", {"id": self.mover.id})


class Bumped(Event, frozen=True):
    mover: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.mover, 'stop')} short: someone is in the way.")


class Together(Event, frozen=True):
    """One line for a whole party. Reactions get the same event for each of the `company` too, as a notice."""

    mover: Who
    company: tuple[Who, ...] = ()

    def seen(self, eye: Eye) -> list[Who]:
        return [who for who in (self.mover, *self.company) if eye.id(who)] or [self.mover]

    def they(self, eye: Eye, verb: str) -> str:
        """The opening of a sentence about those of them who were seen."""
        party = sorted(self.seen(eye), key=lambda who: who.id != eye.character)
        if len(party) == 1:
            return eye.does(party[0], verb)
        return f"{sentence(listed([eye.name(who) for who in party]))} {verb}"


class Departed(Together, frozen=True):
    entry_type = "departure"
    stale = SIGHT
    room: str
    direction: str | None

    def tell(self, eye: Eye) -> Line:
        by, ids = f" by the way {way(self.direction)}" if self.direction else "", [who.id for who in self.seen(eye)]
        return Line(f"{self.they(eye, 'leave')}{by}.", {"id": ids[0], "ids": ids, "direction": self.direction})


class Arrived(Together, frozen=True):
    entry_type = "arrival"
    stale = SIGHT
    room: str
    direction: str | None

    def tell(self, eye: Eye) -> Line:
        by, ids = f" {whence(self.direction)}" if self.direction else "", [who.id for who in self.seen(eye)]
        return Line(f"{self.they(eye, 'arrive')}{by}.", {"id": ids[0], "ids": ids, "direction": self.direction})


class Entered(Together, frozen=True):
    """A room as a hero finds it, with any `company` who find it just the same. It holds only what they can see."""

    entry_type = "scene"
    stale = (*SIGHT, "map", "sheet", "decisions")
    importance = 3
    narrated: ClassVar[bool] = True
    title: str
    description: str
    first_visit: bool
    present: tuple[Who, ...]
    exits: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        own = next((who for who in (self.mover, *self.company) if who.id == eye.character), None)
        parts = [self.description] if self.first_visit else []
        if self.present:
            see = eye.does(own, "see") if own else self.they(eye, "see")
            parts.append(f"{see} {listed([eye.name(who) for who in self.present])}.")
        if self.exits:
            parts.append(f"Ways out: {listed(self.exits)}.")
        body = " ".join(filter(None, parts))
        return Line(f"{self.title}. {body}".strip(), {"title": self.title, "body": body, "id": (own or self.mover).id})


class PassedBy(Entered, frozen=True):
    """A room on the way to somewhere else, which needs no prose."""

    narrated = False


class ItemMoved(Event, frozen=True):
    entry_type = "item"
    stale = ("room", "sheet")
    by: Who
    item: str
    # To stand in a sentence, such as "the Rope".
    called: str
    verb: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, self.verb)} {self.called}.", {"item": self.item})
