"""What can be done to someone's belongings, or by way of introduction. A list of choices alone would word it badly."""

from typing import Any

from pages.table import offers
from pages.table.offers import Offer
from pages.table.sight import Sight

Data = dict[str, Any]


def counted(row: Data) -> str:
    return f"{row['name']} ×{row['count']}" if row["count"] > 1 else str(row["name"])


def with_someone(sight: Sight, who: Data) -> Data:
    trade, can, ref = sight.view("trade"), sight.actions, who["id"]
    body = next((each for each in trade["bodies"] if each["id"] == ref), None)
    give = can.get("give")
    gifts = [offers.opening(give, "Give…", target=ref)] if give and offers.field_for(give, ref) else []
    return {
        "shop": any(shop["keeper"] == ref for shop in trade["shops"]) and not sight.fight,
        "courtesies": [*_introductions(sight, ref), *gifts],
        "body": body,
        "loot": _loot(can["take"], body) if body and "take" in can else [],
        "thefts": _thefts(sight, ref),
    }


def _introductions(sight: Sight, ref: str) -> list[Offer]:
    action, own = sight.actions.get("introduce"), sight.viewer.character_id or ""
    if action is None:
        return []
    found = []
    if offers.lists(action, "who", own) and offers.lists(action, "to", ref):
        found.append(offers.sending(action, "Give your name", to=ref))
    if offers.lists(action, "who", ref):
        found.append(offers.sending(action, "Give your name" if ref == own else "Introduce to everyone", who=ref))
    return found


def _loot(take: Data, body: Data) -> list[Offer]:
    ref = body["id"]
    found = [
        offers.sending(take, f"Take {counted(row)}", target=ref, item=row["id"], count=row["count"])
        for row in body["items"]
    ]
    if body["coin_cp"]:
        found.append(offers.sending(take, f"Take {body['coin']}", target=ref, item="coin"))
    everything = len(found) > 1 or not body["searched"]
    return [offers.sending(take, "Take everything", target=ref), *found] if everything else found


def _thefts(sight: Sight, ref: str) -> list[Offer]:
    steal = sight.actions.get("steal")
    if not steal or not offers.lists(steal, "target", ref):
        return []
    on_show = (item for mark in sight.view("trade")["marks"] if mark["id"] == ref for item in mark["items"])
    return [
        offers.sending(steal, "Pick their pocket", target=ref),
        offers.sending(steal, "Dip into their purse", target=ref, item="coin"),
        *(offers.sending(steal, f"Lift {item['name']}", target=ref, item=item["id"]) for item in on_show),
    ]
