"""What an NPC says on seeing a hero again, and what a hostile one does instead."""

import tomllib
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import regard
from rules.errors import RuleError
from rules.time import DAY, HOUR
from social import feelings, speech
from social.hearts import bearing
from social.hearts.meetings import MetAgain
from social.town import guards
from world import knowledge, stage, walking
from world.scene import Occupant
from world.story.consequences import brought_on

WORDS: dict[str, Any] = tomllib.loads(Path(__file__).with_name("greetings.toml").read_text("utf-8"))
# However many know the party, no more than this speak up at once.
MOST_AT_ONCE = 2
TIMES_OF_DAY = {17: "evening", 12: "afternoon", 4: "morning", 0: "evening"}


def _pick(lines: list[str], npc: Occupant, hero: Occupant) -> str:
    """No die is rolled, and two meetings running never get the same line."""
    return lines[
        (zlib.crc32(feelings.whom(hero, npc).row.key.encode()) + feelings.held(npc, hero).meetings) % len(lines)
    ]


def _gesture(turn: Turn, npc: Occupant, hero: Occupant, band: regard.Band) -> None:
    bearing.behave(turn, npc, hero, *_pick(WORDS["gestures"][band], npc, hero).split(" ", 1))


def _foremost(npc: Occupant, hero: Occupant, manner: bearing.Manner) -> Iterator[str | None]:
    """What could be on their mind, the most pressing first. A romance is kept for when they are alone."""
    feeling = feelings.held(npc, hero)
    yield "betrayed" if feeling.betrayed else None
    yield manner.mood
    yield None if manner.formal else manner.romance
    yield "violent" if feeling.aggression >= regard.NOTED else None
    yield "liar" if bearing.outlook(npc, hero).doubts_promises else None
    yield "lofty" if manner.standing == "lofty" and manner.formal else None


def _has_grown_used(npc: Occupant, hero: Occupant, manner: bearing.Manner) -> bool:
    """Whether this is the meeting at which they would remark on it. Someone who has only seen you go by does not."""
    feeling = feelings.held(npc, hero)
    cares = feeling.dealings or regard.likes(feelings.regard_of(npc, hero))
    return cares and feeling.meetings == regard.FAMILIAR_FROM[manner.familiarity]


def _words(npc: Occupant, hero: Occupant, manner: bearing.Manner) -> str:
    if foremost := next(filter(None, _foremost(npc, hero, manner)), None):
        line = _pick(WORDS["instead"][foremost], npc, hero)
    else:
        line = _pick(WORDS["formal" if manner.formal else "candid"][manner.band], npc, hero)
        if manner.band != "cold" and manner.familiarity in WORDS["habit"] and _has_grown_used(npc, hero, manner):
            line += " " + _pick(WORDS["habit"][manner.familiarity], npc, hero)
    taken_for = feelings.whom(npc, hero)
    nameless = feelings.plays_a_part(npc, hero) or knowledge.is_stranger(npc.viewer, npc.id, taken_for.who)
    name = "" if nameless else taken_for.row.name
    name = WORDS["titles"][taken_for.row.tier] if manner.standing == "deferential" else name
    hour = npc.viewer.clock.seconds % DAY // HOUR
    day = next(word for least, word in TIMES_OF_DAY.items() if hour >= least)
    return (line if name else line.replace(", {name}", "")).format(name=name, day=day)


def rebuff(turn: Turn, npc: Occupant, hero: Occupant) -> None:
    if not guards.complain(turn, npc, hero):
        _gesture(turn, npc, hero, "hostile")


def _greet(turn: Turn, npc: Occupant, hero: Occupant) -> None:
    """Someone who is too far off to be heard, or has no voice, makes a sign."""
    manner = bearing.manner(npc, hero)
    if manner.band == "hostile":
        rebuff(turn, npc, hero)
        return
    if speech.has_voice(npc):
        try:
            speech.say(turn, npc, _words(npc, hero, manner), to=hero)
            return
        except RuleError:
            pass
    _gesture(turn, npc, hero, manner.band)


def _met(viewer: Viewer, room: str) -> list[MetAgain]:
    return []


def _strength(npc: Occupant, hero: Occupant) -> int:
    """How much an NPC has to say to someone. To a face that they have only seen once before, nothing."""
    feeling = feelings.held(npc, hero)
    known = feeling.dealings or feeling.meetings >= regard.FAMILIAR_FROM["familiar"]
    return abs(feelings.regard_of(npc, hero) - regard.START) + known


class GreetArrivals(Step, frozen=True):
    """Those who feel most strongly speak, each to one hero."""

    room: str

    def run(self, turn: Turn) -> None:
        met, scene = turn.once(_met, self.room), stage.scene(turn, self.room)
        pairs = [
            (npc, hero) for each in met if scene and (npc := scene.get(each.npc)) and (hero := scene.get(each.hero))
        ]
        met.clear()
        able = [(npc, hero) for npc, hero in pairs if npc.can_act and hero.aware and npc.sees(hero)]
        able = [(npc, hero) for npc, hero in able if npc.id not in turn.once(brought_on)]
        chosen: dict[Occupant, Occupant] = {}
        for npc, hero in sorted(able, key=lambda pair: -_strength(*pair)):
            if len(chosen) < MOST_AT_ONCE and _strength(npc, hero) and bearing.is_person(npc):
                chosen.setdefault(npc, hero)
        for npc, hero in chosen.items():
            if not walking.fight_is_on(npc.scene):
                _greet(turn, npc, hero)


@reacts(MetAgain)
def look_up(turn: Turn, met: MetAgain) -> None:
    turn.once(_met, met.room).append(met)
    turn.push_last(GreetArrivals(room=met.room), met.room)
