from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from rules.wording import listed


class PowerUsed(Event, frozen=True):
    entry_type = "power"
    stale = ("encounter",)
    importance = 5
    narrated = True
    user: Who
    targets: tuple[Who, ...]
    power: str
    name: str
    # The kind of its entry in the compendium, if it has one.
    kind: str
    slot: int = 0
    ritual: bool = False

    def tell(self, eye: Eye) -> Line:
        if eye.id(self.user) is None:
            return Line("Something unseen is at work.")
        seen = [eye.name(who) for who in self.targets if who != self.user and eye.id(who)]
        if seen and self.user in self.targets:
            seen.append("yourself" if eye.character == self.user.id else "themself")
        how = " as a ritual" if self.ritual else f" at level {self.slot}" if self.slot else ""
        text = f"{eye.does(self.user, 'cast' if self.kind == 'spell' else 'use')} {self.name}{how}"
        data = {"user": self.user.id, "power": self.power, "name": self.name, "kind": self.kind}
        return Line(f"{text}{f' on {listed(seen)}' if seen else ''}.", data)


class Befell(Event, frozen=True):
    """Something that needs no more than a line: `verb` and `rest` follow the name."""

    stale = ("room",)
    who: Who
    verb: str
    rest: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, self.verb)} {self.rest}.", {"id": eye.id(self.who)})


class ZoneChanged(Event, frozen=True):
    entry_type = "zone"
    stale = ("room",)
    name: str
    change: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"The area of {self.name} {self.change}.", {"name": self.name})
