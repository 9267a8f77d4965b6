"""House tactics: how a creature fights when no person plays it. It chooses only among what it perceives."""

from campaigns.steps import Step
from campaigns.turn import Turn
from combat import strikes
from combat.events import Manoeuvred
from combat.fight import Fight, fight_of
from rules import conditions
from rules.grid import CELL_FEET, Cell
from rules.sheet import Attack
from world import stage, walking
from world.scene import Occupant


def manoeuvre(turn: Turn, fight: Fight, who: Occupant, name: str) -> None:
    own = fight.entry(who)
    assert own
    own.manoeuvre, own.action_used = name, True
    turn.save(own)
    fight.scene.emit(turn, Manoeuvred(who=who.who, manoeuvre=name), fight.scene.witnesses(who))


class HouseTurn(Step, frozen=True):
    """One who sees no foe first goes towards the noise, and then looks again."""

    character: str
    has_sought: bool = False

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        fight = fight_of(who)
        if not who or not fight or not who.can_act:
            return
        steps = fight.feet_left(who) // CELL_FEET if conditions.can_move(who.conditions) else 0
        if self.has_sought or any(map(who.sees, fight.foes(who))):
            _fight(turn, fight, who, steps)
            return
        heard = fight.foes(who) if conditions.can_hear(who.conditions) else []
        near = [cell for foe in heard for cell in who.scene.grid.within(foe.at, CELL_FEET)]
        _walk(turn, who, (walking.route(who, near) or [])[:steps])
        turn.push(self.model_copy(update={"has_sought": True}))


def _fight(turn: Turn, fight: Fight, who: Occupant, steps: int) -> None:
    """Strike the nearest foe that it can get at, the bloodied first; else close in; else stand on guard."""
    foes = sorted(filter(who.sees, fight.foes(who)), key=lambda foe: (who.feet_to(foe), not foe.bloodied))
    # Its Unarmed Strike, which comes last, is for when it has nothing else.
    weapons = who.sheet.attacks[:-1] or who.sheet.attacks
    distant: list[list[Cell]] = []
    for close in (True, False):
        for foe in foes:
            for attack in (each for each in weapons if (each.reach if close else each.range)):
                path = walking.route(who, strikes.cells_to_strike_from(who, foe, attack, close=close))
                if path is not None and len(path) <= steps:
                    return _attack(turn, who, path, foe, attack)
                distant += [path] if path else []
    if distant and steps:
        manoeuvre(turn, fight, who, "dash")
        return _walk(turn, who, min(distant, key=len)[: steps + who.sheet.speed // CELL_FEET])
    return manoeuvre(turn, fight, who, "dodge")


def _attack(turn: Turn, who: Occupant, path: list[Cell], foe: Occupant, attack: Attack) -> None:
    _walk(turn, who, path)
    turn.push(strikes.Strike(room=who.scene.id, attacker=who.id, target=foe.id, attack=attack.id))


def _walk(turn: Turn, who: Occupant, path: list[Cell]) -> None:
    taken = who.sees_taken()
    while path and path[-1] in taken:
        path = path[:-1]
    if path:
        turn.push(walking.Walk(character=who.id, room=who.scene.id, path=tuple(path)))
