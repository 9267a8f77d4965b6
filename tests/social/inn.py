"""The taproom with more people in it, and ways to read what they feel."""

from campaigns.viewers import Viewer
from characters import creatures
from social import hearts
from tests.cast import Table, pack


def npc(key, at, **more):
    return {"key": key, "name": key.title(), "monster": "commoner", "at": at, **more}


class Inn(Table):
    """`scripts` become the interactions of a bell, each under its name."""

    def __init__(self, extra=(), *, scripts=None, lists=None, settings=None, **changes):
        deeds = [{"key": k, "label": k, "repeat": "always", "success": v} for k, v in (scripts or {}).items()]
        bell = {"key": "bell", "name": "the bell", "room": "taproom", "at": [2, 2], "interactions": deeds}
        super().__init__(pack(list(extra), **changes) | {"features": [bell]} | (lists or {}), **(settings or {}))

    def ring(self, script, actor="wren"):
        self.dm.send("examine", actor=actor, feature="bell")
        return self.dm.send("interact", actor=actor, interaction=f"bell.{script}")

    def seen(self, key="reeve", by=None):
        return next(each for each in (by or self.wren).view("people")["people"] if each["id"] == self.row(key).id)

    def truth(self, key="reeve", hero="wren"):
        return next(each for each in self.dm.view("people", hero)["people"] if each["id"] == self.row(key).id)

    def pair(self, key, hero="wren"):
        viewer = Viewer.at(self.dm.seat)
        return creatures.find(viewer, key), creatures.find(viewer, hero)

    def regard(self, key="reeve", hero="wren"):
        return hearts.regard(*self.pair(key, hero))

    def modifiers(self, skill, key="reeve", hero="wren"):
        return hearts.social_modifiers(*self.pair(key, hero), skill)

    def come_back(self, minutes=60):
        """Wren steps into the snug for a while. Returns the entries of her return."""
        self.wren.send("go", exit="north")
        self.dm.send("pass_time", minutes=minutes)
        return self.wren.send("go", exit="south").entries


def words(entries):
    return [each["data"]["words"] for each in entries if each["type"] == "speech"]
