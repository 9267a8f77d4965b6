"""The card on which a spell or feature is aimed. The page holds only the unfinished command, and this draws it."""

import json
from typing import Any

from campaigns import declarations
from campaigns.refusals import Refusal
from combat.casting import preview
from combat.casting.commands import Cast, UsePower
from pages.table import powers
from pages.table.floor import outline
from pages.table.sight import Sight

Data = dict[str, Any]


def _read(text: str) -> Cast | UsePower | None:
    try:
        body = json.loads(text)
        command = declarations.parse(declarations.declaration_of(body, from_seat=True), body)
    except (ValueError, RecursionError, Refusal):
        return None
    return command if isinstance(command, Cast | UsePower) else None


def card(sight: Sight) -> Data:
    """Empty when nothing is being aimed, or when it can no longer be used, which ends the aim."""
    draft = _read(sight.aim)
    if draft is None:
        return {}
    named = ("cast", draft.spell) if isinstance(draft, Cast) else ("use", draft.power)
    power = next((each for each in powers.all_of(sight) if (each["command"], each["slug"]) == named), None)
    options = powers.open_options(power) if power else []
    if not power or not options:
        return {}
    option = next((each for each in options if each["id"] == draft.option), options[0])
    payments, ritual = powers.payments(option), isinstance(draft, Cast) and bool(draft.ritual)
    payment = next((each for each in payments if (each["slot"], each["ritual"]) == (draft.slot, ritual)), payments[0])
    command = powers.command(power, option=option["id"], **_paying(power, payment))
    if isinstance(draft, UsePower) and option["most_amount"]:
        command["amount"] = min(draft.amount or payment["amount"], option["most_amount"])
    aimed = _creatures if option["aim"] == "creatures" else _point
    drawn = aimed(sight, draft, power, option, payment)
    return drawn | {
        "power": power,
        "option": option,
        "takes": f"{payment['minutes']} min" if payment["minutes"] else powers.TAKES[option["takes"]],
        "amount": command.get("amount"),
        "command": json.dumps(command | drawn["values"]),
        "options": [_chip(_own_name(power, each), each is option, option=each["id"]) for each in options],
        "payments": [_chip(_price(each), each is payment, **_paying(power, each)) for each in payments],
        "ends": power["concentration"] and sight.view("sheet")["concentration"],
    }


def _paying(power: Data, payment: Data) -> Data:
    return {"slot": payment["slot"], **({"ritual": payment["ritual"]} if power["command"] == "cast" else {})}


def _chip(label: str, chosen: bool, **change: object) -> Data:
    return {"label": label, "chosen": chosen, "change": json.dumps(change)}


def _own_name(power: Data, option: Data) -> str:
    name: str = option["name"]
    return name.removeprefix(f"{power['name']} (").removesuffix(")") if name != power["name"] else name


def _price(payment: Data) -> str:
    if payment["ritual"]:
        return f"Ritual · {payment['minutes']} min"
    if payment["resource"].startswith(("slot-", "pact-")):
        return f"Level {payment['slot']} · {payment['left']} left"
    return f"Level {payment['slot']} · no slot"


def _likeliest(sight: Sight, option: Data) -> list[Data]:
    """Everyone in sight: foes first for what harms, and heroes first for what helps."""
    foes = {each["id"] for each in (sight.fight or {}).get("combatants", ()) if each["stance"] == "hostile"}
    people = sight.view("room")["occupants"]
    return sorted(people, key=lambda each: (each["id"] in foes, each["kind"] != "hero"), reverse=option["hostile"])


def _creatures(sight: Sight, draft: Cast | UsePower, power: Data, option: Data, payment: Data) -> Data:
    most = payment["count"]
    chosen = [each for each in draft.targets if each in option["targets"]]
    chosen = (chosen if option["repeat"] else list(dict.fromkeys(chosen)))[-most:]
    people = [each for each in _likeliest(sight, option) if each["id"] in option["targets"]]
    hint = "Choose a target." if most == 1 else f"Choose up to {most}."
    if option["ruling"]:
        hint = "Choose whom it is for, if anyone. The DM will say what happens."
    elif option["repeat"] and most > 1:
        hint = f"Choose a target for each of {most}. Any left over go to those chosen."
    return {
        "values": {"targets": chosen},
        "most": most,
        "people": [each | {"times": chosen.count(each["id"])} for each in people],
        "hint": hint if people else "Nobody that it works on is in range.",
        "ready": bool(chosen) or option["ruling"],
        "marked": " ".join(chosen),
    }


def _point(sight: Sight, draft: Cast | UsePower, power: Data, option: Data, payment: Data) -> Data:
    pointed, room = option["aim"] == "point", sight.view("room")
    at = draft.at if pointed else None
    if not pointed and (not option["area"] or option["ruling"]):
        return {"values": {}, "hint": "", "ready": True}
    area = preview.area(sight.viewer, power["slug"], option["id"], payment["slot"], at)
    caught = [each for each in room["occupants"] if each["id"] in area["caught"]]
    hint = area["problem"] or ("" if caught or not option["area"] else "Nobody that you can see is in it.")
    others = (each for each in _likeliest(sight, option) if pointed and not each["you"] and each["life"] != "dead")
    return {
        "values": {"at": at} if at else {},
        "landmarks": [_chip(each["label"], tuple(each["at"]) == at, at=each["at"]) for each in others],
        "hint": "Pick a square on the map, or aim at someone." if pointed and not at else hint,
        "caught": [each | {"warn": option["hostile"] and each["kind"] == "hero"} for each in caught],
        "ready": not area["problem"],
        "marked": " ".join(area["caught"]),
        "area": outline(frozenset(area["cells"])),
    }
