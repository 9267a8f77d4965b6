from campaigns.events import roll_data
from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from combat.fight import Outcome
from rules import attacks
from rules.cover import Cover
from rules.dice import Roll
from rules.wording import listed, sentence

FIGHT = ("room", "encounter", "party")


class TurnEdge(Notice, frozen=True):
    room: str
    character: str
    # Names the turn, as `Fight.moment` does.
    moment: str


class TurnStarting(TurnEdge, frozen=True):
    """A combatant's place in the order has come up, even if they are dead or gone."""


class TurnEnding(TurnEdge, frozen=True):
    pass


class FightBegan(Event, frozen=True):
    entry_type = "scene"
    stale = FIGHT
    importance = 7
    narrated = True
    opening: str
    fighters: tuple[Who, ...]

    def tell(self, eye: Eye) -> Line:
        seen = [eye.name(who) for who in self.fighters if eye.id(who)]
        body = " ".join(filter(None, [self.opening, f"In it: {listed(seen)}." if seen else ""]))
        return Line(f"A fight begins. {body}".strip(), {"title": "A fight begins", "body": body})


class Joined(Event, frozen=True):
    stale = FIGHT
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, 'join')} the fight.", {"id": self.who.id})


class InitiativeGiven(Notice, frozen=True):
    """Someone has a place in the order without rolling for it, as whoever starts a fight does."""

    character: str


class InitiativeRolled(Event, frozen=True):
    entry_type = "roll"
    stale = FIGHT
    importance = 1
    who: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.who, 'roll')} initiative: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.who), you=eye.character == self.who.id))


class TurnBegan(Event, frozen=True):
    entry_type = "turn"
    stale = FIGHT
    importance = 1
    who: Who
    round: int
    by_house: bool
    again: bool = False

    def tell(self, eye: Eye) -> Line:
        whose = "your" if eye.character == self.who.id else f"{eye.name(self.who)}'s"
        note = " (house tactics)" if self.by_house and eye.omniscient else ""
        return Line(
            f"Round {self.round}: {whose} {'second ' * self.again}turn{note}.", {"id": self.who.id, "round": self.round}
        )


class AttackRolled(Event, frozen=True):
    entry_type = "roll"
    stale = FIGHT
    importance = 5
    narrated = True
    attacker: Who
    target: Who
    weapon: str
    opportunity: bool
    roll: Roll
    outcome: attacks.Outcome
    cover: Cover = Cover.NONE

    def tell(self, eye: Eye) -> Line:
        seen = eye.id(self.attacker) is not None
        kind = "opportunity attack" if self.opportunity else "attack"
        how = ", ".join(filter(None, [self.weapon if seen else "", kind if self.opportunity else ""]))
        result = {"miss": "a miss", "hit": "a hit", "critical": "a critical hit"}[self.outcome]
        roll = _as_seen(self.roll, seen, f"{self.weapon if seen else 'Unseen'} {kind} on {eye.name(self.target)}")
        text = f"{eye.does(self.attacker, 'attack')} {eye.name(self.target)}{f' ({how})' if how else ''}"
        data = roll_data(roll, eye.label(self.attacker), outcome=self.outcome, you=eye.character == self.attacker.id)
        data |= {"attacker": eye.id(self.attacker), "target": eye.id(self.target), "opportunity": self.opportunity}
        against = f" against {self.cover.label} (+{self.cover:d} AC)" if self.cover else ""
        return Line(f"{text}: {roll.arithmetic}{against}, {result}.", data | {"cover": self.cover.word or None})


class DamageRolled(Event, frozen=True):
    entry_type = "roll"
    importance = 1
    attacker: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        seen = eye.id(self.attacker) is not None
        roll = _as_seen(self.roll, seen, self.roll.label if seen else "Damage")
        data = roll_data(roll, eye.label(self.attacker), you=eye.character == self.attacker.id)
        return Line(f"{sentence(roll.label)}: {roll.arithmetic}.", data)


def _as_seen(roll: Roll, seen: bool, label: str) -> Roll:
    """An unseen attacker's modifiers keep their values and lose their names."""
    modifiers = roll.modifiers if seen else tuple(each.model_copy(update={"label": ""}) for each in roll.modifiers)
    return roll.model_copy(update={"label": label, "modifiers": modifiers})


class Manoeuvred(Event, frozen=True):
    stale = FIGHT
    who: Who
    manoeuvre: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.who, self.manoeuvre)}.", {"id": self.who.id})


class RoundBegan(Notice, frozen=True):
    room: str
    encounter: str


class FieldCleared(Notice, frozen=True):
    """The fight is about to end for want of foes. A reaction may bring more."""

    room: str
    encounter: str


class FightEnding(Notice, frozen=True):
    """A fight is decided, and is still the one in its room. Nobody has been paid or has left yet."""

    room: str
    encounter: str
    outcome: Outcome


class FightEnded(Event, frozen=True):
    entry_type = "outcome"
    stale = (*FIGHT, "sheet", "decisions")
    importance = 8
    narrated = True
    outcome: Outcome
    summary: str
    xp: int
    rewarded: frozenset[str]
    # No hero was in it, so nobody who reads of it has won or lost.
    watched: bool = False

    def tell(self, eye: Eye) -> Line:
        xp = self.xp if eye.omniscient or eye.character in self.rewarded else 0
        reward = f" {'Each hero gains' if eye.omniscient else 'You gain'} {xp} XP." if xp else ""
        return Line(self.summary + reward, {"outcome": None if self.watched else self.outcome, "xp": xp})
