"""The form for a command that needs choices made. A field that is a list starts with rows that save typing."""

from typing import Any

from combat.manifest import PARTY
from pages.table import offers

Data = dict[str, Any]

FOES = "foes"
# The commands whose cell is picked on the map, and the field that takes it.
PICKED = {"attack_at": "at", "crawl": "to"}
# What the page calls a field or a choice whose name in the API is too terse for a form.
LABELS = {
    "for_good": "For good, as a companion",
    "controller": "Played by",
    "recruit.hero": "Follows",
    "fights": "Joins the party's fights",
}
PLAYERS = {"player": "Their player", "gm": "House tactics", "house": "House tactics", "dm": "The DM"}


def of(action: Data, room: Data, fight: Data | None) -> Data:
    given = _usual_fight(room) if action["type"] == "start_encounter" else {}
    if fight and action["type"] == "reinforce":
        given = {
            "participants": [{"side": each["side"]} for each in fight["combatants"] if each["stance"] == "hostile"][:1]
            or [{}]
        }
    # Whoever picks a target means to walk into reach of it.
    implied: Data = {field["name"]: True for field in action["fields"] if field["name"] == "approach"}
    if action["type"] == "recruit" and not fight:
        implied["for_good"] = True
    if len(rooms := offers.choices(action, "room")) == 1:
        implied["room"] = rooms[0]["value"]
    fields = [
        _worded(action, _preset(action, f))
        for f in action["fields"]
        if f["name"] not in implied and (f["choices"] != [] or f["required"])
    ]
    return {
        "action": action,
        "command": offers.command(action, **implied),
        "shortcuts": offers.shortcuts(action),
        "picks": _picks(action),
        "sides": sorted({each["side"] for each in fight["combatants"]})
        if fight and action["type"] == "reinforce"
        else [],
        "fields": [_with_rows(field, given.get(field["name"])) for field in fields],
    }


def _picks(action: Data) -> list[Data]:
    if action["type"] not in PICKED:
        return []
    ways = {each["label"]: {"with": each["value"]} for each in offers.choices(action, "with")} or {"Pick a square": {}}
    field = PICKED[action["type"]]
    return [{"label": label, "field": field, "command": offers.command(action, **way)} for label, way in ways.items()]


def _worded(action: Data, field: Data) -> Data:
    name, label = field["name"], field["label"]
    usual = label.capitalize() if label == name.replace("_", " ").title() else label
    field = field | {"label": LABELS.get(f"{action['type']}.{name}") or LABELS.get(name, usual)}
    if name in ("controller", "played_by"):
        field["choices"] = [each | {"label": PLAYERS.get(each["value"], each["label"])} for each in field["choices"]]
    if action["type"] == "reinforce" and name in ("side", "other_side"):
        # Newcomers may make a side of their own, so those that there are only serve as suggestions.
        field |= {"kind": "text", "suggested": "sides"}
    if (action["type"], name) == ("call_check", "targets"):
        field["kind"] = "ticks"
    if name == "hero" and action["type"] == "new_scene":
        field["none"] = "The whole party"
    if "fields" in field:
        field["fields"] = [_worded(action, each) for each in field["fields"]]
    return field


def _preset(action: Data, field: Data) -> Data:
    """An attack is with the first weapon unless another is picked, so the form says which that is."""
    needed = field["name"] == "with" or (action["type"], field["name"]) in (("ready", "spell"), ("place", "room"))
    return field | {"required": True} if needed else field


def _usual_fight(room: Data) -> dict[str, list[Data]]:
    """The heroes in the room against something that the DM has yet to choose."""
    heroes = [each["id"] for each in room["occupants"] if each["kind"] == "hero" and each["life"] != "dead"]
    party = [{"character": hero, "side": PARTY, "monster": None, "count": None} for hero in heroes]
    return {
        "participants": [{"side": FOES}, *party],
        "relations": [{"side": PARTY, "other_side": FOES, "stance": "hostile"}],
    }


def _with_rows(field: Data, rows: list[Data] | None) -> Data:
    if "fields" not in field:
        return field
    if rows is None:
        rows = [{}] if field["required"] else []
    return field | {"rows": [_row(field["fields"], values) for values in rows]}


def _row(cells: list[Data], values: Data) -> list[Data]:
    """A value of None leaves its field out of the row."""
    shown = (cell for cell in cells if values.get(cell["name"], "") is not None)
    return [cell | {"default": values.get(cell["name"], cell["default"])} for cell in shown]
