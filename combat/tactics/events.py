from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from combat.tactics.intents import Deed, Why
from rules.tactics import Policy
from rules.wording import listed, sentence

REASONS: dict[Why, str] = {
    "nearest": "goes for {them}, the nearest foe",
    "finish": "goes for {them}, to finish the bloodied",
    "focus": "joins its allies against {them}",
    "opening": "has its best opening against {them}",
    "blind": "strikes where it hears {them}",
    "area": "can catch several foes and nobody else",
    "harm": "uses the most harmful power that it has ready",
    "hinder": "tries to hinder a foe",
    "strengthen": "strengthens {them}",
    "heal": "heals {them}, being bloodied",
    "rescue": "tends to {them}, who has fallen",
    "press": "presses the attack",
    "close": "closes in",
    "seek": "sees no foe, and looks for one",
    "range": "keeps its distance",
    "cover": "takes cover",
    "hazard": "gets out of a harmful area",
    "free": "tries to get free",
    "rise": "gets up",
    "hold": "has nobody in reach, and holds its ground",
    "broken": "has lost its nerve",
    "cornered": "has lost its nerve, and has no way out",
}


class Chose(Event, frozen=True):
    """For the DM alone: who picked a creature's deed, and why. With no `policy` it was the provider."""

    entry_type = "tactics"
    who: Who
    do: Deed
    why: Why | None
    targets: tuple[Who, ...]
    policy: Policy | None

    def tell(self, eye: Eye) -> Line:
        them = listed([eye.name(each) for each in self.targets if each != self.who]) or "itself"
        reason = REASONS[self.why].format(them=them) if self.why else f"chooses to {self.do.replace('_', ' ')}"
        by = f"House tactics ({self.policy.role}, {self.policy.morale})" if self.policy else "Planned tactics"
        data = {"id": self.who.id, "do": self.do, "why": self.why, "source": "house" if self.policy else "provider"}
        return Line(f"{by}: {eye.name(self.who)} {reason}.", data)


class PlanStale(Event, frozen=True):
    """For the DM alone."""

    entry_type = "tactics"
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{sentence(eye.name(self.who))} has no planned deed that is still legal.", {"id": self.who.id})
