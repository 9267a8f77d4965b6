"""Saying something: who could hear it is worked out here, and how much they do by the rules."""

from dataclasses import replace
from typing import cast

from campaigns.turn import Turn
from rules import conditions, hearing
from rules.grid import CELL_FEET, feet
from rules.hearing import Acoustics, Heard, Listener, Speech, Volume
from rules.regard import Intent
from social.events import RolledUnseen, Spoke
from world import stage
from world.doors import Door
from world.models import Exit
from world.scene import Occupant


def has_voice(who: Occupant) -> bool:
    return conditions.can_speak(who.conditions) and not who.under("silenced")


def say(
    turn: Turn,
    speaker: Occupant,
    words: str,
    volume: Volume = "talk",
    *,
    to: Occupant | None = None,
    discreet: bool = False,
    intent: Intent | None = None,
) -> list[Occupant]:
    """Returns those who heard the words."""
    scene = speaker.scene
    speech = Speech(volume, discreet, cast(Acoustics, scene.room.acoustics), "SILENCE" in scene.room.atmospherics)
    if speech.private:
        speech = replace(speech, stealth=speaker.sheet.skills["stealth"])
    next_door = _next_door(turn, speaker) if volume == "shout" else {}
    listeners = [_listener(speech, speaker, each, to, None) for each in scene.occupants if each != speaker]
    listeners += [_listener(speech, speaker, each, to, door) for each, door in next_door.items()]
    result = hearing.hear(speech, listeners, turn.dice)

    for roller, roll in [(speaker, result.stealth), *result.perception.items()]:
        if roll:
            turn.emit(RolledUnseen(by=roller.who, roll=roll), [])
    heard: dict[Occupant, Heard] = {speaker: "full", **result.heard}
    event = Spoke(
        speaker=speaker.who,
        to=to.who if to else None,
        words=words,
        volume=volume,
        intent=intent,
        understood=frozenset(each.id for each in scene.occupants if result.heard.get(each) == "full"),
        through={each.id: door.far_side.direction for each, door in next_door.items()},
    )
    eyes = [each.eye(event, how, voices=_voices(each, speaker, to)) for each, how in heard.items()]
    turn.emit(event, eyes, place=scene.id)
    return [each for each, how in result.heard.items() if how == "full"]


def _voices(listener: Occupant, speaker: Occupant, to: Occupant | None) -> list[str]:
    """Heroes know each other's voices in the dark, and a speaker knows whom they addressed."""
    known = [speaker] if listener.row.playable and speaker.row.playable else []
    if to and (listener == speaker or (known and to.row.playable)):
        known.append(to)
    return [each.id for each in known] if listener.scene is speaker.scene else []


def _next_door(turn: Turn, speaker: Occupant) -> dict[Occupant, Door]:
    """Everyone in a neighbouring room, with the exit by which sound best reaches them."""
    found: dict[Occupant, Door] = {}
    for door in sorted(speaker.scene.doors, key=lambda d: (d.row.state != Exit.State.OPEN, feet(speaker.at, d.at))):
        beyond = None if door.row.hidden or not door.beyond else stage.scene(turn, door.beyond)
        for each in beyond.occupants if beyond else ():
            found.setdefault(each, door)
    return found


def _listener(
    speech: Speech, speaker: Occupant, listener: Occupant, to: Occupant | None, door: Door | None
) -> Listener[Occupant]:
    plain = Listener(
        listener,
        speaker.feet_to(listener),
        addressed=listener == to,
        sees_speaker=listener.sees(speaker),
        can_hear=conditions.can_hear(listener.conditions),
        perception=listener.sheet.skills["perception"] if speech.private else 0,
    )
    if door is None:
        return plain
    distance = feet(speaker.at, door.at) + CELL_FEET + feet(door.far_side.at, listener.at)
    return replace(plain, feet=distance, through="open" if door.row.state == Exit.State.OPEN else "shut")
