"""Where people go, and what they do to doors and things."""

from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who, listed
from rules.grid import Cell
from world.doors import way, whence

# What changes for an onlooker when someone comes into sight or leaves it.
SIGHT = ("room", "people", "encounter", "party")


class Walking(Notice, frozen=True):
    """A character means to walk over these cells. A reaction may refuse."""

    character: str
    path: tuple[Cell, ...]
    to_an_exit: bool = False


class Leaving(Notice, frozen=True):
    """A character is about to step off their cell: onto another, or out of the room. A reaction may interrupt."""

    character: str
    to: Cell | None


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


class Departed(Event, frozen=True):
    entry_type = "departure"
    stale = SIGHT
    mover: Who
    room: str
    direction: str | None

    def tell(self, eye: Eye) -> Line:
        by = f" by the way {way(self.direction)}" if self.direction else ""
        return Line(f"{eye.does(self.mover, 'leave')}{by}.", {"id": self.mover.id, "direction": self.direction})


class Arrived(Event, frozen=True):
    entry_type = "arrival"
    stale = SIGHT
    mover: Who
    room: str
    direction: str | None

    def tell(self, eye: Eye) -> Line:
        by = f" {whence(self.direction)}" if self.direction else ""
        return Line(f"{eye.does(self.mover, 'arrive')}{by}.", {"id": self.mover.id, "direction": self.direction})


class Entered(Event, frozen=True):
    """A room as one hero finds it. It holds only what that hero can see."""

    entry_type = "scene"
    stale = (*SIGHT, "map", "sheet", "decisions")
    importance = 3
    narrated = True
    mover: Who
    title: str
    description: str
    first_visit: bool
    present: tuple[Who, ...]
    exits: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        parts = [self.description] if self.first_visit else []
        if self.present:
            parts.append(f"{eye.does(self.mover, 'see')} {listed([eye.name(who) for who in self.present])}.")
        if self.exits:
            parts.append(f"Ways out: {listed(self.exits)}.")
        body = " ".join(filter(None, parts))
        return Line(f"{self.title}. {body}".strip(), {"title": self.title, "body": body, "id": self.mover.id})


class ExitNoticed(Event, frozen=True):
    stale = ("room", "map")
    importance = 5
    finder: Who
    direction: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.finder, 'notice')} a hidden way {way(self.direction)}.")


class DoorMoved(Event, frozen=True):
    """`by` is missing for those on the far side."""

    entry_type = "door"
    stale = ("room",)
    by: Who | None
    exit: str
    direction: str
    opened: bool

    def tell(self, eye: Eye) -> Line:
        verb, door = "open" if self.opened else "close", f"he way {way(self.direction)}"
        text = f"{eye.does(self.by, verb)} t{door}." if self.by else f"T{door} {verb}s."
        return Line(text, {"exit": self.exit, "state": "open" if self.opened else "closed"})


class ItemMoved(Event, frozen=True):
    entry_type = "item"
    stale = ("room", "sheet")
    by: Who
    item: str
    name: str
    verb: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.by, self.verb)} the {self.name}.", {"item": self.item})
