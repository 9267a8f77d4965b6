import pytest

from tests.cast import Table, pack

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 16, "wis": 16, "cha": 16}
OGRE = {"key": "ogre", "name": "Ogre", "monster": "ogre", "overrides": {"hp_max": 200}, "at": [2, 2]}


class Duel(Table):
    """Wren, as any hero, beside Ilsa and an ogre (AC 11, +6 to hit for 2d8+4) that the DM plays. Wren goes first."""

    def __init__(self, hero_class, level=3, equipped=(), items=(), dice="auto", fighting=True, foe=None, **build):
        build = {"class": hero_class, "level": level, "abilities": SCORES, **build}
        wren = {"build": build, "equipped": list(equipped), "items": list(items)}
        super().__init__(pack([OGRE | (foe or {})], wren=wren, reeve={"at": [11, 0]}), dice=dice)
        self.ogre = self.row("ogre").id
        order = [("wren", "party", "player"), ("ogre", "foes", "dm"), ("ilsa", "party", "player")]
        participants = [
            {"character": key, "side": side, "controller": controller, "initiative": 20 - place}
            for place, (key, side, controller) in enumerate(order)
        ]
        if fighting:
            self.dm.send("start_encounter", participants=participants, relations=[["party", "foes", "hostile"]])

    @property
    def dealt(self):
        return 200 - self.row("ogre").hp

    def cast(self, spell, *targets, **fields):
        return self.wren.send("cast", spell=spell, targets=list(targets), **fields)

    def ogre_attacks(self, *faces):
        """Wren's turn ends, if it has not, and the ogre swings at her."""
        if self.dm.view("encounter")["active"] == self.wren.id:
            self.wren.send("end_turn")
        self.load(*faces)
        return self.dm.send("attack", actor="ogre", target="wren")

    def next_round(self):
        for _ in range(3):
            self.dm.send("end_turn", actor=self.dm.view("encounter")["active"])
            if self.dm.view("encounter")["active"] == self.wren.id:
                return


@pytest.fixture
def duel(db):
    return Duel
