"""The one press that keeps a hero with their friends: following whoever leads, or going after those who have left."""

from typing import Any

from pages.table import offers
from pages.table.sight import Sight
from world.ways.bearings import Chart

Data = dict[str, Any]


def fighting_elsewhere(sight: Sight) -> list[Data]:
    """The heroes who have a turn where this player cannot see it. The party list shows as much."""
    if sight.fight or sight.seat.is_dm or not sight.seat.characters:
        return []
    return [hero for hero in sight.view("party")["party"] if hero["active"] and not hero["here"]]


def offer(sight: Sight) -> offers.Offer | None:
    """Nothing in a fight, and nothing for one who follows a friend here or is followed, unless others are fighting."""
    party = sight.view("party")
    if sight.fight or sight.seat.is_dm:
        return None
    own = next((hero for hero in party["party"] if hero["id"] == sight.viewer.character_id), None)
    present = {seat["id"] for seat in party["seats"] if not seat["is_away"]} - {sight.seat.id}
    friends = [hero for hero in party["party"] if hero["seat"] in present and hero["life"] != "dead"]
    if own is None or not friends:
        return None
    if fighting := fighting_elsewhere(sight):
        return _go_after(sight, own, fighting)
    if here := [hero for hero in friends if hero["here"]]:
        return _follow(sight, own, here, [seat["id"] for seat in party["seats"]])
    return _go_after(
        sight, own, sorted(friends, key=lambda hero: (hero["id"] != own["follows"], bool(hero["follows"])))
    )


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


def _go_after(sight: Sight, own: Data, friends: list[Data]) -> offers.Offer | None:
    """Towards where the hero last knew one of them to be. The map tells it, and the party goes stale with it."""
    seen = {
        each["id"]: (room["id"], each["left"]) for room in sight.view("map")["rooms"] for each in room["companions"]
    }
    chart, go, travel = sight.viewer.once(Chart, own["id"]), sight.actions.get("go"), sight.actions.get("travel")
    for friend in (each for each in friends if each["id"] in seen):
        room, left = seen[friend["id"]]
        door = next((way.door for way in chart.ways[room] if way.door.direction == left), None)
        label = f"Go {'after' if left else 'back to'} {friend['name']}"
        if door and room == chart.here and go and offers.lists(go, "exit", door.row.id):
            return offers.sending(go, label, exit=door.row.id)
        goal = door.beyond if door and door.beyond in chart.rooms else room
        if travel and offers.lists(travel, "to", goal):
            return offers.sending(travel, label, to=goal)
    return None
