"""A hero's standing orders. Each button holds the whole list as it would be after the press."""

import json
from typing import Any

from combat import rolling
from combat.orders.book import MOST_ORDERS
from pages.table import powers
from pages.table.sight import Sight

Data = dict[str, Any]


def _command(orders: list[Data]) -> str:
    return json.dumps({"type": "set_orders", "orders": orders})


def contents(sight: Sight) -> Data:
    """The DM is shown those of players' characters, and not of every monster that they act as."""
    book = sight.view("orders")
    if not book["deeds"] or not sight.viewer.seat_of(sight.viewer.character_id or ""):
        return {}
    kept = [{name: each[name] for name in ("do", "using", "when")} for each in book["orders"]]
    rows = [
        each
        | {"when": "" if each["when"] == "always" else book["whens"][each["when"]]}
        | {"removed": _command([*kept[:n], *kept[n + 1 :]])}
        | {"lowered": _command([*kept[:n], *kept[n : n + 2][::-1], *kept[n + 2 :]])}
        for n, each in enumerate(book["orders"])
    ]
    # A row with no `command` is offered no Ask.
    common = [each | {"command": each["slug"] != rolling.END_TURN} for each in sight.view("turn")["switches"]]
    return book | {
        "orders": rows,
        "kept": json.dumps(kept),
        "full": len(kept) >= MOST_ORDERS,
        "deeds": [(json.dumps({"do": each["do"], "using": each["using"]}), each["text"]) for each in book["deeds"]],
        "reactions": [*(each for each in powers.all_of(sight) if each["switch"]), *common],
        "switches": powers.SWITCHES,
    }
