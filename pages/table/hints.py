"""The hint under the story: the pack's, or else the table's own, about what a ready-made hero has switched off."""

from typing import Any

from pages.table import powers
from pages.table.sight import Sight
from world import stage
from world.hints.showing import NO_MORE, SWITCHES

Data = dict[str, Any]

MOST_NAMED = 3


def contents(sight: Sight) -> Data:
    if hint := sight.view("hint")["hint"]:
        return {"hint": hint}
    unused = _switched_off(sight)
    text = "Your rerolls and extras start switched off, under Spells and features."
    return {"hint": {"id": SWITCHES, "text": text, "switches": unused[:MOST_NAMED]} if unused else None}


def _switched_off(sight: Sight) -> list[Data]:
    """It is said just after they have acted in a fight, which is when they would miss one."""
    seat, left = sight.seat, sight.fight and sight.fight["left"]
    if not left or left["action"] or seat.is_dm or not {NO_MORE, SWITCHES}.isdisjoint(seat.hints_done):
        return []
    chosen = stage.actor(sight.viewer).row.switches
    optional = [*sight.view("powers")["rerolls"], *powers.all_of(sight)]
    off = {each["slug"]: each for each in optional if each["switch"] == "never" and each["slug"] not in chosen}
    return [] if "*" in chosen else list(off.values())
