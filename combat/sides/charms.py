"""Charms. Whoever is dominated fights on their master's side, and is played as their master is, until it ends."""

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.turn import Turn
from combat import aggression
from combat.casting.use import now
from combat.events import FightBegan, Joined
from combat.fight import Fight, fight_in, save_in_view
from combat.manifest import MAX_COMBATANTS
from combat.models import Combatant
from combat.sides import retinue
from combat.sides.events import Dominated, Freed
from rules.activities import Effect
from rules.powers import Active
from rules.time import ROUND_SECONDS
from rules.traits import Special
from world import effects, knowledge, stage
from world.companions import roster, seats
from world.effects import EffectChanged, EffectEnded
from world.scene import Occupant

POWER = "charm"


def charm(turn: Turn, who: Occupant, by: Occupant, *, rounds: int | None = None, dominate: bool = False) -> bool:
    """Lay a charm with no spell behind it, until it is ended if no `rounds` are given. Say whether it was new."""
    traits = (Special(kind="rule", name=roster.DOMINATED),) if dominate else ()
    effect = Effect(kind="effect", conditions=("charmed",), traits=traits, until_ended=True)
    if who == by or who.dead or by.dead or "charmed" in who.sheet.condition_immunities:
        return False
    if any((each.power, each.source, each.effect) == (POWER, by.id, effect) for each in who.effects):
        return False
    expires = now(who.scene) + rounds * ROUND_SECONDS if rounds else None
    effects.give(
        turn, who, Active(id=new_id(), name="Charm", power=POWER, effect=effect, source=by.id, expires=expires)
    )
    return True


def release(turn: Turn, who: Occupant) -> bool:
    """End every charm on someone, a spell's too."""
    return bool(effects.end(turn, who, lambda each: "charmed" in (each.suppressed or each.effect).conditions))


@reacts(EffectChanged)
def take_hold(turn: Turn, changed: EffectChanged) -> None:
    if "charmed" in changed.conditions and (who := stage.occupant(turn, changed.target.id)):
        if (master := roster.dominator_id(who)) and who.scene.get(master):
            # Its sheet is open to its master's player, and bears its name.
            knowledge.learn(turn, master, knowledge.Kind.NAME, who.id)
        seats.reseat(turn)
        _settle(turn, who)


@reacts(EffectEnded)
def die_free(turn: Turn, ended: EffectEnded) -> None:
    who = stage.occupant(turn, ended.bearer) if roster.lays(ended.effect, roster.DOMINATED) else None
    if who and who.dead:
        _settle(turn, who)


@reacts(FightBegan, Joined)
def bring_thralls(turn: Turn, event: FightBegan | Joined) -> None:
    newcomer = next(filter(None, (stage.occupant(turn, each.id) for each in event.cast)), None)
    for who in list(filter(roster.dominator_id, newcomer.scene.occupants)) if newcomer else ():
        _settle(turn, who)


def _settle(turn: Turn, who: Occupant) -> None:
    """Bring someone's place in the fight into line with their effects."""
    fight = fight_in(who.scene)
    if fight is None:
        return
    own = next((each for each in fight.combatants if each.character_id == who.id), None)
    master = fight.scene.get(roster.dominator_id(who))
    theirs = fight.entry(master) if master else None
    if master and theirs and own is None and len(fight.combatants) < MAX_COMBATANTS:
        retinue.enlist(turn, fight, who, aggression.own_side(fight, who))
    elif master and theirs and own and (not own.home_side or own.side != theirs.side):
        _enthral(turn, fight, who, own, master, theirs)
    elif own and own.home_side and not roster.dominator_id(who):
        own.side, own.controller, own.home_side, own.home_controller = own.home_side, own.home_controller, "", ""
        save_in_view(turn, own)
        if not who.dead:
            who.show(turn, Freed(room=who.scene.id, who=who.who, side=own.side))


def _enthral(turn: Turn, fight: Fight, who: Occupant, own: Combatant, master: Occupant, theirs: Combatant) -> None:
    if not own.home_side:
        # A seat that holds it only by this charm must not keep it afterwards.
        companion = roster.companions(turn).get(who.id)
        lent = own.controller == "player" and not who.row.playable and not roster.summons(who)
        lent &= not (companion and companion.played_by == "player")
        own.home_side, own.home_controller = own.side, "gm" if lent else own.controller
    own.side = theirs.side
    if not who.row.playable:
        own.controller = retinue.controller(who)
    elif fight.controller(master) != "player":
        # The DM's controller would hand a seated hero back to their player.
        own.controller = "gm"
    save_in_view(turn, own)
    who.show(turn, Dominated(room=who.scene.id, who=who.who, side=own.side, by=master.who))
