"""The sheet panel: the `sheet` view, with a button on whatever the `actions` view says can be done to it."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight

Data = dict[str, Any]


def rests(sight: Sight) -> list[offers.Offer]:
    """A long rest's label says so when it must be waited for."""
    rest = sight.actions.get("rest")
    if rest is None:
        return []
    kinds = next(field["choices"] for field in rest["fields"] if field["name"] == "kind")
    return [offers.Offer(rest, k["label"], offers.command(rest, kind=k["value"], wait=True), True) for k in kinds]


def contents(sight: Sight) -> Data:
    sheet = sight.view("sheet")
    if not sheet:
        return {}
    workings, trained = sheet["workings"], sheet["proficiencies"].get("skill", ())
    return {
        "sheet": sheet,
        "can": sight.actions,
        "rests": rests(sight),
        "tiles": [
            ("Armour", str(sheet["ac"]), workings.get("ac")),
            ("Speed", f"{sheet['speed']} ft", workings.get("speed")),
            ("Initiative", f"{sheet['initiative']:+d}".replace("-", "−"), workings.get("initiative")),
        ],
        "abilities": [
            ability | {"id": name, **{f"{n}_parts": workings.get(f"{n}:{name}") for n in ("score", "check", "save")}}
            for name, ability in sheet["abilities"].items()
        ],
        "skills": [
            {"id": skill, "modifier": modifier, "parts": workings.get(f"skill:{skill}"), "trained": skill in trained}
            for skill, modifier in sheet["skills"].items()
        ],
        "attacks": [
            each | {"hit_parts": workings[f"attack:{each['id']}"], "damage_parts": workings[f"damage:{each['id']}"]}
            for each in sheet["attacks"]
        ],
        "casting": [
            each | {f"{n}_parts": workings.get(f"spell_{n}:{each['class']}") for n in ("dc", "attack")}
            for each in sheet["casting"]
        ],
        "stocks": [each for each in sheet["resources"] if not each["id"].startswith("hit-die-")],
    }
