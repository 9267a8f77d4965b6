"""When a hint fits. Each test reads only the player's own views, so a hint's coming gives nothing away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from campaigns.viewers import Viewer
from campaigns.views import read

Moment = Literal[
    "start", "npc", "company", "whisper", "request", "feature", "exit", "locked", "dark", "shop", "fact", "loot",
    "hurt", "level", "fight", "dying",
]  # fmt: skip
# A seat's mark for having seen or heard somebody else whisper.
MET_A_WHISPER = "met:whisper"
IN_A_FIGHT = ("fight", "dying")


@dataclass(frozen=True)
class Timing:
    fits: Callable[[Viewer], object]
    # What the player does to be rid of it, unless the hint says otherwise.
    until: tuple[str, ...]


def _others(viewer: Viewer, kind: str, life: str = "up") -> Iterator[dict[str, Any]]:
    seen = read(viewer, "room")["occupants"]
    return (each for each in seen if (each["kind"], each["life"]) == (kind, life) and not each["you"])


def _stranger(viewer: Viewer) -> bool:
    ours = {each["id"] for each in read(viewer, "party")["companions"]}
    return any(each["id"] not in ours for each in _others(viewer, "npc"))


def _company(viewer: Viewer) -> bool:
    return any(viewer.seat_of(each["id"]) and not viewer.controls(each["id"]) for each in _others(viewer, "hero"))


def _dark(viewer: Viewer) -> bool:
    room = read(viewer, "room")
    return room["light"] == "dark" and not room["lights"]


MOMENTS: dict[str, Timing] = {
    "start": Timing(lambda v: len(read(v, "map")["rooms"]) <= 1, ("say", "converse")),
    "npc": Timing(_stranger, ("converse", "request")),
    "company": Timing(_company, ("whisper",)),
    "whisper": Timing(lambda v: v.seat and MET_A_WHISPER in v.seat.hints_done, ("whisper",)),
    "request": Timing(lambda v: any(each["requests"] for each in read(v, "conversation")["people"]), ("request",)),
    "feature": Timing(lambda v: read(v, "room")["features"], ("examine", "interact")),
    "exit": Timing(lambda v: read(v, "room")["exits"], ("go", "travel")),
    "locked": Timing(
        lambda v: any(each["state"] == "locked" for each in read(v, "room")["exits"]), ("pick_lock", "force_door")
    ),
    "dark": Timing(_dark, ("light",)),
    "shop": Timing(lambda v: any(not each["refusal"] for each in read(v, "trade")["shops"]), ("buy", "sell")),
    "fact": Timing(lambda v: read(v, "journal")["facts"], ("retell",)),
    "loot": Timing(lambda v: any(_others(v, "monster", "dead")) or any(_others(v, "npc", "dead")), ("take",)),
    "hurt": Timing(lambda v: read(v, "sheet")["hp"] * 2 <= read(v, "sheet")["hp_max"], ("rest",)),
    "level": Timing(lambda v: read(v, "sheet")["level_ready"], ("level_up",)),
    "fight": Timing(lambda v: read(v, "encounter").get("left"), ("attack", "cast")),
    "dying": Timing(lambda v: any(_others(v, "hero", "dying")), ("first_aid",)),
}
