"""The DM's tools: a few that every evening needs, and the rest by subject."""

from typing import Any, get_args

from combat.refereeing import TESTS
from pages.table import offers
from pages.table.sight import Sight
from rules.conditions import CONDITIONS
from rules.damage import DamageType

Data = dict[str, Any]

FIRST = ["new_scene", "call_check", "start_prepared", "start_encounter", "reinforce", "end_encounter"]
# A tool that is named nowhere here goes in the last group.
GROUPS = {
    ("People and places", "map-pin"): ["new_npc", "move_party", "place", "whisper", "set_hidden", "see_through"],
    ("Health and rewards", "heart-pulse"): [
        *("damage", "heal", "set_condition", "end_effect", "set_resource", "give_item", "award_xp", "grant_level")
    ],
    ("Turns and sides", "swords"): [
        *("set_initiative", "set_relation", "set_standing", "change_side", "recruit", "betray", "charm")
    ],
    ("Story and time", "book-open"): ["pass_time", "reveal_fact", "move_quest", "move_threat"],
}


def menu(actions: dict[str, Data]) -> Data:
    left = {name: offers.button(each) for name, each in actions.items() if each["dm"]}
    first = [left.pop(name) for name in FIRST if name in left]
    groups: list[Data] = [
        {"title": title, "sign": sign, "offers": [left.pop(name) for name in names if name in left]}
        for (title, sign), names in GROUPS.items()
    ]
    groups[-1]["offers"] += left.values()
    return {"first": first, "groups": groups}


def ruling(sight: Sight) -> Data:
    """What the ruling card has to choose from."""
    return {
        "room": sight.view("room"),
        "tests": TESTS,
        "conditions": CONDITIONS,
        "damage_types": get_args(DamageType),
    }
