"""The fixed cast of the game's tests: a DM, three players and a reeve, in a taproom with a snug and a cellar."""

import copy

import pytest
from django.apps import apps
from django.contrib.auth.models import User

from campaigns import engine, feeds, seating, views
from campaigns.models import Campaign, GameRow, Perception, Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.models import Character
from packs import install, reading
from tests.stored import OPENINGS


def fighter(key, at, equipped=("chain-mail", "longsword", "shield"), **more):
    """AC 18, 12 HP, +5 to hit for 1d8+3, and +1 to initiative."""
    abilities = {"str": 16, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 10}
    build = {"class": "fighter", "level": 1, "species": "human", "abilities": abilities}
    hero = {"key": key, "name": key.title(), "playable": True, "at": at, "build": build, "equipped": list(equipped)}
    return hero | more


TAPROOM = {
    "format": 1,
    "title": "The Taproom",
    "rooms": [
        {
            "key": "taproom",
            "name": "Taproom",
            "description": "Low beams and a long bar.",
            "size": [12, 8],
            "exits": [
                {"direction": "north", "to": "snug", "at": [4, 0], "arrive": [2, 3], "state": "closed"},
                {"direction": "down", "to": "cellar", "at": [11, 7], "hidden": True, "dc": 15},
            ],
        },
        {"key": "snug", "name": "Snug", "description": "One table, one candle.", "size": [4, 4]},
        {"key": "cellar", "name": "Cellar", "atmospherics": ["DARKNESS"]},
    ],
    "characters": [
        fighter("wren", [1, 1], items=["rope"]),
        fighter("ilsa", [2, 1]),
        fighter("brom", [1, 4], equipped=["longbow"]),
        {"key": "reeve", "name": "Reeve Aldous", "seen_as": "a stooped man", "monster": "noble", "at": [5, 2]},
    ],
}


def pack(extra=(), encounters=(), **changes):
    """The taproom, with the fields of rooms and characters changed by key."""
    changed = copy.deepcopy(TAPROOM)
    changed["characters"] += extra
    for part in changed["rooms"] + changed["characters"]:
        part.update(changes.pop(part["key"], {}))
    assert not changes
    return changed | {"encounters": list(encounters)}


class Player:
    def __init__(self, seat, hero_id=None):
        self.seat_id, self.id = seat.id, hero_id

    @property
    def seat(self):
        return Seat.objects.select_related("campaign").get(id=self.seat_id)

    def send(self, type, key=None, /, **fields):
        return engine.execute(self.seat, {"type": type, **fields}, key)

    def refused(self, type, key=None, /, **fields):
        with pytest.raises(Refusal) as caught:
            self.send(type, key, **fields)
        return caught.value.code

    def say(self, text, **fields):
        return self.send("say", text=text, **fields)

    def answer(self, **fields):
        return self.send("answer", decision=self.decision["id"], **fields)

    def view(self, name, as_character=None):
        return views.read(Viewer.at(self.seat, as_character), name)

    @property
    def feed(self):
        return feeds.read(self.seat, limit=100_000)

    @property
    def last(self):
        """The last entry that is not prose."""
        return [entry for entry in self.feed if entry["type"] != "narration"][-1]

    @property
    def texts(self):
        return [entry["text"] for entry in self.feed]

    @property
    def sheet(self):
        return self.view("sheet")

    @property
    def decision(self):
        (decision,) = self.view("decisions")["decisions"]
        return decision

    @property
    def actions(self):
        return {action["type"]: action for action in self.view("actions")["actions"]}

    @property
    def sees(self):
        return {each["label"]: each for each in self.view("room")["occupants"]}

    @property
    def at(self):
        return next(each["at"] for each in self.view("room")["occupants"] if each["you"])


def seat_the_cast(data, dm, settings):
    """Returns the ids of the campaign, the owner's seat, each player's seat and hero, and the reeve."""

    def account(name):
        return User.objects.get_or_create(username=name)[0]

    seat = install.start_campaign(account("dee"), "Test", reading.read(data, "pack"), dm=dm, **settings)
    code = seating.invite(seat).code
    heroes = {"ana": "wren", "ivy": "ilsa", "ben": "brom"}
    seats = {key: seating.accept(account(name), code, key).id for name, key in heroes.items()}
    ids = dict(Character.objects.filter(campaign=seat.campaign_id).values_list("key", "id"))
    return seat.campaign_id, seat.id, [(seat_id, ids[key]) for key, seat_id in seats.items()], ids["reeve"]


class Table:
    def __init__(self, data=TAPROOM, dm=True, **settings):
        settings = {"dice": "auto", "rehearsal": True, **settings}
        campaign, owner, players, self.reeve = OPENINGS.open(seat_the_cast, data, dm, settings)
        self.campaign, self.dm = Campaign.objects.get(id=campaign), Player(Seat(id=owner))
        self.players = [Player(Seat(id=seat), hero) for seat, hero in players]
        self.wren, self.ilsa, self.brom = self.players

    def row(self, key):
        return Character.objects.get(campaign=self.campaign, key=key)

    def memories(self, key):
        return [each.text for each in Perception.objects.filter(character=self.row(key).id)]

    def load(self, *faces):
        self.dm.send("load_dice", faces=list(faces))

    def hurt(self, target, amount=999, type="force"):
        return self.dm.send("damage", target=target, parts=[{"amount": amount, "type": type}])

    def conditions(self, key):
        return self.dm.view("sheet", key)["conditions"]

    def cell_of(self, key):
        return next(each["at"] for each in self.dm.view("room")["occupants"] if each["id"] == self.row(key).id)

    def fight(self, heroes=("wren",), monster="giant-rat", **foe):
        """Start a fight in which the heroes go first, in order. Returns the id of the first foe."""
        party = [{"character": key, "side": "party", "initiative": 20 - n} for n, key in enumerate(heroes)]
        foes = {"monster": monster, "side": "foes", "initiative": 5, "at": [1, 2], **foe}
        self.dm.send("start_encounter", participants=[*party, foes], relations=[["party", "foes", "hostile"]])
        return next(each["id"] for each in self.dm.view("encounter")["combatants"] if each["side"] == "foes")

    def rows(self):
        """Every game row, as plain values."""
        models = [model for model in apps.get_models() if issubclass(model, GameRow)]
        return {m.__name__: list(m.objects.filter(campaign=self.campaign).order_by("id").values()) for m in models}
