from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.fight import Fight, fight_of
from world import stage
from world.scene import Occupant

_STATES = {"queued": ("plan", "for next turn"), "readied": ("hold", "ready"), "dropped": ("drop", "a plan")}


class Acted(Event, frozen=True):
    """One does something to another: `verb` and `lead` come between their names."""

    stale = ("room", "encounter")
    importance = 4
    who: Who
    verb: str
    lead: str = ""
    other: Who

    def tell(self, eye: Eye) -> Line:
        words = filter(None, [eye.does(self.who, self.verb), self.lead, eye.name(self.other)])
        return Line(f"{' '.join(words)}.", {"id": eye.id(self.who), "target": eye.id(self.other)})


class Planned(Event, frozen=True):
    """For the one who plans, and the DM."""

    entry_type = "plan"
    stale = ("encounter",)
    importance = 1
    who: Who
    state: str
    label: str

    def tell(self, eye: Eye) -> Line:
        verb, rest = _STATES[self.state]
        return Line(f"{eye.does(self.who, verb)} {rest}: {self.label}.", {"state": self.state, "label": self.label})


def tell(turn: Turn, who: Occupant, verb: str, lead: str, other: Occupant) -> None:
    who.scene.emit(turn, Acted(who=who.who, verb=verb, lead=lead, other=other.who), who.scene.witnesses(who, other))


def fighter(viewer: Viewer) -> tuple[Occupant, Fight]:
    who = stage.actor(viewer)
    if (fight := fight_of(who)) is None:
        raise Refusal("no_fight", "You are not in a fight.")
    return who, fight


def other_than(who: Occupant, ref: str, among: list[Occupant]) -> Occupant:
    """The living creature that a command names."""
    other = who.scene.named(ref, [who, *among])
    if other == who:
        raise Refusal("self_target", "That is for someone other than you.")
    if other.dead:
        raise Refusal("dead", "They are dead already.")
    return other
