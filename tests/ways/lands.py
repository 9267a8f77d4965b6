"""The taproom, with other ways out of it."""

from tests.cast import Table, pack

YARD = {"key": "yard", "name": "Yard", "exits": [{"direction": "east", "to": "mill", "minutes": 20}]}
MILL = {"key": "mill", "name": "Mill"}


def land(north=(), extra=(), encounters=(), more=(), dice="auto", **changes):
    """The snug lies north, by an exit with these fields. East is a yard, and twenty minutes beyond it a mill."""
    exits = [
        {"direction": "north", "to": "snug", "at": [4, 0], "arrive": [2, 3], "state": "closed", **dict(north)},
        {"direction": "east", "to": "yard"},
    ]
    data = pack(extra, encounters, taproom={"exits": exits}, **changes)
    data["rooms"] += [YARD, MILL]
    return Table(data | dict(more), dice=dice)


def way(player, direction="north"):
    return next(each for each in player.view("room")["exits"] if each["direction"] == direction)


def where(table):
    return [player.view("room")["name"] for player in table.players]


def time(table):
    return table.dm.view("room")["time"].removeprefix("Day 1, ")


def band(table):
    """Ilsa and Brom follow Wren."""
    table.ilsa.send("follow", target=table.wren.id)
    table.brom.send("follow", target=table.wren.id)
    return table


def told(result):
    return [entry["text"] for entry in result.entries if entry["type"] != "narration"]


def since(player, turn):
    return [entry for entry in player.feed if entry["turn"] == turn]


def charted(player):
    return {room["name"]: room for room in player.view("map")["rooms"]}
