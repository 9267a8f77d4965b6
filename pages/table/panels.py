"""The parts of the table that are redrawn when a view goes stale. A fresh page is made of these same parts.

To add one: a line in PANELS, its template in templates/table/panels/, and an element with its name as id in table.html.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from pages.table import (
    aim,
    atlas,
    earshot,
    fight,
    goods,
    hints,
    onward,
    orders,
    party,
    people,
    powers,
    room,
    row,
    sheet,
    tools,
    waits,
)
from pages.table.sight import Sight

Data = dict[str, Any]

MODES = [
    ("say", "Say", "Say something aloud…"),
    ("do", "Do", "Describe what you try to do…"),
    ("ask", "Ask", "Ask the game master…"),
    ("ooc", "Table talk", "Talk out of character…"),
    ("roll", "Roll", "2d20kh1+5 to climb"),
]
# These need a game master.
RULED = {"do", "ask"}
DM_MODES = [("narrate", "Narrate", "Tell them what happens…"), *(m for m in MODES if m[0] not in RULED)]
WATCHER_MODES = [mode for mode in MODES if mode[0] == "ooc"]
DICE = [4, 6, 8, 10, 12, 20, 100]


@dataclass(frozen=True)
class Panel:
    views: set[str]
    context: Callable[[Sight], Data]


def _view(name: str) -> Panel:
    return Panel({name}, lambda sight: {name: sight.view(name)})


def _powers(sight: Sight) -> Data:
    return powers.listing(sight) | {"rests": sheet.rests(sight), "preparable": sight.view("preparable")["classes"]}


def _modes(sight: Sight) -> Data:
    """A mode that is illegal for now is only marked: if it vanished, the typed words would go as something else."""
    modes = DM_MODES if sight.seat.is_dm else MODES if sight.seat.characters else WATCHER_MODES
    if sight.viewer.model_plays:
        modes = sorted(modes, key=lambda mode: mode[0] != "do")
    absent = set() if sight.viewer.can_rule else RULED
    return {
        "modes": [
            {"type": kind, "label": label, "hint": hint, "action": sight.actions.get(kind), "absent": kind in absent}
            for kind, label, hint in modes
        ],
        "speech": {field["name"]: field for field in sight.actions.get("say", {}).get("fields", ())},
        "volumes": {volume: earshot.range_of(sight.view("room"), volume) for volume in earshot.VOLUMES},
        "earshot": earshot.listeners(sight.view("room")),
        "dice": DICE,
        "can_queue": bool(sight.fight) and sight.view("turn").get("can_queue"),
    }


def _cast(sight: Sight) -> Data:
    """Whom this seat can act as: its own heroes and those who serve them, or for the DM any hero and anyone here."""
    seat, here = sight.seat, sight.view("room")
    own = [hero for hero in sight.view("party")["party"] if seat.is_dm or hero["id"] in seat.characters]
    occupants = here.get("occupants", [])
    cast = {"Heroes": [(hero["id"], hero["name"]) for hero in own]}
    if not seat.is_dm:
        lent = {each["id"]: each["label"] for each in occupants}
        lent |= {each["id"]: each["name"] for each in sight.view("party")["companions"]}
        heroes = {hero["id"] for hero in own}
        cast["Yours to play"] = [(each, lent[each]) for each in seat.characters if each in lent and each not in heroes]
    else:
        heroes = {hero["id"] for hero in own}
        cast["In this room"] = [(each["id"], each["label"]) for each in occupants if each["id"] not in heroes]
    return {"cast": cast, "playing": next((each for each in occupants if each["you"]), None), "room": here}


def _journal(sight: Sight) -> Data:
    journal = sight.view("journal")
    quests = sorted(journal["quests"], key=lambda each: each["status"] != "active")
    return {"journal": journal, "quests": quests, "promises": sight.view("promises")["promises"]}


ROOM = Panel(
    {"room", "actions", "encounter", "sheet", "powers", "trade", "turn", "conversation", "verbs"}, room.contents
)
POWERS = Panel({"powers", "sheet", "actions", "preparable"}, _powers)
ACTIONS = Panel({"actions", "pause", "encounter", "party", "room", "sheet", "trade", "turn"}, row.contents)
MODES_PANEL = Panel({"actions", "room", "encounter", "turn"}, _modes)
ONWARD = Panel({"offers", "party"}, onward.contents)
WAITS = Panel({"decisions", "status"}, waits.contents)

PANELS = {
    "where": _view("room"),
    "floor": ROOM,
    "around": ROOM,
    "about": ROOM,
    "order": Panel({"encounter", "party"}, fight.order),
    "atlas": Panel({"map"}, lambda sight: {"atlas": atlas.draw(sight.view("map"))}),
    "status": WAITS,
    "decisions": WAITS,
    "clock": Panel({"decisions", "pause", "party", "encounter"}, waits.clocks),
    "paused": _view("pause"),
    "ruling": Panel({"room"}, tools.ruling),
    "motion": _view("motion"),
    "hint": Panel({"hint", "encounter"}, hints.contents),
    "onward": ONWARD,
    "afterword": ONWARD,
    "approvals": _view("approvals"),
    "actions": ACTIONS,
    "forms": ACTIONS,
    "helm": ACTIONS,
    "modes": MODES_PANEL,
    "manner": MODES_PANEL,
    "cast": Panel({"room", "party"}, _cast),
    "party": Panel({"party", "actions", "map", "morale"}, party.contents),
    "sheet": Panel({"sheet", "actions"}, sheet.contents),
    "orders": Panel({"orders", "powers", "turn"}, orders.contents),
    "pack": Panel({"sheet", "actions", "powers", "room", "trade"}, goods.pack),
    "shops": Panel({"trade", "sheet"}, goods.shops),
    "journal": Panel({"journal", "promises"}, _journal),
    "handouts": _view("handouts"),
    "powers": POWERS,
    "choices": POWERS,
    # No view is called "aim": the page says it of itself. `powers` goes stale whenever any other view does.
    "aim": Panel({"aim", "powers"}, aim.card),
    "people": Panel({"people", "standing", "rumours"}, people.contents),
}


def render(
    sight: Sight, shared: Data, stale: Collection[str] = ("all",), only: Collection[str] = ()
) -> dict[str, SafeString]:
    context = cache(lambda build: build(sight))
    return {
        name: render_to_string(f"table/panels/{name}.html", shared | context(panel.context))
        for name, panel in PANELS.items()
        if ("all" in stale or panel.views.intersection(stale)) and (not only or name in only)
    }
