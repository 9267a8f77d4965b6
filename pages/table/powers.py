"""Turns the `powers` view into buttons. One that needs no choice is sent at once; any other starts an aim."""

import json
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from pages.table.sight import Sight

Data = dict[str, Any]

TAKES = {"action": "Action", "bonus": "Bonus action", "reaction": "Reaction", "attack": "An attack", "nothing": "Free"}
HEADINGS = {"effect": "From effects", "feature": "Features", "item": "Items"}
SWITCHES = ["always", "ask", "never"]


@dataclass(frozen=True)
class Press:
    """`command` is sent if it is `complete`, and is otherwise where an aim starts."""

    label: str
    note: str
    command: str
    complete: bool


def all_of(sight: Sight) -> list[Data]:
    return list(sight.view("powers").get("powers", ()))


def command(power: Data, **values: object) -> Data:
    return {"type": power["command"], "spell" if power["command"] == "cast" else "power": power["slug"], **values}


def open_options(power: Data) -> list[Data]:
    return [option for option in power["options"] if option["payments"]]


def payments(option: Data) -> list[Data]:
    """A command names only a level, so of two ways to pay for one it gets the first, which is the cheaper."""
    first: dict[tuple[int, bool], Data] = {}
    for each in option["payments"]:
        first.setdefault((each["slot"], each["ritual"]), each)
    return list(first.values())


def takes(option: Data) -> str:
    minutes = option["payments"][0]["minutes"] if option["payments"] else 0
    return f"{minutes} min" if minutes else TAKES[option["takes"]]


def press(power: Data) -> Press | None:
    options = open_options(power)
    if not options:
        return None
    first = options[0]
    plain = len(options) == 1 == len(payments(first)) and not (first["area"] or first["most_amount"])
    start = json.dumps(command(power, option=first["id"]))
    return Press(power["name"], takes(first), start, complete=plain and first["aim"] == "nothing")


def fitting(sight: Sight, who: Data) -> list[Press]:
    """What could be used on someone. Help for a foe, or harm for a friend, is only in the full list."""
    presses = []
    for power in all_of(sight):
        options = [each for each in open_options(power) if _fits(each, who)]
        if not options:
            continue
        first = options[0]
        aimed = {"at": who["at"]} if first["aim"] == "point" else {"targets": [who["id"]]}
        alone = first["aim"] == "creatures" and (first["repeat"] or first["payments"][0]["count"] == 1)
        complete = alone and len(options) == 1 and not first["most_amount"]
        start = json.dumps(command(power, option=first["id"], **aimed))
        presses.append(Press(power["name"], _price(power, first), start, complete))
    return presses


def _fits(option: Data, who: Data) -> bool:
    if option["ruling"]:
        return False
    if option["aim"] == "point":
        return bool(option["area"] and option["hostile"] and who["stance"] == "hostile" and who["life"] != "dead")
    for_a_foe = option["hostile"] or option["who"] == "others"
    suits = {"hostile": for_a_foe, "ally": not option["hostile"]}.get(who["stance"], True)
    return suits and who["id"] in option["targets"]


def _price(power: Data, option: Data) -> str:
    first = option["payments"][0]
    if first["resource"].startswith(("slot-", "pact-")):
        return f"Level {first['slot']} slot"
    return "Cantrip" if power["level"] == 0 else takes(option)


def _heading(power: Data) -> tuple[int, str]:
    if power["kind"] != "spell":
        return (-1 if power["kind"] == "effect" else 10), HEADINGS[power["kind"]]
    return power["level"], f"Level {power['level']}" if power["level"] else "Cantrips"


def _row(power: Data, stocks: Data) -> Data:
    shown = next(iter(open_options(power) or power["options"]), None)
    facts = []
    if shown:
        size = shown["payments"][0]["size"] if shown["payments"] else 0
        facts = [takes(shown), f"{shown['range']} ft" if shown["range"] else ""]
        facts += [f"{size} ft {shown['area']}" if shown["area"] and size else ""]
    return power | {
        "press": press(power),
        "facts": " · ".join(filter(None, [*facts, "Concentration" * power["concentration"]])),
        "blocked": shown["blocked"] if shown else None,
        "uses": stocks.get(power["slug"]),
    }


def listing(sight: Sight) -> Data:
    sheet = sight.view("sheet")
    stocks = {each["id"]: each for each in sheet.get("resources", ())}
    stocks |= {item["slug"]: item["charges"] for item in sheet.get("items", ())}
    # What happens by itself, with nothing to press or to switch, is on the sheet.
    offered = (each for each in all_of(sight) if each["options"] or each["switch"])
    groups = [
        {"heading": heading, "slots": sheet["slots"].get(str(rank)), "rows": [_row(each, stocks) for each in alike]}
        for (rank, heading), alike in groupby(sorted(offered, key=_heading), key=_heading)
    ]
    ready = {
        kind: [
            group | {"presses": presses}
            for group in groups
            if (presses := [row["press"] for row in group["rows"] if row["press"] and row["command"] == kind])
        ]
        for kind in ("cast", "use")
    }
    rerolls = sight.view("powers").get("rerolls", ())
    # A reason that holds of many, such as it being someone else's turn, is given once.
    reasons = Counter(row["blocked"]["detail"] for group in groups for row in group["rows"] if row["blocked"])
    common = next((reason for reason, times in reasons.most_common(1) if times > 1), None)
    return {
        "sheet": sheet,
        "common": common,
        "groups": groups,
        "ready": ready,
        "rerolls": rerolls,
        "switches": SWITCHES,
    }
