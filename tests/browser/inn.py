"""A small inn for the table's tests."""

HEROES = {"ana": "wren", "ben": "brom"}


def hero(key, at):
    abilities = {"str": 16, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 10}
    build = {"class": "fighter", "level": 1, "species": "human", "abilities": abilities}
    return {"key": key, "name": key.title(), "playable": True, "at": at, "build": build, "equipped": ["longsword"]}


def inn(keeper="Odo", taproom="Taproom"):
    north = {"direction": "north", "to": "snug", "at": [4, 0], "state": "closed"}
    return {
        "format": 1,
        "title": "The Inn",
        "rooms": [
            {"key": "taproom", "name": taproom, "size": [10, 8], "acoustics": "loud", "exits": [north]},
            {"key": "snug", "name": "Snug", "size": [4, 4], "secret": "A key lies under the mat."},
        ],
        "characters": [
            hero("wren", [1, 1]),
            hero("brom", [1, 2]),
            {"key": "keeper", "name": keeper, "monster": "commoner", "at": [6, 2]},
        ],
    }


def rat_fight(*heroes, at=(5, 5), monster="giant-rat"):
    """The fields of a `start_encounter` in which the heroes go first, in this order."""
    party = [{"character": key, "side": "party", "initiative": 20 - place} for place, key in enumerate(heroes)]
    rat = {"monster": monster, "side": "vermin", "at": list(at), "initiative": 1}
    return {"participants": [*party, rat], "relations": [["party", "vermin", "hostile"]]}
