"""What someone can be asked about, and asked for, as parts of their menu."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight

Data = dict[str, Any]


def with_someone(sight: Sight, ref: str) -> Data:
    can = sight.actions
    people = sight.view("conversation")["people"] if can.keys() & {"converse", "request", "accept_terms"} else []
    person = next((each for each in people if each["id"] == ref), None)
    if person is None:
        return {}
    asks = [(each["label"], each, {"topic": each["id"]}) for each in person["topics"]]
    asks += [
        (f"Their opinion of {each['label']}", each, {"topic": "opinion", "about": each["id"]})
        for each in person["opinions"]
    ]
    return {
        "topics": [
            {"label": label, "asked": each["asked"], "command": offers.command(can["converse"], target=ref, **values)}
            for label, each, values in asks
            if "converse" in can
        ],
        "requests": [_request(sight, ref, each) for each in person["requests"]],
        "motives": person["motives"],
        "can_size_up": person["can_size_up"],
    }


def _request(sight: Sight, ref: str, request: Data) -> Data:
    can, named = sight.actions, {"target": ref, "request": request["id"]}
    state = request["challenge"]["state"] if request["challenge"] else "open"
    bonuses = sight.view("sheet").get("skills", {})
    skills = {
        each: each.replace("-", " ").replace("_", " ") + (f" ({bonuses[each]:+})" if each in bonuses else "")
        for each in request["skills"]
    }
    levers = {each["id"]: each["label"] for each in request["leverage"]}
    levers |= {each["id"]: each["text"] for each in sight.view("conversation")["facts"]}
    words = {"name": "text", "label": "What you say", "kind": "text", "required": False, "default": None}
    return request | {
        "ask": offers.command(can["request"], **named) if "request" in can and state in ("open", "agreed") else "",
        "accept": offers.command(can["accept_terms"], **named) if "accept_terms" in can and state == "agreed" else "",
        "fields": [
            _choice("skill", skills, required=True),
            *([_choice("leverage", levers, required=False)] if levers else []),
            words,
        ],
    }


def _choice(name: str, labels: dict[str, str], *, required: bool) -> Data:
    choices = [{"value": value, "label": label} for value, label in labels.items()]
    field = {"name": name, "label": name.capitalize(), "kind": "choice", "default": None}
    return field | {"required": required, "choices": choices}
