"""The typed transitions. Each is emitted only if it changed something, so one asked for twice happens once."""

from typing import ClassVar

from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from combat.events import FIGHT
from combat.manifest import Stance
from rules.wording import listed, sentence
from world.doors import way


class Transition(Event, frozen=True):
    entry_type = "transition"
    stale = FIGHT
    importance = 7
    narrated: ClassVar[bool] = True
    kind: ClassVar[str]
    verb: ClassVar[str]
    rest: ClassVar[str] = ""
    room: str
    who: Who

    def ending(self, eye: Eye) -> str:
        return self.rest

    def tell(self, eye: Eye) -> Line:
        text = " ".join(filter(None, [eye.does(self.who, self.verb), self.ending(eye)]))
        return Line(f"{text}.", {"kind": self.kind, "id": eye.id(self.who)})


class Surrendered(Transition, frozen=True):
    kind, verb = "surrender", "surrender"


class Resumed(Transition, frozen=True):
    kind, verb, rest = "resume", "are", "back in the fight"


class Escaped(Transition, frozen=True):
    kind, verb = "escape", "escape"
    direction: str | None = None

    def ending(self, eye: Eye) -> str:
        return f"by the way {way(self.direction)}" if self.direction else "from the fight"


class SideChanged(Transition, frozen=True):
    kind, verb = "change_side", "go"
    side: str

    def ending(self, eye: Eye) -> str:
        return f"over to another side{f': {self.side}' if eye.omniscient else ''}"


class Betrayed(SideChanged, frozen=True):
    kind, verb = "betrayal", "turn"
    importance = 9

    def ending(self, eye: Eye) -> str:
        return f"on {'your' if eye.character == self.who.id else 'their'} own side"


class Recruited(SideChanged, frozen=True):
    kind, verb = "recruitment", "take"

    def ending(self, eye: Eye) -> str:
        return "the party's side"


class Dominated(SideChanged, frozen=True):
    kind, verb = "charm", "fall"
    by: Who

    def ending(self, eye: Eye) -> str:
        return f"under the command of {eye.name(self.by)}"


class Freed(SideChanged, frozen=True):
    kind, verb = "charm_ended", "are"

    def ending(self, eye: Eye) -> str:
        return f"free, and back on {'your' if eye.character == self.who.id else 'their'} own side"


class StanceChanged(Event, frozen=True):
    entry_type = "transition"
    stale = FIGHT
    importance = 6
    room: str
    sides: tuple[str, str]
    stance: Stance
    # Someone of each side, by whom it is called, since its name may be a secret.
    firsts: tuple[Who, ...]

    def tell(self, eye: Eye) -> Line:
        now = {"ally": "are now allies", "hostile": "are now enemies", "neutral": "now leave each other alone"}
        named = [f"the side of {eye.name(who)}" if who.id != eye.character else "your side" for who in self.firsts]
        both = listed([f"“{side}”" for side in self.sides] if eye.omniscient else named)
        return Line(f"{sentence(both)} {now[self.stance]}.", {"kind": "relation", "stance": self.stance})


class Summoned(Transition, frozen=True):
    kind, verb, rest = "summon", "appear", ""


class Unsummoned(Transition, frozen=True):
    kind, verb, rest = "unsummon", "fade", "away"
    narrated = False


TRANSITIONS = (Surrendered, Resumed, Escaped, SideChanged, Betrayed, Recruited, Dominated, Freed)
