"""A fight by post. Wren goes first, then Ilsa, then an ogre who has 200 HP."""

from datetime import datetime

from django.utils import timezone

from tests.cast import Table, pack

SCORES = {"str": 10, "dex": 14, "con": 14, "int": 16, "wis": 16, "cha": 10}
ELSEWHERE = {"room": "snug", "at": None}
STURDY = {"overrides": {"hp_max": 100}}


def caster(class_, *spells, **more):
    build = {"class": class_, "level": 3, "abilities": SCORES, "spells": list(spells)}
    return {"build": build, "equipped": ["dagger"], **more}


class ByPost(Table):
    def __init__(self, wren=None, ilsa=None, ogre=None, others=(), played_by="gm", dm=True, **settings):
        ogre = {"key": "ogre", "name": "Ogre", "monster": "ogre", "overrides": {"hp_max": 200}, "at": [2, 2]} | (
            ogre or {}
        )
        heroes = {"wren": STURDY | (wren or {}), "ilsa": STURDY | (ilsa or {})}
        data = pack([ogre, *others], **heroes, brom=ELSEWHERE, reeve=ELSEWHERE, taproom={"size": [24, 10]})
        super().__init__(data, **{"pace": "post"} | settings)
        self.ogre = self.row("ogre").id
        party = [{"character": key, "side": "party", "initiative": 20 - n} for n, key in enumerate(heroes)]
        foes = [
            {"character": each["key"], "side": "foes", "controller": played_by, "initiative": 5, "morale": "fearless"}
            for each in (ogre, *others)
        ]
        self.dm.send("start_encounter", participants=party + foes, relations=[["party", "foes", "hostile"]])

    @property
    def turn(self):
        """The round, and whose turn it is."""
        fight = self.dm.view("encounter")
        return fight["round"], next((e["label"] for e in fight["combatants"] if e["id"] == fight["active"]), None)

    def misses(self):
        self.load(*[2] * 80)

    def followed(self):
        """Why each turn that orders played was played."""
        return [entry["data"]["cause"] for entry in self.dm.feed if entry["type"] == "orders"]

    def told(self, *parts):
        rolls = (entry["text"] for entry in self.dm.feed if entry["type"] != "narration")
        return [text for text in rolls if all(part in text for part in parts)]


def hours_left(player):
    return round((datetime.fromisoformat(player.decision["deadline"]) - timezone.now()).total_seconds() / 3600, 1)
