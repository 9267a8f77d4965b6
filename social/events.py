from typing import Any

from campaigns.events import roll_data
from campaigns.happenings import Event, Line, Notice
from campaigns.perception import Eye, Who
from rules import regard
from rules.dice import Roll
from rules.hearing import Volume
from rules.regard import Band, Intent
from rules.wording import listed, sentence
from world.doors import whence

NAMED_AT_ONCE = 4

_VERBS = {"whisper": "whisper", "talk": "say", "shout": "shout"}
_BEARING: dict[Band, tuple[str, str]] = {
    "hostile": ("turn", "away without a word"),
    "cold": ("offer", "only a shrug"),
    "neutral": ("nod", "with nothing to add"),
    "friendly": ("listen", "kindly, with nothing more to tell"),
    "trusted": ("listen", "closely, having told all there is to tell"),
}


class Spoke(Event, frozen=True):
    entry_type = "speech"
    importance = 4
    speaker: Who
    to: Who | None
    words: str
    volume: Volume
    intent: Intent | None
    # Those in the room who heard every word.
    understood: frozenset[str]
    # For each listener next door, the direction that it came from.
    through: dict[str, str]
    # Whether a command of its own answers it, so that the words alone move nobody.
    answered: bool = False
    discreet: bool = False

    def tell(self, eye: Eye) -> Line:
        speaker, to = self.speaker, self.to
        data: dict[str, Any] = {"heard": eye.how, "volume": self.volume, "you": eye.character == speaker.id}
        data |= {"speaker": eye.label(speaker), "speaker_id": eye.id(speaker)}
        direction = self.through.get(eye.character or "")
        if direction:
            data["direction"] = direction
        elif to:
            data["to"] = eye.label(to)
        if eye.how == "muffled":
            return Line(f"Someone is shouting {whence(direction or '')}, but the words do not carry.", data)
        where = f" {whence(direction)}" if direction else f" to {eye.name(to)}" if to else ""
        does = eye.does(speaker, _VERBS[self.volume])
        if eye.how == "full":
            return Line(f"{does}{where}: “{self.words}”", {**data, "words": self.words})
        text = f"{does}{' something' if self.volume == 'talk' else ''}{where}."
        if eye.how == "overheard":
            data["intent"] = self.intent
            sounds = f"It sounds like {regard.INTENTS[self.intent].topic}." if self.intent else "No word is clear."
            text = f"{text} {sounds}"
        return Line(text, data)


class RolledUnseen(Event, frozen=True):
    """A roll that only the DM learns of."""

    entry_type = "roll"
    by: Who
    roll: Roll

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.by, 'roll')} {self.roll.label} in secret: {self.roll.arithmetic}."
        return Line(text, roll_data(self.roll, eye.label(self.by), hidden=True))


class CrowdListened(Event, frozen=True):
    """Many listeners' hidden Perception rolls, each as a name, a face and a total."""

    entry_type = "note"
    rolls: tuple[tuple[str, int, int], ...]
    against: int

    def tell(self, eye: Eye) -> Line:
        totals = ", ".join(f"{name} {total}" for name, _, total in self.rolls)
        rolls = [{"who": name, "faces": [face], "total": total} for name, face, total in self.rolls]
        return Line(f"Farther off, more roll Perception in secret against {self.against}: {totals}.", {"rolls": rolls})


class RegardChanged(Event, frozen=True):
    entry_type = "regard"
    stale = ("people",)
    importance = 5
    npc: Who
    toward: Who
    before: int
    after: int
    cause: str

    def tell(self, eye: Eye) -> Line:
        attitude = regard.band(self.after)
        data: dict[str, Any] = {"npc": eye.id(self.npc), "attitude": attitude}
        if eye.omniscient:
            text = f"{self.npc.name}'s regard for {self.toward.name} goes from {self.before} to {self.after}"
            return Line(f"{text}: {self.cause}.", {**data, "regard": self.after})
        seems = "warmer" if self.after > self.before else "cooler"
        verb = "feel" if eye.character == self.npc.id else "seem"
        return Line(f"{eye.does(self.npc, verb)} {seems} towards {eye.name(self.toward)}.", data)


class Felt(Event, frozen=True):
    """An emotion has come over some people, or has passed."""

    entry_type = "emotion"
    stale = ("people", "room", "sheet")
    importance = 4
    who: tuple[Who, ...]
    emotion: str
    on: bool
    cause: str = ""

    def tell(self, eye: Eye) -> Line:
        seen = sorted((each for each in self.who if eye.id(each)), key=lambda each: each.id != eye.character)
        names = [eye.name(each) for each in seen]
        if len(names) > NAMED_AT_ONCE:
            names[NAMED_AT_ONCE - 1 :] = [f"{len(names) - NAMED_AT_ONCE + 1} others"]
        verb = "feel" if eye.omniscient or names == ["you"] else "look"
        opening = eye.does(seen[0], verb) if len(seen) == 1 else f"{sentence(listed(names))} {verb}"
        why = f": {self.cause}" if eye.omniscient and self.cause else ""
        text = f"{opening} {self.emotion}{why}." if self.on else f"{opening} {self.emotion} no longer."
        return Line(text, {"ids": [each.id for each in seen], "emotion": self.emotion, "on": self.on})


class Behaved(Event, frozen=True):
    """How an NPC bears themself towards someone: a verb, and the rest of the sentence with `{them}` in it."""

    entry_type = "bearing"
    stale = ("people",)
    importance = 3
    npc: Who
    toward: Who
    verb: str
    rest: str

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.npc, self.verb)} {self.rest.format(them=eye.name(self.toward))}."
        return Line(text, {"npc": eye.id(self.npc), "toward": eye.id(self.toward)})


class VerbLanded(Notice, frozen=True):
    """A social verb has had its effect on someone."""

    actor: str
    target: str
    verb: str
    passed: bool


class Listened(Event, frozen=True):
    """With no DM to answer for them, an NPC at least shows that they heard."""

    npc: Who
    attitude: Band

    def tell(self, eye: Eye) -> Line:
        verb, rest = _BEARING[self.attitude]
        return Line(f"{eye.does(self.npc, verb)} {rest}.")


class NameLearnt(Event, frozen=True):
    stale = ("room", "people", "encounter")
    importance = 5
    who: Who

    def tell(self, eye: Eye) -> Line:
        return Line(f"{sentence(self.who.seen_as)} is {self.who.name}.", {"id": self.who.id})
