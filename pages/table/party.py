"""The party list: how each hero is, where they are as far as the viewer knows, and who follows whom."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight
from world.lore import portraits

Data = dict[str, Any]


def contents(sight: Sight) -> Data:
    party, seats = sight.view("party")["party"], {seat["id"]: seat for seat in sight.view("party")["seats"]}
    playing = {hero["seat"] for hero in party}
    names = {hero["id"]: hero["name"] for hero in party} | {sight.viewer.character_id: "you"}
    own = next((hero for hero in party if hero["id"] == sight.viewer.character_id), None)
    whereabouts = {
        each["id"]: _whereabouts(room["name"], each)
        for room in sight.view("map")["rooms"]
        for each in room["companions"]
    }
    companions = sight.view("party")["companions"]
    faces = portraits.known(sight.viewer, (each["id"] for each in (*party, *companions)))
    return {
        "party": [
            hero
            | {
                "player": seats.get(hero["seat"]),
                "portrait": faces.get(hero["id"]),
                "whereabouts": whereabouts.get(hero["id"], "Somewhere else"),
                "leader": hero["follows"] and names.get(hero["follows"], "someone"),
                "offer": _following(sight.actions, own, hero),
            }
            for hero in party
        ],
        "companions": [_companion(sight, each, names) | {"portrait": faces.get(each["id"])} for each in companions],
        "company": own is not None and any(hero["here"] and hero is not own for hero in party),
        "others": [seat for seat in seats.values() if seat["id"] not in playing],
        "spirits": sight.view("morale"),
        "alone": len(seats) == 1,
    }


def _companion(sight: Sight, who: Data, names: dict[Any, str]) -> Data:
    return who | {
        "master": names.get(who["hero"], "a companion"),
        "active": sight.view("encounter")["active"] == who["id"],
        "playable": who["you"] and who["id"] != sight.viewer.character_id,
    }


def _whereabouts(room: str, companion: Data) -> str:
    if companion["now"]:
        return f"In {room}"
    return f"Went {companion['left']} from {room}" if companion["left"] else f"Last seen in {room}"


def _following(can: Data, own: Data | None, hero: Data) -> offers.Offer | None:
    """The button is on the leader's row, so that one place both starts and stops it."""
    if own and own["follows"] == hero["id"]:
        return offers.sending(can["stay"], "Stop following") if "stay" in can else None
    if "follow" in can and offers.field_for(can["follow"], hero["id"]):
        return offers.sending(can["follow"], "Follow", target=hero["id"])
    return None
