"""What a wound, a spell or a move sets off, and which effects it ends."""

from campaigns.happenings import reacts
from campaigns.turn import Turn
from combat import situations
from combat.casting import triggers
from combat.casting.saves import save_against
from combat.casting.start import Casting, LetGoIfIdle
from combat.casting.triggers import Occasion
from combat.casting.use import branch, use_of
from combat.fight import fight_of
from rules import d20
from rules.damage import DAMAGE_TYPES, DamagePart, DamageType
from rules.powers import Active
from world import effects, harm, stage
from world.effects import EffectChanged, EffectEnded
from world.events import Arrived, Departed, Moved
from world.harm import ConditionChanged, DeathSaved, Harmed, Healed, Threatened
from world.scene import Occupant, Scene

LEAST_CONCENTRATION_DC, MOST_CONCENTRATION_DC = 10, 30
SHARED = "shared"


@reacts(Healed, DeathSaved, ConditionChanged)
def come_round(turn: Turn, change: Healed | DeathSaved | ConditionChanged) -> None:
    """Someone who is brought back in a fight is still on the ground."""
    if isinstance(change, ConditionChanged):
        was_down = change.condition == "unconscious" and not change.on
    else:
        was_down = isinstance(change, DeathSaved) or change.was != "up"
    who = stage.occupant(turn, change.target.id) if was_down else None
    if who and who.up and "prone" not in who.row.conditions and fight_of(who):
        harm.set_condition(turn, who, "prone", on=True)


@reacts(Casting)
def on_casting(turn: Turn, casting: Casting) -> None:
    if caster := stage.occupant(turn, casting.caster):
        triggers.offer_to_foes(turn, "foe-casting", caster, ["spell"], f"A foe is casting {casting.name}.")
    for target in casting.targets:
        tags, note = (f"power:{casting.power}",), f"{casting.name} is aimed at you."
        triggers.offer(turn, Occasion(moment="struck", owner=target, other=casting.caster, tags=tags, note=note))


@reacts(Threatened)
def brace(turn: Turn, threat: Threatened) -> None:
    tags, note = (
        ("harm", *["falling"] * threat.falling),
        "You are falling." if threat.falling else "You are about to be hurt.",
    )
    triggers.offer(turn, Occasion(moment="struck", owner=threat.target, other=threat.by, tags=tags, note=note))


@reacts(Moved)
def on_moving(turn: Turn, moved: Moved) -> None:
    if mover := stage.occupant(turn, moved.mover.id):
        effects.lapse(turn, mover, "moved")


@reacts(Harmed, ConditionChanged, EffectChanged)
def lose_hold(turn: Turn, change: Harmed | ConditionChanged | EffectChanged) -> None:
    who = stage.occupant(turn, change.target.id)
    if who is None:
        return
    if who.dead:
        effects.end(turn, who, lambda each: True)
    elif not who.can_act:
        effects.lapse(turn, who, "incapacitated")
    elif who.under("no-casting"):
        effects.end(turn, who, lambda each: each.concentrates)
    if not who.can_act:
        _let_go(turn, who.scene, who.id)


@reacts(Moved, Arrived)
def stretch_ties(turn: Turn, event: Moved | Arrived) -> None:
    """An effect that needs its two ends to stay close is looked at whenever either moves."""
    mover = stage.occupant(turn, event.mover.id)
    near = mover.scene.occupants if mover and isinstance(event, Moved) else effects.bearers(turn)
    for bearer in near:
        for effect in (each for each in bearer.effects if each.effect.within is not None):
            one, other = stage.occupant(turn, bearer.id), stage.occupant(turn, effect.source)
            if not one or not other or one.scene is not other.scene or one.feet_to(other) > (effect.effect.within or 0):
                effects.end_these(turn, bearer, [effect.id])


@reacts(Departed)
def leave_hold(turn: Turn, departed: Departed) -> None:
    if scene := stage.scene(turn, departed.room):
        _let_go(turn, scene, departed.mover.id)


def _let_go(turn: Turn, scene: Scene, holder: str) -> None:
    for held in scene.occupants:
        effects.end(turn, held, lambda each: each.source == holder and "source-down" in each.effect.ends_on)


@reacts(EffectEnded)
def what_follows(turn: Turn, ended: EffectEnded) -> None:
    bearer, effect = stage.occupant(turn, ended.bearer), ended.effect
    if bearer and effect.casting and not effect.concentrates and not effect.zone:
        turn.push_last(LetGoIfIdle(user=effect.source, casting=effect.casting), bearer.scene.id)
    if bearer and not bearer.dead:
        branch(turn, use_of(bearer, ended.effect, ended.effect.tags), ended.effect.effect.after, [bearer.id])


@reacts(Harmed)
def on_damage(turn: Turn, harmed: Harmed) -> None:
    who = stage.occupant(turn, harmed.target.id)
    if who and who.dead and harmed.was != "dead":
        triggers.offer(turn, Occasion(moment="died", owner=who.id))
    if who and harmed.softened and harmed.types:
        _on_softening(turn, harmed)
    if who is None or not harmed.amount:
        return
    tags = (*harmed.tags, *harmed.types)
    note = f"You take {harmed.amount} damage."
    triggers.offer(turn, Occasion(moment="damaged", owner=who.id, other=harmed.by, tags=tags, note=note))
    for other in (each for each in who.scene.occupants if each != who and effects.ended_by(each, "ally-damaged")):
        if other.sees(who) and situations.friends(other, who):
            effects.lapse(turn, other, "ally-damaged")
    for marker in (each for each in who.effects if each.concentrates and not _unshakable(who, each)):
        dc = min(max(LEAST_CONCENTRATION_DC, harmed.amount // 2), MOST_CONCENTRATION_DC)
        save_against(turn, who, marker, ("concentration",), ability="con", dc=dc, fail=["end"])
    if harmed.was == "up" and not who.up and harmed.by not in ("", who.id):
        triggers.offer(turn, Occasion(moment="kill", owner=harmed.by, other=who.id, tags=tags, note="Your foe falls."))
    if harmed.was == "up" and not who.up:
        for foe in (each for each in who.scene.occupants if each.id != harmed.by and each.can_act):
            triggers.offer(turn, Occasion(moment="foe-fell", owner=foe.id, other=who.id, note="A foe falls."))


def _unshakable(who: Occupant, marker: Active) -> bool:
    return bool(d20.rule_value(situations.traits(who, None, [f"power:{marker.power}"]), "unshakable"))


@reacts(Harmed)
def share_the_wound(turn: Turn, harmed: Harmed) -> None:
    """Shared damage is not shared again, or two who are bonded both ways would pass it to and fro."""
    who = stage.occupant(turn, harmed.target.id)
    if who is None:
        return
    for bearer in (each for each in who.scene.occupants if not who.up and each.under("bonded")):
        ids = [each.effect for each in situations.with_rule(bearer, "bonded") if each.source == who.id]
        effects.end_these(turn, bearer, ids)
    for bond in situations.with_rule(who, "bonded") if harmed.amount and SHARED not in harmed.tags else ():
        if (giver := stage.occupant(turn, bond.source)) and giver.up:
            harm.hurt(turn, giver, [DamagePart(amount=harmed.amount, type=_type_of(harmed))], tags=[SHARED])


def _type_of(harmed: Harmed) -> DamageType:
    return next(each for each in DAMAGE_TYPES if each == harmed.types[0])


def _on_softening(turn: Turn, harmed: Harmed) -> None:
    own = [tag for tag in harmed.tags if not tag.startswith("power:")]
    tags = (*own, *(f"power:{each}" for each in harmed.softened), *["unharmed"] * (not harmed.amount))
    kind = _type_of(harmed)
    note = f"You take {harmed.amount or 'no'} damage."
    triggers.offer(
        turn, Occasion(moment="softened", owner=harmed.target.id, other=harmed.by, tags=tags, note=note, type=kind)
    )
