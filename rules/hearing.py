"""Who hears what is said, and how much of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.checks import d20
from rules.dice import Dice, Modifier, Roll
from rules.errors import RuleError
from rules.grid import CELL_FEET

Acoustics = Literal["loud", "ordinary", "quiet", "echoing", "open"]
Volume = Literal["whisper", "talk", "shout"]
Heard = Literal["full", "overheard", "muffled", "seen"]

RANGES: dict[Acoustics, dict[Volume, int]] = {
    "loud": {"whisper": 0, "talk": 10, "shout": 30},
    "ordinary": {"whisper": 5, "talk": 30, "shout": 100},
    "quiet": {"whisper": 10, "talk": 60, "shout": 300},
    "echoing": {"whisper": 15, "talk": 80, "shout": 400},
    "open": {"whisper": 15, "talk": 100, "shout": 500},
}
LISTENER_MODIFIERS: dict[Acoustics, int] = {"loud": -5, "ordinary": 0, "quiet": 2, "echoing": 2, "open": 0}


@dataclass(frozen=True)
class Speech:
    volume: Volume
    discreet: bool = False
    acoustics: Acoustics = "ordinary"
    silence: bool = False
    stealth: int = 0

    @property
    def private(self) -> bool:
        """A shout cannot be discreet."""
        return self.volume == "whisper" or (self.volume == "talk" and self.discreet)


@dataclass(frozen=True)
class Listener[Id]:
    """Anyone but the speaker. For someone next door, `through` is set and `feet` is the way round by the exit."""

    id: Id
    feet: int
    addressed: bool = False
    sees_speaker: bool = True
    can_hear: bool = True
    perception: int = 0
    through: Literal["open", "shut"] | None = None


@dataclass(frozen=True)
class Hearing[Id]:
    """Whoever perceived nothing is absent from `heard`. `perception` is in the order rolled."""

    heard: dict[Id, Heard]
    stealth: Roll | None
    perception: dict[Id, Roll]


def carries(acoustics: Acoustics, volume: Volume, silence: bool = False) -> int:
    feet = RANGES[acoustics][volume]
    return feet // 2 // CELL_FEET * CELL_FEET if silence else feet


def listener_modifier(acoustics: Acoustics) -> int:
    return LISTENER_MODIFIERS[acoustics]


def hear[Id](speech: Speech, listeners: Sequence[Listener[Id]], dice: Dice) -> Hearing[Id]:
    """`listeners` come oldest first, which settles who rolls first at equal distances.

    Private speech always rolls Stealth, so the dice that it uses say nothing of who is lurking.
    """
    if any(each.addressed and not each.through and not reaches(speech, each) for each in listeners):
        raise RuleError("out_of_earshot", "They are too far away to hear that. Move closer or speak up.")
    stealth = None
    if speech.private:
        stealth = d20(dice, [Modifier(label="Stealth", value=speech.stealth)], label="Stealth")
    heard: dict[Id, Heard] = {}
    perception: dict[Id, Roll] = {}
    for listener in sorted(listeners, key=lambda each: each.feet):
        if listener.sees_speaker and not listener.through:
            heard[listener.id] = "seen"
        if not listener.can_hear or not reaches(speech, listener):
            continue
        if stealth is None or listener.addressed:
            heard[listener.id] = "muffled" if listener.through == "shut" else "full"
            continue
        perception[listener.id] = _listen(speech, listener, dice)
        if perception[listener.id].total >= stealth.total:
            heard[listener.id] = "overheard"
    return Hearing(heard, stealth, perception)


def reaches[Id](speech: Speech, listener: Listener[Id]) -> bool:
    in_range = listener.feet <= carries(speech.acoustics, speech.volume, speech.silence)
    if listener.through:
        return speech.volume == "shout" and in_range
    fills_room = speech.volume == "shout" and not speech.silence
    return in_range or fills_room or (listener.addressed and listener.feet <= CELL_FEET)


def _listen[Id](speech: Speech, listener: Listener[Id], dice: Dice) -> Roll:
    modifiers = [Modifier(label="Perception", value=listener.perception)]
    if room := listener_modifier(speech.acoustics):
        modifiers.append(Modifier(label=f"{speech.acoustics} room", value=room))
    return d20(dice, modifiers, label="Perception")
