"""How far each volume would carry, and who of those in sight would be in range, by the rules of hearing."""

from typing import Any, get_args

from pages.table.floor import Floor
from rules import hearing
from rules.grid import CELL_FEET, MAX_SIDE
from rules.hearing import Listener, Speech, Volume

Data = dict[str, Any]

VOLUMES: tuple[Volume, ...] = get_args(Volume)
MOST_NAMED = 4


def reaches(room: Data, volume: Volume, feet: int, *, addressed: bool = False) -> bool:
    speech = Speech(volume, acoustics=room["acoustics"], silence="SILENCE" in room["atmospherics"])
    return hearing.reaches(speech, Listener("", feet, addressed=addressed))


def fills(room: Data, volume: Volume) -> bool:
    return reaches(room, volume, MAX_SIDE * CELL_FEET)


def range_of(room: Data, volume: Volume) -> str:
    if not room:
        return ""
    feet = room["carries"][volume]
    return "room" if fills(room, volume) else f"{feet} ft" if feet else "close"


def rings(floor: Floor) -> dict[Volume, Data | None]:
    room, whole = floor.room, max(floor.room["size"]) * CELL_FEET
    return {each: floor.around_you(whole if fills(room, each) else room["carries"][each]) for each in VOLUMES}


def listeners(room: Data) -> dict[Volume, Data]:
    """Empty for someone who is nowhere."""
    floor = Floor(room) if room else None
    if floor is None or floor.you is None:
        return {}
    others = (each for each in room["occupants"] if not each["you"] and each["life"] != "dead")
    near = sorted((floor.distance(each) or 0, each["label"]) for each in others)
    found = {each: [label for feet, label in near if reaches(room, each, feet)] for each in VOLUMES}
    return {each: {"names": names[:MOST_NAMED], "more": len(names[MOST_NAMED:])} for each, names in found.items()}
