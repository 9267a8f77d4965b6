"""Turns the `actions` view into buttons, so that a new command reaches the table without a change here."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

Data = dict[str, Any]

# Commands that are sent from the box, and so get no button.
COMPOSED = {"say", "do", "ask", "ooc", "roll", "narrate"}
# These have their buttons in the pack, beside what they are about.
IN_THE_PACK = {"equip", "unequip", "attune", "unattune"}
# These open the map, or a menu of their own in panels/choices.html, in place of a form.
OWN_MENU = {"move", "cast", "use", "rest", "prepare"}
# These are sent as they stand, with all their defaults.
ONE_PRESS = {"spend_hit_dice"}
# These are worded for each person and thing by `dealings`, `things`, `goods`, `fight` and `talk`, or not at all.
BY_HAND = {
    *("take", "give", "drop", "steal", "buy", "sell", "introduce", "examine", "interact", "travel"),
    *("influence", "ready", "set_standing", "change_side", "converse", "request", "accept_terms", "socialise"),
    *("correct_hp", "correct_condition", "correct_missing_item", "correct_extra_item"),
}
# These open their form even with nothing left to choose: they are hard to take back, or their defaults are a choice.
CONFIRMED = {"try_again", "surrender", "recruit", "set_companion", "place"}
# These have too many choices for a button each.
FROM_A_LIST = {"wait_until"}
# The order of a menu. Any other command comes after these.
ORDER = [
    *("first_aid", "go", "open", "pick_lock", "force_door", "close", "lock"),
    *("attack", "cast", "use", "rest", "wait_until", "move"),
]
# Fields that say who listens and how loudly, and so are not what a command is about.
OF_SPEECH = {"to", "volume"}
MOST_VARIANTS = 4


@dataclass(frozen=True)
class Offer:
    """A button. It sends `command`, or, while something is still to be chosen, opens the form with that filled in."""

    action: Data
    label: str
    command: str
    complete: bool


def command(action: Data, **values: object) -> str:
    return json.dumps({"type": action["type"], **values})


def sending(action: Data, label: str, **values: object) -> Offer:
    return Offer(action, label, command(action, **values), complete=True)


def opening(action: Data, label: str, **values: object) -> Offer:
    return Offer(action, label, command(action, **values), complete=False)


def choices(action: Data, name: str) -> list[Data]:
    return next((field["choices"] or [] for field in action["fields"] if field["name"] == name), [])


def lists(action: Data, name: str, subject: str) -> bool:
    return any(each["value"] == subject for each in choices(action, name))


def in_order(actions: Iterable[Data]) -> list[Data]:
    shown = {action["type"]: action for action in actions if action["type"] not in COMPOSED | IN_THE_PACK}
    return [shown[name] for name in dict.fromkeys([*ORDER, *shown]) if name in shown]


def _asked(action: Data) -> list[Data]:
    return [field for field in action["fields"] if field["required"] or field["name"] not in OF_SPEECH]


def button(action: Data) -> Offer:
    complete = not needs_a_form(action) and (not action["fields"] or action["type"] in ONE_PRESS)
    return Offer(action, action["label"], command(action), complete)


def needs_a_form(action: Data) -> bool:
    return action["type"] in CONFIRMED or (bool(action["fields"]) and action["type"] not in OWN_MENU | ONE_PRESS)


def shortcuts(action: Data) -> list[Offer]:
    """One button per choice, for a command that asks for nothing else."""
    match _asked(action):
        case [{"kind": "choice", "required": True, "name": name, "choices": choices}] if (
            action["type"] not in FROM_A_LIST
        ):
            return [Offer(action, each["label"], command(action, **{name: each["value"]}), True) for each in choices]
    return []


def about(subject: str, actions: list[Data]) -> list[Offer]:
    """What can be done to a person, exit or item: every action that lists its id among a field's choices."""
    return [offer for action in in_order(actions) if action["type"] not in BY_HAND for offer in _aimed(action, subject)]


def field_for(action: Data, subject: str) -> Data | None:
    return next((f for f in action["fields"] if any(each["value"] == subject for each in f["choices"] or ())), None)


def _aimed(action: Data, subject: str) -> Iterator[Offer]:
    aim = field_for(action, subject)
    asked = _asked(action)
    if aim is None or aim not in asked:
        return
    values: Data = {aim["name"]: subject}
    rest = [field for field in asked if field is not aim]
    if any(field["name"] == "approach" for field in rest):
        values["approach"] = True
    if action["type"] in CONFIRMED or any(field["required"] for field in rest):
        yield Offer(action, action["label"], command(action, **values), complete=False)
        return
    match [field for field in rest if field["choices"]]:
        case [{"name": name, "choices": choices}] if 1 < len(choices) <= MOST_VARIANTS:
            for each in choices:
                label = f"{action['label']}: {each['label']}"
                yield Offer(action, label, command(action, **values, **{name: each["value"]}), complete=True)
        case _:
            yield Offer(action, action["label"], command(action, **values), complete=True)
