"""Shorthand for setting up fights, and for reading them back from the database."""

from combat.models import Combatant, Encounter
from tests.cast import Table

WAR = [["party", "foes", "hostile"]]


def hero(key, initiative=20, **more):
    return {"character": key, "side": "party", "initiative": initiative, **more}


def foe(monster="giant-rat", initiative=5, **more):
    """It stands next to Wren and Ilsa, and does not lose its nerve."""
    return {"monster": monster, "side": "foes", "initiative": initiative, "at": [1, 2], "morale": "fearless", **more}


def idle(monster="giant-rat", initiative=5, **more):
    """The DM plays it, so it does nothing by itself."""
    return foe(monster, initiative, controller="dm", **more)


class Field(Table):
    def start(self, *participants, relations=WAR, **more):
        """Returns the ids of the new creatures."""
        self.dm.send("start_encounter", participants=list(participants), relations=relations, **more)
        return self.monsters

    @property
    def fought(self):
        return Encounter.objects.filter(campaign=self.campaign).order_by("started").last()

    @property
    def combatants(self):
        return list(Combatant.objects.filter(encounter=self.fought).select_related("character"))

    @property
    def monsters(self):
        return [each.character_id for each in self.combatants if each.source != "character"]

    @property
    def xp(self):
        return [self.row(key).xp for key in ("wren", "ilsa", "brom")]

    @property
    def turns(self):
        """The round and the id of each turn that has begun."""
        return [(each["data"]["round"], each["data"]["id"]) for each in self.dm.feed if each["type"] == "turn"]

    def play_out_the_round(self):
        """Everyone whom a person plays ends their turn."""
        began = self.fought.round
        while (fight := self.fought).status == "active" and fight.round == began:
            self.dm.send("end_turn", actor=fight.active)
