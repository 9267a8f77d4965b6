from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from rules import regard, trade
from rules.regard import Band
from rules.wording import abridged, listed, sentence

NAMED = 6
_HELD: dict[Band, str] = {
    "hostile": "an enemy to",
    "cold": "out of favour with",
    "neutral": "neither in nor out of favour with",
    "friendly": "in favour with",
    "trusted": "trusted by",
}
_STATES = {"exiled": "exiled by", "redeemed": "forgiven by"}


class SetUpon(Notice, frozen=True):
    """These mean to fight someone in their room."""

    attackers: tuple[str, ...]
    target: str


class RumourSpread(Event, frozen=True):
    """For the DM alone."""

    entry_type = "rumour"
    stale = ("journal",)
    fact: str
    text: str
    # Such as "reaches", and the names that follow it.
    verb: str
    names: tuple[str, ...]

    def tell(self, eye: Eye) -> Line:
        names = abridged(self.names, NAMED)
        return Line(f"“{self.text}” {self.verb} {listed(names) or 'nobody'}.", {"fact": self.fact})


class ReputationMoved(Event, frozen=True):
    """For the DM alone."""

    entry_type = "standing"
    stale = ("standing", "people")
    faction: str
    name: str
    who: Who
    before: int
    after: int
    state: str
    cause: str

    def tell(self, eye: Eye) -> Line:
        text = f"{self.who.name}'s reputation with {self.name} goes from {self.before} to {self.after}"
        data = {"faction": self.faction, "band": regard.band(self.after), "state": self.state or None}
        return Line(f"{text}{f' ({self.state})' * bool(self.state)}: {self.cause}.", data | {"score": self.after})


class StandingShown(Event, frozen=True):
    entry_type = "standing"
    stale = ("standing", "people")
    importance = 7
    faction: str
    name: str
    who: Who
    band: Band
    state: str
    # Whether the state is the news, and not the band.
    decreed: bool

    def tell(self, eye: Eye) -> Line:
        held = _STATES[self.state] if self.decreed else _HELD[self.band]
        data = {"faction": self.faction, "band": self.band, "state": self.state or None}
        return Line(f"{eye.does(self.who, 'are')} {held} {self.name}.", data)


class GuardCame(Event, frozen=True):
    entry_type = "guard"
    importance = 6
    guard: Who
    caller: Who

    def tell(self, eye: Eye) -> Line:
        return Line(
            f"{eye.does(self.guard, 'answer')} the call of {eye.name(self.caller)}.", {"id": eye.id(self.guard)}
        )


class PutOut(Event, frozen=True):
    entry_type = "guard"
    importance = 7
    guard: Who
    exile: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.guard, 'march')} {eye.name(self.exile)} out.", {"id": eye.id(self.guard)})


class AmendsMade(Event, frozen=True):
    entry_type = "trade"
    importance = 6
    payer: Who
    taker: Who
    cp: int

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.payer, 'pay')} a fine of {trade.coins(self.cp)} to {eye.name(self.taker)}."
        return Line(text, {"cp": self.cp})


class Weighed(Event, frozen=True):
    """How an NPC seems to take a story."""

    npc: Who
    believed: bool

    def tell(self, eye: Eye) -> Line:
        if self.believed:
            return Line(f"{eye.does(self.npc, 'take')} that in.")
        return Line(sentence(f"{eye.does(self.npc, 'do')} not believe a word of it."))
