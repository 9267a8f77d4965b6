"""Narration with no model: a few sentences from `phrases.toml` for the moments that mattered most."""

import random
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from campaigns.happenings import Beat
from campaigns.models import Seat
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from combat.events import AttackRolled, FightBegan, FightEnded
from combat.sides.events import Transition
from llm.narrator import occasions
from llm.narrator.audiences import Exchange
from rules.wording import sentence, the
from world import presence, stage
from world.commands.searching import Searched
from world.events import Entered
from world.harm import Harmed
from world.rolled import Tested

PHRASES: dict[str, list[str]] = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8"))
MOST_MOMENTS = 3
# By a phrase's first word, what is left out first when an exchange has too many moments.
LEAST_FIRST = (
    *("enter", "try", "search", "check", "miss", "harmless", "hurt", "hit"),
    *("begin", "critical", "down", "dead", "turn", "end"),
)
# These are told only when there is nothing else to tell.
FILLERS = ("try", "enter")
# For how many entries of their feed a reader remembers a phrase.
REMEMBERED = 300


@dataclass(frozen=True)
class Figure:
    """Someone in a phrase: `{target}` is their name, and `{target:reel}` is "you reel" or "Wren reels"."""

    eye: Eye
    who: Who

    def __format__(self, verb: str) -> str:
        name = self.eye.name(self.who)
        return f"{name} {self.eye.does(self.who, verb).rpartition(' ')[2]}" if verb else name


@dataclass(frozen=True)
class Moment:
    kind: str
    variety: str = ""
    words: Mapping[str, object] = field(default_factory=dict)

    @property
    def phrases(self) -> list[str]:
        return PHRASES.get(f"{self.kind}-{self.variety}") or PHRASES[self.kind]

    def worded(self, phrase: str, reader: str | None = None) -> str:
        """With a reader, they are "you" in it."""
        figures = {name: each for name, each in self.words.items() if reader and isinstance(each, Figure)}
        own = {name: replace(each, eye=replace(each.eye, character=reader)) for name, each in figures.items()}
        return sentence(phrase.format_map({**self.words, **own}))

    def is_about(self, character: str) -> bool:
        return any(isinstance(each, Figure) and each.who.id == character for each in self.words.values())


@lru_cache(maxsize=2048)
def _read_at(seat_id: str) -> dict[str, int]:
    """Where in a seat's feed each phrase last stood. Forgetting costs only a repeat, so no query is spent on it."""
    return {}


def _freshness(seats: Sequence[Seat], phrase: str) -> int:
    """How many entries ago any of these seats read it."""
    ages = (seat.last_seq - _read_at(seat.id).get(phrase, -REMEMBERED) for seat in seats)
    return min([REMEMBERED, *(age for age in ages if age >= 0)])


def _the_author_has_spoken(turn: Turn, seat: Seat) -> bool:
    """Whether this turn gave the seat a line of the adventure's, or the last words of a quest."""
    return any(
        entry.type == "story" or (entry.type == "quest" and entry.data["change"] in ("done", "failed"))
        for entry in turn.outbox.entries.get(seat.id, ())
    )


def wordings(turn: Turn, exchange: Exchange) -> tuple[list[list[str]], dict[str, dict[str, str]]]:
    """The sentences that fit each moment, the freshest first, and how each hero among several readers has their own.

    Ties are shuffled by the turn's key. The game's dice are never used for prose.
    """
    moments, seats = list(_moments(turn, exchange)), exchange.seats
    for filler in FILLERS:
        moments = [each for each in moments if each.kind != filler] or moments[:1]
    # It takes every reader, or the silence would tell the rest that one of them had been told something.
    if seats and all(_the_author_has_spoken(turn, seat) for seat in seats):
        moments = [each for each in moments if each.kind not in (*FILLERS, "check")]
    ranked = sorted(range(len(moments)), key=lambda index: LEAST_FIRST.index(moments[index].kind))
    heroes = [seat.characters[0] for seat in seats if len(seat.characters) == 1 and not exchange.reader]
    chooser, used, found, own = random.Random(turn.key), set[str](), [], dict[str, dict[str, str]]()
    for moment in (moments[index] for index in sorted(ranked[-MOST_MOMENTS:])):
        phrases = chooser.sample(moment.phrases, len(moment.phrases))
        phrases.sort(key=lambda phrase: (phrase in used, -_freshness(seats, phrase)))
        used.add(phrases[0])
        for seat in seats:
            _read_at(seat.id)[phrases[0]] = seat.last_seq
        found.append([moment.worded(phrase) for phrase in phrases])
        for hero in filter(moment.is_about, heroes):
            own.setdefault(hero, {}).update({moment.worded(each): moment.worded(each, hero) for each in phrases})
    return found, own


def _moments(turn: Turn, exchange: Exchange) -> Iterator[Moment]:
    beats = list(exchange.beats)
    while beats:
        beat = beats.pop(0)
        match event := beat.event:
            case Entered():
                if atmosphere := _atmosphere(turn, beat, event):
                    yield Moment("enter", atmosphere, {"hero": Figure(beat.eye, event.mover)})
            case Searched():
                yield Moment("search", "", {"hero": Figure(beat.eye, event.by)})
            case Tested():
                yield Moment("check", "success" if event.passed else "failure", {"hero": Figure(beat.eye, event.who)})
            case _ if event.entry_type == occasions.STUNT:
                yield Moment("try", "", {"hero": Figure(beat.eye, event.cast[0])})
            case FightBegan():
                yield Moment("begin")
            case FightEnded(watched=False):
                yield Moment("end", event.outcome)
            case Transition() if f"turn-{event.kind}" in PHRASES:
                yield Moment("turn", event.kind, {"target": Figure(beat.eye, event.who)})
            case Harmed():
                yield _wound(beat.eye, event)
            case AttackRolled():
                blow, after = _attack(turn, beat.eye, event), beats[0].event if beats else None
                if blow.kind != "miss" and isinstance(after, Harmed) and after.target == event.target:
                    # A hit and its wound are one moment, told as whichever says more.
                    wound = _wound(beats.pop(0).eye, after)
                    blow = blow if wound.kind == "hurt" else wound
                yield blow


def _atmosphere(turn: Turn, beat: Beat, entered: Entered) -> str | None:
    """Coming back to a room is better left unsaid."""
    if entered.description == presence.TOO_DARK:
        return "dark"
    scene = stage.scene(turn, beat.place)
    return scene.room.acoustics if scene and entered.first_visit else None


def _attack(turn: Turn, eye: Eye, attack: AttackRolled) -> Moment:
    words: dict[str, object] = {"target": Figure(eye, attack.target)}
    if eye.id(attack.attacker) is None:
        return Moment(attack.outcome, "unseen", words)
    words |= {"attacker": Figure(eye, attack.attacker), "weapon": the(attack.weapon.lower())}
    return Moment(attack.outcome, _manner(turn, attack), words)


def _manner(turn: Turn, attack: AttackRolled) -> str:
    """Whether it was a spell, a shot, a blow with a weapon, or one with teeth, claws or fists."""
    attacker = stage.occupant(turn, attack.attacker.id)
    used = next((each for each in attacker.sheet.attacks if each.name == attack.weapon), None) if attacker else None
    if used is None:
        return "spell"
    if not used.reach:
        return "shot"
    return "weapon" if "weapon" in used.tags else "body"


def _wound(eye: Eye, harmed: Harmed) -> Moment:
    words = {"target": Figure(eye, harmed.target)}
    if not harmed.amount:
        return Moment("harmless", "", words)
    if harmed.was != "up":
        return Moment("dead" if harmed.life == "dead" else "hurt", "fallen", words)
    return Moment({"up": "hurt", "dead": "dead"}.get(harmed.life, "down"), harmed.types[0], words)
