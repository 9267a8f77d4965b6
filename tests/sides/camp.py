"""The taproom with a guard in it, and what the tests of sides read from the database."""

from campaigns.models import EventRecord
from characters.models import Character
from combat.models import Combatant, Encounter
from tests.cast import Table, pack

PELL = {"key": "pell", "name": "Pell", "monster": "guard", "at": [3, 3]}
HERMIT = {"key": "hermit", "name": "Hermit", "monster": "commoner", "room": "snug"}
SCORES = {"str": 10, "dex": 14, "con": 14, "int": 16, "wis": 16, "cha": 16}


class Camp(Table):
    def __init__(self, *extra, lists=None, dice="auto", **changes):
        super().__init__(pack([dict(PELL), dict(HERMIT), *extra], **changes) | (lists or {}), dice=dice)
        self.pell = self.row("pell").id

    @classmethod
    def with_pell(cls, dice="auto", **terms):
        return cls(lists={"companions": [{"key": "pell", "character": "pell", "hero": "wren", **terms}]}, dice=dice)

    @classmethod
    def with_caster(cls, hero_class, level, dice="auto", **build):
        build = {"class": hero_class, "level": level, "abilities": SCORES, **build}
        return cls(wren={"build": build, "equipped": [], "gp": 1000}, dice=dice)

    def start(self, *others, heroes=("wren",)):
        """The heroes go first. The others are foes that the DM plays, unless said. Returns the new monsters' ids."""
        party = [{"character": key, "side": "party", "initiative": 30 - n} for n, key in enumerate(heroes)]
        rest = [{"side": "foes", "controller": "dm", "initiative": 10 - n} | each for n, each in enumerate(others)]
        self.dm.send("start_encounter", participants=party + rest, relations=[["party", "foes", "hostile"]])
        return [each.character_id for each in Combatant.objects.filter(encounter=self.encounter, source="monster")]

    @property
    def encounter(self):
        return Encounter.objects.filter(campaign=self.campaign).latest("started")

    def find(self, ref):
        return Character.objects.filter(id=ref).first() or self.row(ref)

    def place(self, ref):
        return Combatant.objects.filter(encounter=self.encounter, character=self.find(ref)).first()

    def happened(self, kind):
        return EventRecord.objects.filter(campaign=self.campaign, kind=kind).count()

    @property
    def retinue(self):
        return {each["name"]: each for each in self.wren.view("party")["companions"]}
