"""A player's views as lines for a prompt. Nothing here reads a row, so nothing here can know more than the player."""

from collections.abc import Iterable
from typing import Any

from rules.trade import COPPER_PER_GOLD

type Data = dict[str, Any]


def _lines(parts: dict[str, Iterable[str]]) -> list[str]:
    joined = {label: "; ".join(filter(None, values)) for label, values in parts.items()}
    return [f"{label}: {text}" for label, text in joined.items() if text]


def _noted(name: str, *notes: object) -> str:
    said = ", ".join(str(each) for each in notes if each)
    return f"{name} ({said})" if said else name


def person(sheet: Data) -> list[str]:
    return _lines({"You are": [sheet["name"], sheet["summary"]], "Goal": [sheet["goal"]], "Past": [sheet["backstory"]]})


def numbers(sheet: Data) -> list[str]:
    vitals = f"{sheet['hp']} of {sheet['hp_max']} HP, AC {sheet['ac']}, speed {sheet['speed']} ft, {sheet['xp']} XP"
    return _lines(
        {
            "Now": [vitals, *sheet["conditions"], *(each["name"] for each in sheet["effects"])],
            "Carried": [
                *dict.fromkeys(each["name"] for each in sheet["items"]),
                f"{sheet['purse_cp'] / COPPER_PER_GOLD:g} gp",
            ],
            "Attacks": (f"{each['name']} {each['to_hit']:+}, {each['damage']}" for each in sheet["attacks"]),
            "Spells": (_noted(each["name"], not each["prepared"] and "not prepared") for each in sheet["spells"]),
            "Uses left": (f"{each['name']} {each['left']} of {each['max']}" for each in sheet["resources"]),
            "Features": (each["name"] for each in sheet["features"]),
            "Scores": (f"{name} {each['score']}" for name, each in sheet["abilities"].items()),
            "Skills": (f"{name} {bonus:+}" for name, bonus in sheet["skills"].items()),
        }
    )


def surroundings(room: Data) -> list[str]:
    others = [each for each in room["occupants"] if not each["you"]]
    looks = [(each["label"], each["description"]) for each in others]
    looks += [(each["name"], each["description"]) for each in (*room["features"], *room["items"])]
    return _lines(
        {
            room["name"]: [room["description"], f"light: {room['light']}", room["time"]],
            "In sight": [_occupant(each) for each in others] or ["nobody else"],
            "Ways out": (_noted(each["direction"], each["state"], each["to"]) for each in room["exits"]),
            "Things": (each["name"] for each in (*room["features"], *room["items"])),
            "Traps found": (_noted(each["name"], each["state"]) for each in room["traps"]),
        }
    ) + [f"{name}: {description}" for name, description in looks if description]


def _occupant(seen: Data) -> str:
    return _noted(
        seen["label"], seen["life"] != "up" and seen["life"], seen["bloodied"] and "bloodied", *seen["conditions"]
    )


def fight(encounter: Data) -> list[str]:
    if encounter["status"] != "active":
        return []
    order = (
        _noted(e["label"], e["side"], e["id"] == encounter["active"] and "acting") for e in encounter["combatants"]
    )
    return _lines({f"A fight, in round {encounter['round']}": order})


def people(met: Data) -> list[str]:
    return [
        _noted(
            each["label"],
            each["attitude"],
            *each["seems"],
            each["last_seen"] and f"last seen in {each['last_seen']['room']}",
        )
        for each in met["people"]
    ]


def tasks(journal: Data) -> list[str]:
    """The present stage of each quest that is under way."""
    active = (quest for quest in journal["quests"] if quest["status"] == "active")
    return [f"{quest['name']}: {each['text']}" for quest in active for each in quest["stages"] if each["current"]]


def facts(journal: Data) -> list[str]:
    """The latest first."""
    return [_noted(each["text"], each["from"] and f"from {each['from']}") for each in reversed(journal["facts"])]


def promises(made: Data) -> list[str]:
    """Those that are still to be kept."""
    standing = (each for each in made["promises"] if each["status"] == "open")
    return [f"{each['by']['label']} promised {each['to']['label']}: {each['words']}" for each in standing]
