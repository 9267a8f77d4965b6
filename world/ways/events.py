"""What is seen and heard of doors, locks and those who keep together."""

from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from rules.wording import sentence
from world.doors import way, whence
from world.events import Together

# What someone does to an exit, and how the same is told when nobody is seen to do it.
DEEDS = {
    "open": "opens",
    "close": "closes",
    "lock": "locks",
    "unlock": "is unlocked",
    "force": "bursts open",
    "seal": "shuts fast",
}


class DoorMoved(Event, frozen=True):
    """`by` is missing for those on the far side."""

    entry_type = "door"
    by: Who | None
    exit: str
    called: str
    deed: str
    state: str

    def tell(self, eye: Eye) -> Line:
        unseen = f"{sentence(self.called)} {DEEDS[self.deed]}."
        text = f"{eye.does(self.by, self.deed)} {self.called}." if self.by else unseen
        return Line(text, {"exit": self.exit, "state": self.state})


class Banged(Event, frozen=True):
    """A door being forced, for those who hear it and do not see who does it."""

    entry_type = "door"
    importance = 4
    # Missing for those who know of no exit there.
    direction: str | None
    gave: bool

    def tell(self, eye: Eye) -> Line:
        noise = "A splintering crash" if self.gave else "A heavy blow"
        return Line(f"{noise} sounds {whence(self.direction) if self.direction else 'close by'}.")


class Revealed(Event, frozen=True):
    entry_type = "door"
    importance = 5
    direction: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"A hidden way {way(self.direction)} is laid bare.")


class NextDoor(Notice, frozen=True):
    """A hero has come, for the first time, to an exit whose far room is not yet made."""

    exit: str


class Followed(Event, frozen=True):
    entry_type = "follow"
    follower: Who
    leader: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.follower, 'fall')} in with {eye.name(self.leader)}.", {"id": self.follower.id})


class Stayed(Event, frozen=True):
    entry_type = "follow"
    follower: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.follower, 'stop')} following.", {"id": self.follower.id})


class KeptUp(Together, frozen=True):
    entry_type = "move"
    importance = 1
    leader: Who

    def tell(self, eye: Eye) -> Line:
        text = f"{self.they(eye, 'follow')} {eye.name(self.leader)}."
        return Line(text, {"id": self.seen(eye)[0].id, "brief": text})


class Journeyed(Event, frozen=True):
    entry_type = "time"
    minutes: int
    span: str
    now: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"The way takes {self.span}. It is {self.now}.", {"minutes": self.minutes, "now": self.now})


class Halted(Event, frozen=True):
    who: Who
    why: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'go')} no further: {self.why}.")
