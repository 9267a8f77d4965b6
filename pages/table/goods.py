"""The pack and the shops, with a button on each thing for what can be done to it."""

from collections import Counter
from typing import Any

from pages.table import offers, powers
from pages.table.offers import Offer
from pages.table.sight import Sight

Data = dict[str, Any]

# The buttons that stand beside an item. The rest are in its menu.
AT_HAND = {
    "light": "Light",
    "douse": "Put out",
    "equip": "Equip",
    "unequip": "Unequip",
    "attune": "Attune",
    "unattune": "End attunement",
}
HEAT = {
    "burning": "Stolen today. Not even a fence will touch it.",
    "hot": "Stolen lately. Only a fence will buy it.",
    "warm": "Stolen some days ago. Only a fence will buy it.",
    "cool": "Stolen a while ago. Only a fence will buy it.",
    "cold": "Stolen long ago. A shop will buy it, unless the keeper saw it taken.",
}
# With more people about than this, giving goes through the form alone.
MOST_TAKERS = 5


def pack(sight: Sight) -> Data:
    sheet = sight.view("sheet")
    if not sheet:
        return {}
    alight = {each["item"]: each for each in sight.view("room").get("burning", ())}
    stacks: dict[str, list[Data]] = {}
    for item in sheet["items"]:
        stacks.setdefault(item["id"] if item["id"] in alight else f"like {item['stack']}", []).append(item)
    rows = [_stack(sight, stack) | {"alight": alight.get(stack[0]["id"])} for stack in stacks.values()]
    verbs = {"give": "Give…", "drop": "Drop…"} if sheet["purse_cp"] else {}
    return {
        "sheet": sheet,
        "groups": {
            "In use": [row for row in rows if row["equipped"] or row["alight"]],
            "Carried": [row for row in rows if not (row["equipped"] or row["alight"])],
        },
        "rows": rows,
        "coin": [offers.opening(sight.actions[k], label, item="") for k, label in verbs.items() if k in sight.actions],
    }


def _stack(sight: Sight, stack: list[Data]) -> Data:
    item, can = stack[0], sight.actions
    power = next((p for p in powers.all_of(sight) if (p["kind"], p["slug"]) == ("item", item["slug"])), None)
    at_hand = []
    for kind, label in AT_HAND.items():
        ref = next((each["id"] for each in stack if kind in can and offers.field_for(can[kind], each["id"])), None)
        at_hand += [offers.sending(can[kind], label, item=ref)] if ref else []
    bids = [
        {"shop": shop, **offer}
        for shop in sight.view("trade")["shops"]
        for offer in shop["offers"]
        if offer["id"] == item["stack"]
    ]
    sales = (bid for bid in bids if "sell" in can and not bid["refusal"])
    return item | {
        "count": len(stack),
        "warning": HEAT.get(item["heat"]),
        "at_hand": at_hand,
        "press": powers.press(power) if power else None,
        "partings": [*(_sale(can["sell"], bid, item) for bid in sales), *_partings(can, stack)],
        "refusals": [bid for bid in bids if bid["refusal"]],
    }


def _sale(sell: Data, bid: Data, item: Data) -> Offer:
    shop = bid["shop"]
    return offers.sending(sell, f"Sell to {shop['label']} for {bid['price']}", target=shop["keeper"], item=item["id"])


def _partings(can: Data, stack: list[Data]) -> list[Offer]:
    ref, listed, found = stack[0]["id"], stack[0]["stack"], []
    if (give := can.get("give")) and offers.field_for(give, listed):
        takers = offers.choices(give, "target")
        if len(takers) <= MOST_TAKERS:
            found += [offers.sending(give, f"Give to {e['label']}", target=e["value"], item=ref) for e in takers]
        if len(takers) > MOST_TAKERS or len(stack) > 1:
            found.append(offers.opening(give, "Give several…" if found else "Give…", item=listed))
    if (drop := can.get("drop")) and offers.field_for(drop, listed):
        found.append(offers.sending(drop, "Drop one" if len(stack) > 1 else "Drop", item=ref))
    return found


def shops(sight: Sight) -> Data:
    trade = sight.view("trade")
    items = sight.view("sheet").get("items", ())
    owned, in_use = Counter(item["name"] for item in items), {item["id"] for item in items if item["equipped"]}
    return {
        "purse_cp": trade["purse_cp"],
        "shops": [
            shop
            | {
                "stock": [ware | {"owned": owned[ware["name"]]} for ware in shop["stock"]],
                "offers": sorted(
                    (offer | {"in_use": offer["id"] in in_use} for offer in shop["offers"]),
                    key=lambda offer: (bool(offer["refusal"]), offer["in_use"]),
                ),
            }
            for shop in trade["shops"]
        ],
    }
