"""Wren and Ilsa, made hard to kill, against one kind of monster that the DM plays."""

from tests.cast import Table, pack

STURDY = {"overrides": {"hp_max": 400}}


class Den:
    def __init__(self, monster, at=(1, 2), controller="dm", count=1, **changes):
        away = {"room": "snug", "at": None}
        self.table = table = Table(pack(**{"wren": STURDY, "ilsa": STURDY, "brom": away, "reeve": away} | changes))
        self.dm, self.wren, self.ilsa = table.dm, table.wren, table.ilsa
        self.id = table.fight(("wren", "ilsa"), monster, at=list(at), controller=controller, count=count)

    def load(self, *faces):
        self.table.load(*faces)

    def pass_to_it(self):
        self.wren.send("end_turn")
        self.ilsa.send("end_turn")

    def does(self, type, **fields):
        return self.dm.send(type, actor=self.id, **fields)

    def refused(self, type, **fields):
        return self.dm.refused(type, actor=self.id, **fields)

    def attacks(self, hero, weapon, *faces):
        self.load(*faces)
        self.does("attack", target=hero.id, **{"with": weapon})

    @property
    def sheet(self):
        return self.dm.view("sheet", self.id)

    @property
    def at(self):
        return next(each["at"] for each in self.dm.view("room", self.id)["occupants"] if each["id"] == self.id)

    def left(self, resource):
        return next(each["left"] for each in self.sheet["resources"] if each["id"] == resource)
