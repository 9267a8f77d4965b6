"""What someone can be asked about, and asked for, as parts of their menu."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight
from world.story.steering import brief

Data = dict[str, Any]

# Older facts are retold from the journal.
MOST_TALES = 6


def with_someone(sight: Sight, ref: str) -> Data:
    can = sight.actions
    people = sight.view("conversation")["people"] if can.keys() & {"converse", "request", "accept_terms"} else []
    person = next((each for each in people if each["id"] == ref), None)
    if person is None:
        return {}
    return {
        "topics": [_ask(sight, ref, each, topic=each["id"]) for each in person["topics"] if "converse" in can],
        "opinions": [
            _ask(sight, ref, each, topic="opinion", about=each["id"])
            for each in person["opinions"]
            if "converse" in can
        ],
        "tales": _tales(sight, ref),
        "requests": [_request(sight, ref, each) for each in person["requests"]],
        "motives": person["motives"],
        "can_size_up": person["can_size_up"],
    }


def _ask(sight: Sight, ref: str, subject: Data, **values: str) -> Data:
    command = offers.command(sight.actions["converse"], target=ref, **values)
    return {"label": subject["label"], "asked": subject["asked"], "command": command}


def _tales(sight: Sight, ref: str) -> list[offers.Offer]:
    retell = sight.actions.get("retell")
    if not retell or not offers.lists(retell, "to", ref):
        return []
    latest = sight.view("conversation")["facts"][-MOST_TALES:]
    return [offers.sending(retell, each["text"], what=each["id"], to=ref) for each in reversed(latest)]


def _request(sight: Sight, ref: str, request: Data) -> Data:
    can, named = sight.actions, {"target": ref, "request": request["id"]}
    state = request["challenge"]["state"] if request["challenge"] else "open"
    bonuses = sight.view("sheet").get("skills", {})
    skills = {
        each: each.replace("-", " ").replace("_", " ") + (f" ({bonuses[each]:+})" if each in bonuses else "")
        for each in request["skills"]
    }
    levers = {each["id"]: each["label"] for each in request["leverage"]}
    facts = {each["id"]: each["text"] for each in reversed(sight.view("conversation")["facts"])}
    # A want or fear that a fact answers is listed in that fact's words already.
    levers |= {fact: text for fact, text in facts.items() if brief(text) not in levers.values()}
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
