"""A table with no DM, at which the test itself can still do what a DM would."""

from django.contrib.auth.models import User

from campaigns import engine, seating
from characters.models import Character
from packs import install, reading
from tests.cast import Player, fighter

PELL = {"key": "pell", "name": "Pell", "build": {"class": "cleric"}, "equipped": ["mace"], "at": [3, 3]}
ERRAND = {"key": "errand", "name": "The Errand", "main": True, "stages": [{"key": "a", "text": "Do it."}]}


def hero(key, **more):
    return {name: value for name, value in fighter(key, None, **more).items() if value} | {"reserve": True}


def village(**more):
    """A green, a barn east of it and a loft east of that."""
    return {
        "format": 1,
        "rooms": [
            {"key": "green", "name": "Green", "biome": "town", "exits": [{"direction": "east", "to": "barn"}]},
            {"key": "barn", "name": "Barn", "size": [12, 8], "exits": [{"direction": "east", "to": "loft"}]},
            {"key": "loft", "name": "Loft"},
        ],
        "characters": [hero("wren"), hero("ilsa"), hero("brom"), PELL],
        "volunteers": [{"key": "pell", "character": "pell", "pitch": "I know the road."}],
        "quests": [ERRAND],
    } | more


class Group:
    def __init__(self, data=None, first="wren", **settings):
        owner = User.objects.create(username="ana")
        settings = {"dm": False, "dice": "auto", "rehearsal": True, **settings}
        seat = install.start_campaign(owner, "Test", reading.read(data or village(), "pack"), **settings)
        self.campaign, self.code = seat.campaign, seating.invite(seat).code
        self.ana = Player(seat)
        self.ana.send("take_hero", character=first)

    def join(self, name, character=None):
        return Player(seating.accept(User.objects.create(username=name), self.code, character))

    def row(self, key):
        return Character.objects.get(campaign=self.campaign, key=key)

    def fate(self, type, **fields):
        return engine.execute_as_server(self.campaign.id, {"type": type, **fields})

    def slay(self, key):
        self.fate("damage", target=key, parts=[{"amount": 1000, "type": "fire"}])

    def rise(self, player, xp):
        self.fate("award_xp", amount=xp, target=player.sheet["id"])
        while player.sheet["level_ready"]:
            player.send("level_up")
