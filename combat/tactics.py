"""House tactics: how a creature fights when no person plays it. It chooses only among what it perceives."""

from contextlib import suppress

from campaigns.refusals import Refusal
from campaigns.steps import Step
from campaigns.turn import Turn
from combat import economy, hiding, situations, strikes, swings
from combat.casting import start, targets
from combat.casting.ways import Way, ways
from combat.economy import Takes
from combat.events import Manoeuvred
from combat.fight import Fight, fight_of
from rules import conditions
from rules.grid import CELL_FEET, Cell
from rules.powers import walk
from rules.sheet import Attack
from world import harm, stage, walking
from world.scene import Occupant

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


class HouseTurn(Step, frozen=True):
    """One deed at a time, looking again after each. One who sees no foe first goes towards the noise."""

    character: str
    has_sought: bool = False

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        fight = fight_of(who)
        if not who or not fight or not who.can_act or fight.outcome():
            return
        stand(turn, who)
        foes = sorted(filter(who.sees, fight.foes(who)), key=lambda foe: (who.feet_to(foe), not foe.bloodied))
        unhidden = [foe for foe in fight.foes(who) if not foe.hidden_from(who)]
        if not foes and self.has_sought:
            foes = [foe for foe in unhidden if who.feet_to(foe) <= CELL_FEET and not foe.under("absent")]
        if not foes and not self.has_sought:
            heard = unhidden if conditions.can_hear(who.conditions) else []
            near = [cell for foe in heard for cell in who.scene.grid.within(foe.at, CELL_FEET)]
            _walk(turn, fight, who, walking.route(who, near) or [])
            turn.push(self.model_copy(update={"has_sought": True}))
        elif not foes and unhidden != fight.foes(who):
            if not economy.obstacle(who, "action"):
                hiding.look_for(turn, who)
        elif _use_a_power(turn, who, foes, limited=True) or _attack(turn, fight, who, foes):
            turn.push(self)
        elif not _use_a_power(turn, who, foes, limited=False):
            _close_in(turn, fight, who, foes)


def _threatens(way: Way) -> bool:
    kinds = {each.kind for each in walk(way.activity.do)}
    return not way.activity.trigger and (way.harms or "save" in kinds) and "ruling" not in kinds


def _use_a_power(turn: Turn, who: Occupant, foes: list[Occupant], *, limited: bool) -> bool:
    """Its harmful powers that must recover come before its attacks, as do those of its routine; the rest after."""
    place = economy.place_of(who)
    due = who.sheet.routine[place.attacks_made :][:1] if place else ()
    for way in filter(_threatens, ways(who)):
        payment = next((each for each in way.payments() if not way.minutes(each) and not way.obstacle(each)), None)
        if payment is None or way.takes in ("nothing", "reaction"):
            continue
        if limited and way.power.slug not in due and not (way.harms and payment.resource and not payment.item):
            continue
        for foe in foes if not limited or way.takes != "attack" or way.power.slug in due else ():
            with suppress(Refusal):
                aim = targets.aim(way, way.variables(payment), [foe], None)
                if foe in aim.targets and not any(situations.friends(who, e) and who.sees(e) for e in aim.targets):
                    start.begin(turn, way, payment, aim, way.activity.do)
                    return True
    return False


def _weapons(who: Occupant) -> list[Attack]:
    """The next of its routine first. Its Unarmed Strike, which comes last, is for when it has nothing else."""
    place, sheet = economy.place_of(who), who.sheet
    due = sheet.routine[place.attacks_made :][:1] if place else ()
    return sorted(sheet.attacks[:-1] or sheet.attacks, key=lambda attack: attack.id not in due)


def _attack(turn: Turn, fight: Fight, who: Occupant, foes: list[Occupant]) -> bool:
    """Strike the nearest foe that it can get at, the bloodied first, and from close by if it can."""
    for close in (True, False) if not economy.obstacle(who, "attack") else ():
        for foe in foes:
            for attack in (each for each in _weapons(who) if (each.reach if close else each.range)):
                path = walking.route(who, swings.cells_to_strike_from(who, foe, attack, close=close))
                if path is not None and _affordable(fight, who, path) == path:
                    economy.spend(turn, who, "attack")
                    _walk(turn, fight, who, path)
                    swing = swings.Swing(attacker=who.id, target=foe.id, weapon=attack.id)
                    turn.push(strikes.Strike(room=who.scene.id, swing=swing))
                    return True
    return False


def _close_in(turn: Turn, fight: Fight, who: Occupant, foes: list[Occupant]) -> None:
    if economy.obstacle(who, "action"):
        return
    path = walking.route(who, [cell for foe in foes for cell in who.scene.grid.within(foe.at, CELL_FEET)])
    mobile = conditions.can_move(who.conditions) and who.sheet.speed
    manoeuvre(turn, who, "dash" if path and mobile else "dodge")
    _walk(turn, fight, who, path or [])


def _affordable(fight: Fight, who: Occupant, path: list[Cell]) -> list[Cell]:
    """As much of a walk as its movement allows, ending where it can stop."""
    left, taken = fight.feet_left(who) if conditions.can_move(who.conditions) else 0, who.sees_taken()
    path = path[: left // CELL_FEET]
    while path and (path[-1] in taken or fight.feet_for(path, who) > left):
        path = path[:-1]
    return path


def _walk(turn: Turn, fight: Fight, who: Occupant, path: list[Cell]) -> None:
    if path := _affordable(fight, who, path):
        turn.push(walking.Walk(character=who.id, room=who.scene.id, path=tuple(path)))
