"""A readied action: what it is, whether it could be taken now, and taking it."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import aggression, economy, holds, situations, swings
from combat.casting import start, targets
from combat.casting.targets import Aim
from combat.casting.use import Payment
from combat.casting.ways import Way, ways
from combat.fight import fight_of
from combat.strikes import Strike
from rules import conditions
from rules.grid import CELL_FEET, Cell
from world import effects, walking
from world.scene import Occupant

Act = Literal["attack", "cast", "move"]
Trigger = Literal["reach", "sight", "attacks", "casts"]


class Plan(BaseModel, frozen=True):
    act: Act
    when: Trigger
    label: str = ""
    # The one foe who sets it off, if not any.
    foe: str = ""
    # An attack's id, or the key of a spell's way.
    using: str = ""
    slot: int = 0
    # The concentration that holds a spell.
    held: str = ""
    on: str = ""
    at: Cell | None = None
    # The foes who were within reach, or in sight, when last looked at.
    inside: tuple[str, ...] = ()

    def way(self, who: Occupant) -> Way | None:
        """The spell, as a reaction."""
        way = next((each for each in ways(who) if each.key == self.using), None)
        return way and replace(way, activity=way.activity.model_copy(update={"takes": "reaction"}))

    def payment(self, way: Way) -> Payment:
        """Its slot was spent when it was readied."""
        return Payment(item=way.known.item, slot=self.slot)

    def covers(self, who: Occupant, foe: Occupant) -> bool:
        """Whether a foe is where the trigger waits for them to come."""
        if not who.sees(foe) or self.when == "sight":
            return who.sees(foe)
        reach = CELL_FEET
        if self.act == "attack":
            reach = next((a.reach or (a.range or (0,))[0] for a in who.sheet.attacks if a.id == self.using), 0)
        elif self.act == "cast" and (way := self.way(who)):
            size = start.describe(way, self.payment(way), Aim([])).number(way.activity.target.size)
            reach = max(targets.reach(way), size)
        return swings.gap(who, foe) <= reach

    def _aim(self, who: Occupant, foe: Occupant) -> tuple[Way, Aim] | None:
        way, named = self.way(who), who.scene.get(self.on) if self.on else foe
        if not way or not named or named not in targets.choosable(who) or way.obstacle(self.payment(way)):
            return None
        with suppress(Refusal):
            aim = targets.aim(way, way.variables(self.payment(way)), [named], self.at)
            return None if way.harms and holds.spares(who, named) else (way, aim)
        return None

    def path(self, who: Occupant) -> list[Cell]:
        fight, path = fight_of(who), walking.route(who, [self.at]) if self.at else None
        if not fight or not path or not all(holds.dares(who, cell) for cell in path):
            return []
        mobile = conditions.can_move(who.conditions)
        return path if mobile and fight.feet_for(path, who) <= who.sheet.pace else []

    def possible(self, turn: Turn, who: Occupant, foe: Occupant) -> bool:
        if economy.obstacle(who, "reaction"):
            return False
        if self.act == "cast":
            return any(each.id == self.held for each in who.effects) and self._aim(who, foe) is not None
        if self.act == "move":
            return bool(self.path(who))
        barred = any(map(who.under, ("no-attacks", "calmed")))
        return not barred and swings.Swing(attacker=who.id, target=foe.id, weapon=self.using).blow(turn) is not None

    def take(self, turn: Turn, who: Occupant, foe: Occupant) -> None:
        if self.act == "cast" and (aimed := self._aim(who, foe)):
            way, aim = aimed
            for victim in dict.fromkeys(aim.targets) if way.harms else ():
                if not situations.friends(who, victim):
                    with suppress(Refusal):
                        aggression.turn_on(turn, who, victim)
            start.begin(turn, way, self.payment(way), aim, way.activity.do)
            effects.end_these(turn, who, [self.held])
            return
        economy.spend(turn, who, "reaction")
        if self.act == "move":
            turn.push(walking.Walk(character=who.id, room=who.scene.id, path=tuple(self.path(who))))
        else:
            turn.push(Strike(room=who.scene.id, swing=swings.Swing(attacker=who.id, target=foe.id, weapon=self.using)))


def of(who: Occupant) -> Plan | None:
    own = economy.place_of(who)
    plan = Plan.model_validate(own.readied) if own and own.readied else None
    return None if plan and plan.held and all(each.id != plan.held for each in who.effects) else plan


def store(turn: Turn, who: Occupant, plan: Plan | None) -> None:
    if own := economy.place_of(who):
        own.readied = plan.model_dump(mode="json") if plan else None
        economy.save(turn, own)
