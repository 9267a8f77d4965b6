"""The one press that keeps a hero with their friends: following whoever leads, or going after those who have left."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight

Data = dict[str, Any]


def offer(sight: Sight) -> offers.Offer | None:
    """Nothing for one who follows a friend here or is followed by one, and nothing in a fight."""
    party = sight.view("party")
    if sight.fight or sight.seat.is_dm:
        return None
    own = next((hero for hero in party["party"] if hero["id"] == sight.viewer.character_id), None)
    present = {seat["id"] for seat in party["seats"] if not seat["is_away"]} - {sight.seat.id}
    friends = [hero for hero in party["party"] if hero["seat"] in present and hero["life"] != "dead"]
    if own is None or not friends:
        return None
    if here := [hero for hero in friends if hero["here"]]:
        return _follow(sight, own, here, [seat["id"] for seat in party["seats"]])
    return _go_after(sight, {hero["id"] for hero in friends}, own["follows"])


def _follow(sight: Sight, own: Data, here: list[Data], seats: list[str]) -> offers.Offer | None:
    """Everyone is offered the same leader: whoever is followed already, or else whoever sat down first."""
    group = {hero["id"]: hero for hero in (own, *here)}
    followed = {hero["follows"] for hero in group.values()}
    free = (hero for hero in group.values() if hero["follows"] not in group)
    leader = min(free, key=lambda hero: (hero["id"] not in followed, seats.index(hero["seat"])), default=own)
    follow = sight.actions.get("follow")
    if not follow or leader is own or own["follows"] in group or not offers.field_for(follow, leader["id"]):
        return None
    return offers.sending(follow, f"Follow {leader['name']}", target=leader["id"])


def _go_after(sight: Sight, friends: set[str], leader: str | None) -> offers.Offer | None:
    """By the way that one of them was seen to leave this room. The map tells it, and the party goes stale with it."""
    seen = (each for room in sight.view("map")["rooms"] if room["here"] for each in room["companions"])
    exits, go = {each["direction"]: each["id"] for each in sight.view("room")["exits"]}, sight.actions.get("go")
    for friend in sorted(seen, key=lambda each: each["id"] != leader):
        if go and friend["id"] in friends and offers.lists(go, "exit", way := exits.get(friend["left"], "")):
            return offers.sending(go, f"Go after {friend['name']}", exit=way)
    return None
