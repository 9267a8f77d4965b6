"""Saying something: who could hear it is worked out here, and how much they do by the rules."""

from dataclasses import replace
from functools import partial
from typing import cast

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import conditions, hearing
from rules.grid import CELL_FEET, feet
from rules.hearing import Acoustics, Heard, Hearing, Listener, Speech, Volume
from rules.regard import Intent
from social.events import CrowdListened, RolledUnseen, Spoke
from world import knowledge, stage
from world.doors import Door
from world.models import Exit
from world.scene import Occupant

ROLLS_TOLD_SINGLY = 12


def has_voice(who: Occupant) -> bool:
    return conditions.can_speak(who.conditions) and not who.under("silenced")


def addressable(speaker: Occupant) -> list[Occupant]:
    """Darkness does not stop you speaking to someone whose id you have. Only invisibility and hiding do."""
    present = (each for each in speaker.scene.occupants if not each.hidden_from(speaker))
    return [each for each in present if "invisible" not in each.conditions or speaker.sees(each)]


def addressee(speaker: Occupant, ref: str | None) -> Occupant | None:
    """Whom a command addresses, if anyone."""
    if ref is None:
        return None
    to = speaker.scene.named(ref, addressable(speaker))
    if to == speaker:
        raise Refusal("self_target", "Choose someone else to speak to, or nobody.")
    return to


def already_said(viewer: Viewer) -> dict[str, list[str]]:
    """By speaker, who heard the words that their next `say` stands for, which an earlier command has spoken."""
    return {}


def say(
    turn: Turn,
    speaker: Occupant,
    words: str,
    volume: Volume = "talk",
    *,
    to: Occupant | None = None,
    discreet: bool = False,
    intent: Intent | None = None,
    answered: bool = False,
) -> list[Occupant]:
    """Returns those who heard the words. `answered` words are part of a command that will see to the reply."""
    scene = speaker.scene
    spoke = partial(
        Spoke,
        speaker=speaker.who,
        to=to.who if to else None,
        words=words,
        volume=volume,
        intent=intent,
        answered=answered,
        discreet=discreet,
    )
    if (hearers := turn.once(already_said).pop(speaker.id, None)) is not None:
        if intent:
            turn.notify(spoke(understood=frozenset(hearers), through={}))
        return list(filter(None, map(scene.get, hearers)))
    speech = Speech(volume, discreet, cast(Acoustics, scene.room.acoustics), "SILENCE" in scene.room.atmospherics)
    if speech.private:
        speech = replace(speech, stealth=speaker.sheet.skills["stealth"])
    next_door = _next_door(turn, speaker) if volume == "shout" else {}
    listeners = [_listener(speech, speaker, each, to, None) for each in scene.occupants if each != speaker]
    listeners += [_listener(speech, speaker, each, to, door) for each, door in next_door.items()]
    for place, each in enumerate(listeners):
        if each.addressed and not hearing.reaches(speech, each) and speaker.excused("out_of_earshot"):
            listeners[place] = replace(each, feet=0)
    result = hearing.hear(speech, listeners, turn.dice)
    _record_rolls(turn, speaker, result)
    heard: dict[Occupant, Heard] = {speaker: "full", **result.heard}
    event = spoke(
        understood=frozenset(each.id for each in scene.occupants if result.heard.get(each) == "full"),
        through={each.id: door.far_side.direction for each, door in next_door.items()},
    )
    eyes = [each.eye(event, how, voices=_voices(each, speaker, to)) for each, how in heard.items()]
    turn.emit(event, eyes, place=scene.id)
    return [each for each, how in result.heard.items() if how == "full"]


def _record_rolls(turn: Turn, speaker: Occupant, result: Hearing[Occupant]) -> None:
    """For the DM alone. Beyond the nearest few, a crowd's rolls share one entry, or they would bury the feed."""
    if result.stealth is None:
        return
    rolls = list(result.perception.items())
    for roller, roll in [(speaker, result.stealth), *rolls[:ROLLS_TOLD_SINGLY]]:
        turn.emit(RolledUnseen(by=roller.who, roll=roll), [])
    if crowd := tuple((each.row.name, roll.faces[0], roll.total) for each, roll in rolls[ROLLS_TOLD_SINGLY:]):
        turn.emit(CrowdListened(rolls=crowd, against=result.stealth.total), [])


def _can_place(speaker: Occupant, to: Occupant) -> bool:
    return not speaker.row.playable or speaker.sees(to) or knowledge.has_met(speaker, to)


def _voices(listener: Occupant, speaker: Occupant, to: Occupant | None) -> list[str]:
    """Heroes know each other's voices in the dark, and a speaker knows whom they addressed, if they ever met."""
    known = [speaker] if listener.row.playable and speaker.row.playable else []
    if to and ((known and to.row.playable) or (listener == speaker and _can_place(speaker, to))):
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
