"""How a creature fights when no person plays it. It chooses only among what it perceives."""

from campaigns.turn import Turn
from combat import economy
from combat.economy import Takes
from combat.events import Manoeuvred
from combat.fight import fight_of
from combat.tactics import legends
from combat.tactics.playing import HouseTurn
from rules import conditions
from world import harm
from world.scene import Occupant

__all__ = ["HouseTurn", "legends"]

MANOEUVRES: dict[str, Takes] = {"dash": "hurry", "disengage": "hurry", "dodge": "action"}


def manoeuvre(turn: Turn, who: Occupant, name: str) -> None:
    economy.spend(turn, who, MANOEUVRES[name])
    economy.gain(turn, who, name)
    who.scene.emit(turn, Manoeuvred(who=who.who, manoeuvre=name), who.scene.witnesses(who))


def stand(turn: Turn, who: Occupant) -> bool:
    fight, own, cost = fight_of(who), economy.place_of(who), who.sheet.speed // 2
    if "prone" not in who.row.conditions or not conditions.can_move(who.conditions):
        return False
    if fight and own:
        if fight.feet_left(who) < max(cost, 1):
            return False
        own.feet_moved += cost
        economy.save(turn, own)
    harm.set_condition(turn, who, "prone", on=False)
    return True
