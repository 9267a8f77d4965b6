"""The tags that monsters' traits turn on: a charge, sunlight, water, a hold."""

from collections.abc import Iterator
from itertools import pairwise

from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import economy, holds, situations
from combat.fight import fight_of
from rules.grid import CELL_FEET, feet
from rules.powers import walk
from world import stage
from world.events import Leaving
from world.scene import Occupant

CHARGE_FEET = 20
STEP = "step:"


@reacts(Leaving)
def mark_the_track(turn: Turn, leaving: Leaving) -> None:
    who = stage.occupant(turn, leaving.character)
    activities = (each for known in who.sheet.powers for each in known.power.activities) if who else ()
    charges = any("charged" in part.when for each in activities for part in (each, *walk(each.do)))
    if who and charges and (own := economy.place_of(who)):
        economy.do_once(turn, who, f"{STEP}{len(own.once)}:{who.at[0]}:{who.at[1]}")


def _charged(own: Occupant, other: Occupant) -> bool:
    """Each of its last steps this turn, over so many feet, brought it nearer."""
    place, mark, steps = economy.place_of(own), f"{economy.moment(own)}:{STEP}", CHARGE_FEET // CELL_FEET
    track = [each.split(":")[-2:] for each in place.once if each.startswith(mark)] if place else []
    gaps = [*(feet((int(x), int(y)), other.at) for x, y in track[-steps:]), own.feet_to(other)]
    return len(track) >= steps and all(before > after for before, after in pairwise(gaps))


def sensed(own: Occupant, other: Occupant | None) -> Iterator[str]:
    room, fight = own.scene.room, fight_of(own)
    true_of = {
        "sunlit": "BRIGHT" in room.atmospherics,
        "underwater": list(own.at) in room.terrain.get("water", ()) and not own.sheet.flies,
        "first-round": fight is not None and fight.row.round <= 1,
    }
    if other and other != own:
        true_of |= {
            "charged": _charged(own, other),
            "holder": any(by == other for by, _ in holds.grips_on(own)),
            "kin": bool(own.row.monster) and own.row.monster == other.row.monster,
            "other:bloodied": other.bloodied,
            "elf": bool(other.row.build) and other.has_rule("trance"),
        }
    return (tag for tag, true in true_of.items() if true)


situations.SENSED.append(sensed)
