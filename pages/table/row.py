"""The row of actions above the box: the few that fit the moment, and the rest behind "More"."""

from typing import Any

from pages.table import forms, nearby, offers, together, tools
from pages.table.sight import Sight

Data = dict[str, Any]

# These have their buttons on whom or what they are about, and nowhere else.
ON_A_THING = {
    *("open", "close", "lock", "pick_lock", "force_door", "travel"),
    *("interact", "disarm", "douse", "retell", "follow", "take_companion", "skip_turn"),
    *("take", "give", "drop", "steal", "buy", "sell"),
    *("grapple", "shove", "help", "study", "influence", "release"),
    *("converse", "request", "accept_terms", "size_up"),
}
# Of those, the ones whose button may open a form.
WITH_AMOUNTS = {"give", "drop"}
# These have places of their own, beside the row or above it.
AFTER_DEFEAT = ("go_on_as_captives", "try_again")
# These are in the game master's menu.
NUDGES = ("move_along", "recap")
MENDING = (
    *("propose_undo", "propose_retelling"),
    *("correct_hp", "correct_condition", "correct_missing_item", "correct_extra_item"),
)
APART = {"end_turn", "unqueue", "unready", *AFTER_DEFEAT, *NUDGES, *MENDING}
# Offered only when something has just happened, so they always lead.
PRESSING = ["wait", "stand", "first_aid", "spend_hit_dice", "prepare"]
IN_A_FIGHT = ["escape", "attack", "cast", "stand", "first_aid", "use", "dodge", "dash", "disengage"]
IN_PEACE = ["go", "examine", "search", "cast"]
MOST_SHOWN = 5


def _fitting(sight: Sight) -> list[str]:
    if sight.fight:
        return IN_A_FIGHT
    room, sheet = sight.view("room"), sight.view("sheet")
    gloomy = any("-" in row or "n" in row for row in room.get("sight", ())) and room["light"] == "dark"
    light = ["light"] if gloomy and not room["burning"] else []
    rest = ["rest"] if sheet and sheet["hp"] * 2 <= sheet["hp_max"] else []
    return [*PRESSING, *light, "unhide", "show", *rest, *IN_PEACE]


def _to_talk_to(sight: Sight) -> list[Data]:
    """Most of a story is had from its people, so they are a press from it, and not only on the map."""
    say = sight.actions.get("say")
    if sight.fight or not say:
        return []
    others = (each for each in sight.view("room").get("occupants", ()) if each["kind"] != "hero")
    return [each for each in others if each["life"] == "up" and offers.lists(say, "to", each["id"])]


def contents(sight: Sight) -> Data:
    legal = offers.in_order(sight.actions.values())
    loose = {action["type"]: action for action in legal if action["type"] not in ON_A_THING | APART}
    first = [name for name in _fitting(sight) if name in loose][:MOST_SHOWN]
    formed = (action for action in legal if action["type"] not in ON_A_THING - WITH_AMOUNTS)
    fight, room, shops = sight.fight, sight.view("room"), sight.view("trade")["shops"]
    active = next((each for each in fight["combatants"] if each["id"] == fight["active"]), None) if fight else None
    apart = {name: offers.button(action) for name, action in sight.actions.items() if name in APART}
    return {
        "apart": apart,
        "defeat": [apart[name] for name in AFTER_DEFEAT if name in apart],
        "nudges": [apart[name] for name in NUDGES if name in apart],
        "mending": [apart[name] for name in MENDING if name in apart],
        "turn": sight.view("turn") if fight else {},
        "buttons": [offers.button(loose[name]) for name in first],
        "more": [offers.button(each) for name, each in loose.items() if name not in first and not each["dm"]],
        "tools": tools.menu(loose) if sight.seat.is_dm else None,
        "paused": sight.view("pause")["paused"],
        "forms": [forms.of(action, room, fight) for action in formed if offers.needs_a_form(action)],
        "together": together.offer(sight),
        "fighting_elsewhere": together.fighting_elsewhere(sight),
        "nearby": nearby.contents(sight),
        "to_talk_to": _to_talk_to(sight),
        "shops": [] if fight else [shop for shop in shops if not shop["refusal"]],
        "fight": fight,
        "active": active,
        "sheet": sight.view("sheet"),
        "can_play": active and sight.can_play(active["id"]),
    }
