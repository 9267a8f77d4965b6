"""Millford: a market, an inn, a store and a mill, with people who keep their hours.

The baker is at the market by day and at the inn by night, where her friend the carter drinks. The carter delivers to
his friend the grocer each morning. The hermit never leaves the mill.
"""

from campaigns.models import Clock
from campaigns.viewers import Viewer
from characters import creatures
from social import hearts
from tests.cast import Table, fighter
from world.models import Fact, Knower, Placement

HOURS = 60
DAYS = 24 * HOURS
SHARP_EYED = {"abilities": {"wis": 20}}


def npc(key, room, at=None, **more):
    return {"key": key, "name": key.title(), "monster": "commoner", "room": room, "at": at, **more}


def keeps(character, *stops, **more):
    """Each stop is an hour and a room."""
    hours = [{"hour": hour, "room": room} for hour, room in stops]
    return {"key": character, "character": character, "stops": hours, **more}


def offered(player, command, field):
    (found,) = (each for each in player.actions[command]["fields"] if each["name"] == field)
    return [each["value"] for each in found["choices"]]


ROOMS = [
    {
        "key": "market",
        "name": "Market",
        "size": [14, 8],
        "exits": [
            {"direction": "north", "to": "inn", "at": [6, 0], "arrive": [0, 4]},
            {"direction": "east", "to": "store", "at": [13, 4], "arrive": [0, 2]},
            {"direction": "south", "to": "road", "at": [6, 7]},
        ],
    },
    {"key": "inn", "name": "Inn", "size": [16, 6]},
    {"key": "store", "name": "Store", "size": [5, 5]},
    {"key": "road", "name": "Road", "exits": [{"direction": "west", "to": "mill"}]},
    {"key": "mill", "name": "Mill"},
    {"key": "gaol", "name": "Gaol"},
]
PEOPLE = [
    fighter("wren", [1, 1], gp=200),
    fighter("ilsa", [2, 1], gp=200),
    fighter("brom", [1, 4]),
    npc("reeve", "gaol", name="Reeve Aldous", seen_as="a stooped man"),
    npc("pedlar", "market", [2, 2], gp=40, regard={"baker": 30}),
    npc("baker", "market", [4, 2], overrides=SHARP_EYED, regard={"carter": 70, "pedlar": 55}),
    npc("carter", "road", regard={"grocer": 70}),
    npc("grocer", "store", [2, 2], tier="merchant", gp=100, items=[{"slug": "dagger", "count": 3}]),
    npc("hermit", "mill"),
]
SCHEDULES = [
    keeps("baker", (7, "market"), (19, "inn")),
    keeps("carter", (9, "store"), (10, "road"), (20, "inn"), (23, "road")),
]


class Millford(Table):
    def __init__(self, extra=(), people=None, **lists):
        """`people` changes the fields of some of them, by key."""
        cast = [each | (people or {}).get(each["key"], {}) for each in (*PEOPLE, *extra)]
        super().__init__({"format": 1, "rooms": ROOMS, "characters": cast, "schedules": SCHEDULES, **lists})

    def id(self, key):
        return self.row(key).id

    def wait(self, minutes):
        self.dm.send("pass_time", minutes=minutes)

    def wait_until(self, hour, minute=0):
        now = Clock.objects.get(campaign=self.campaign).seconds // 60
        self.wait((hour * HOURS + minute - now) % DAYS)

    def where(self, key):
        return Placement.objects.get(character=self.row(key)).room.key

    def regard(self, npc, hero="wren"):
        """From the desk's side of the screen, whether or not they have met."""
        viewer = Viewer.at(self.dm.seat)
        return hearts.regard(creatures.find(viewer, npc), creatures.find(viewer, hero))

    def knowers(self, key):
        return {each.character.key for each in Knower.objects.filter(fact__key=key, campaign=self.campaign)}

    def deeds(self, kind):
        return [each.key for each in Fact.objects.filter(campaign=self.campaign, deed__kind=kind)]

    def rob_the_pedlar(self, face=12):
        """A 12 gets past the pedlar and the heroes, but not the baker."""
        self.load(face)
        self.wren.send("steal", target=self.id("pedlar"), item="coin")
        return self.deeds("theft")[-1]

    def price(self, player):
        (store,) = player.view("trade")["shops"]
        return store["stock"][0]["price_cp"]

    def reputation(self, faction, hero="wren"):
        (found,) = (each for each in self.dm.view("standing")["factions"] if each["key"] == faction)
        return next(each for each in found["reputations"] if each["id"] == self.id(hero))
