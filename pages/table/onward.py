"""The cards that keep a table going: after a death, for a lone hero, and after the ending. One shows at a time."""

from typing import Any

from llm import calls
from llm.author import manuscripts
from pages.table.sight import Sight

Data = dict[str, Any]

MOST_SHOWN = 3


def contents(sight: Sight) -> Data:
    seat, offers = sight.seat, sight.view("offers")
    own = [hero for hero in sight.view("party")["party"] if hero["id"] in {*seat.characters} - {*seat.borrowed}]
    if own and not seat.is_dm and all(hero["life"] == "dead" for hero in own):
        free = [*offers["companions"], *sight.view("heroes")["heroes"]]
        return {"fallen": own[0], "successors": free[:MOST_SHOWN]}
    ending, volunteer = offers["ending"], offers["volunteer"]
    if ending and not ending["dismissed"] and "new_dungeon" in sight.actions:
        return {"ending": ending, "sequel": seat.manages and manuscripts.offered() and calls.usable(seat.campaign)}
    if volunteer and not volunteer["dismissed"] and "take_companion" in sight.actions:
        return {"volunteer": volunteer}
    return {}
