"""Dashing, disengaging, dodging and getting up, for people and the house alike."""

from campaigns.turn import Turn
from combat import economy
from combat.economy import Takes
from combat.events import Manoeuvred
from rules import conditions
from world import harm
from world.scene import Occupant

MANOEUVRES: dict[str, Takes] = {"dash": "hurry", "disengage": "hurry", "dodge": "action"}


def manoeuvre(turn: Turn, who: Occupant, name: str) -> None:
    economy.spend(turn, who, MANOEUVRES[name])
    economy.gain(turn, who, name)
    who.show(turn, Manoeuvred(who=who.who, manoeuvre=name))


def stand(turn: Turn, who: Occupant) -> bool:
    cost = who.sheet.speed // 2
    if "prone" not in who.row.conditions or not conditions.can_move(who.conditions):
        return False
    if economy.place_of(who) and economy.feet_left(who) < max(cost, 1):
        return False
    economy.spend_feet(turn, who, cost)
    harm.set_condition(turn, who, "prone", on=False)
    return True
