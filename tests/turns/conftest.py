import pytest

from tests.cast import Table, pack

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 16, "wis": 10, "cha": 10}


class Brawl(Table):
    """Wren, a thug that the DM plays, and Ilsa, in that order. The thug is a bandit with 50 HP and AC 12."""

    def __init__(self, dice="auto", thug=None, wren=None, **rooms):
        thug = {"key": "thug", "name": "Thug", "monster": "bandit", "overrides": {"hp_max": 50}, "at": [1, 2]} | (
            thug or {}
        )
        super().__init__(pack([thug], wren=wren or {}, reeve={"at": [11, 0]}, brom={"at": [11, 1]}, **rooms), dice=dice)
        self.thug = self.row("thug").id
        order = [("wren", "party", "player"), ("thug", "foes", "dm"), ("ilsa", "party", "player")]
        participants = [
            {"character": key, "side": side, "controller": controller, "initiative": 20 - place}
            for place, (key, side, controller) in enumerate(order)
        ]
        self.dm.send("start_encounter", participants=participants, relations=[["party", "foes", "hostile"]])

    @property
    def active(self):
        return self.dm.view("encounter")["active"]

    def thug_does(self, type, /, **fields):
        return self.dm.send(type, actor="thug", **fields)

    def pass_to(self, character):
        while True:
            self.dm.send("end_turn", actor=self.active)
            if self.active == character:
                return

    def afflict(self, key, condition):
        self.dm.send("set_condition", target=key, condition=condition, on=True)

    @staticmethod
    def rolls(result):
        return [each["data"] for each in result.entries if each["type"] == "roll"]

    @staticmethod
    def hero(hero_class, level=1, equipped=(), **build):
        return {
            "build": {"class": hero_class, "level": level, "abilities": SCORES, **build},
            "equipped": list(equipped),
        }


@pytest.fixture
def brawl(db):
    return Brawl
