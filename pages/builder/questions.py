"""Any question as a group of controls, and the answers that a form of them sends back."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from django.http import QueryDict

from characters.advancement import UNFINISHED
from characters.building import Question

type Data = dict[str, Any]

MOST_ASKED = 200
MOST_CHOSEN = 100
# With more options than this, a question has a box to search them.
LONG = 14
# A hint that is no longer than this is a note beside the name, such as a skill's ability.
SHORT_HINT = 16
# fmt: off
ICONS = {
    "barbarian": "axe", "bard": "music", "cleric": "sun", "druid": "leaf", "fighter": "swords", "monk": "hand",
    "paladin": "shield", "ranger": "bow-arrow", "rogue": "venetian-mask", "sorcerer": "flame", "warlock": "eye",
    "wizard": "book-open",
}
# fmt: on


def drawn(question: Data, problems: Sequence[Data]) -> Data:
    chosen = question["chosen"]
    options = [
        option
        | {"times": chosen.count(option["value"]), "icon": question["kind"] == "class" and ICONS[option["value"]]}
        for option in question["options"]
    ]
    labels = {option["value"]: option["label"] for option in options}
    own = [each for each in problems if each["where"] == question["id"] and not each.get("waived")]
    groups = [list(group) for _, group in groupby(options, lambda option: option.get("level"))]
    return question | {
        "groups": [(f"Level {group[0]['level']}" if len(groups) > 1 else "", group) for group in groups],
        "picked": [
            f"{labels[value]} +{chosen.count(value)}" if question["most"] > 1 else labels[value]
            for value in dict.fromkeys(chosen)
        ],
        "amounts": range(question["most"] + 1),
        "problems": [each["detail"] for each in own if each["rule"] not in (UNFINISHED, "no-class")],
        "done": not own,
        "compact": all(len(option["hint"]) <= SHORT_HINT for option in options),
        "long": len(options) > LONG,
    }


def foregone(asked: Sequence[Question]) -> dict[str, list[str]]:
    """A class has one subclass in the SRD, which nobody need be made to tick."""
    return {
        each.id: [each.options[0].value]
        for each in asked
        if each.menu.noun == "subclass" and not each.chosen and len(each.options) == 1
    }


def answers(sent: QueryDict) -> dict[str, list[str]]:
    """A question that takes one value several times sends it in one field, separated by spaces."""
    return {
        asked: " ".join(
            value for name in sent if name.partition("|")[0] == f"q:{asked}" for value in sent.getlist(name)
        ).split()[:MOST_CHOSEN]
        for asked in sent.getlist("asked")[:MOST_ASKED]
    }
