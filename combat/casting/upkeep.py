"""What turns, time, rests and wounds do to effects and resources."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import resources
from combat import economy, situations
from combat.casting import legendary, triggers, zones
from combat.casting.saves import Saves
from combat.casting.start import Casting, LetGoIfIdle
from combat.casting.triggers import Occasion
from combat.casting.use import Use, branch, now
from combat.events import InitiativeGiven, InitiativeRolled, TurnEnding, TurnStarting
from combat.fight import fight_of
from rules import d20
from rules.activities import Moment, Save
from rules.damage import DAMAGE_TYPES, DamagePart, DamageType
from rules.formulas import Amount
from rules.powers import Active
from rules.traits import Bound, Trait
from world import effects, harm, stage
from world.effects import EffectChanged, EffectEnded
from world.events import Arrived, Departed, Moved, Rested
from world.harm import ConditionChanged, DeathSaved, Harmed, Healed, Threatened
from world.rolled import Tested
from world.scene import Occupant, Scene

LEAST_CONCENTRATION_DC, MOST_CONCENTRATION_DC = 10, 30
SHARED = "shared"


def _use_of(bearer: Occupant, effect: Active, tags: tuple[str, ...]) -> Use:
    return Use(
        user=bearer.id,
        room=bearer.scene.id,
        power=effect.power,
        name=effect.name,
        variables=effect.variables,
        tags=tags,
        effect=effect.id,
        source=effect.source,
    )


def _save_against(turn: Turn, bearer: Occupant, effect: Active, tags: tuple[str, ...], **save: object) -> None:
    use = _use_of(bearer, effect, tags)
    turn.push(Saves(room=use.room, use=use, save=Save.model_validate({"kind": "save", **save}), targets=(bearer.id,)))


def _expire(turn: Turn, scene: Scene, character: str, edge: str, moment: str) -> None:
    """End the effects that were to last until this edge of this character's turn."""
    for bearer in scene.occupants:
        for effect in bearer.effects:
            until = effect.effect.until
            theirs = until == f"user-{edge}" and effect.source == character
            own = until == f"bearer-{edge}" and bearer.id == character
            due = ((theirs or own) and effect.began != moment) or until == f"turn-{edge}"
            counts = character == (effect.source if scene.get(effect.source) else bearer.id) and edge == "start"
            if due or (counts and not until and effect.expires is not None and effect.expires <= now(scene)):
                effects.end(turn, bearer, effect.__eq__)


def _renew(turn: Turn, who: Occupant | None) -> None:
    for resource_id, spent in who.row.spent.items() if who else ():
        if who and resource_id in who.sheet.resources and who.sheet.resources[resource_id].recovery == "turn":
            resources.spend(turn, who, resource_id, -spent)


@reacts(TurnStarting)
def start_of_turn(turn: Turn, notice: TurnStarting) -> None:
    scene = stage.scene(turn, notice.room)
    assert scene
    _expire(turn, scene, notice.character, "start", notice.moment)
    zones.clear(turn, scene, lambda f: f.use.user == notice.character and (f.expires or float("inf")) <= now(scene))
    who = scene.get(notice.character)
    if who is None or who.dead:
        return
    _renew(turn, who)
    for resource_id, resource in who.sheet.resources.items():
        if resource.recovery == "recharge" and (spent := who.row.spent.get(resource_id)):
            roll = Amount(((1, 6),)).roll(turn.dice, f"to recharge {resource.name}")
            passed = roll.total >= resource.recharge
            turn.emit(Tested(who=who.who, roll=roll, dc=resource.recharge, passed=passed), [])
            resources.spend(turn, who, resource_id, -spent * passed)
    zones.drift(turn, who)
    zones.visit(turn, who, "turn-start")
    triggers.offer(turn, Occasion(moment="turn-start", owner=who.id, note="Your turn begins."))


class AfterTheTurn(Step, frozen=True):
    notice: TurnEnding

    def run(self, turn: Turn) -> None:
        if scene := stage.scene(turn, self.notice.room):
            _expire(turn, scene, self.notice.character, "end", self.notice.moment)
            who = scene.get(self.notice.character)
            if who and who.under("upkeep") and not economy.done_this_turn(who, economy.SUSTAIN):
                due = {each.effect for each in _with_rule(who, "upkeep")}
                effects.end(turn, who, lambda each: each.id in due and each.began != self.notice.moment)
            legendary.after_the_turn(turn, scene, self.notice.character)


@reacts(TurnEnding)
def end_of_turn(turn: Turn, notice: TurnEnding) -> None:
    who = stage.occupant(turn, notice.character)
    if who and not who.dead and who.scene.id == notice.room:
        zones.visit(turn, who, "turn-end")
        triggers.offer(turn, Occasion(moment="turn-end", owner=who.id, note="Your turn ends."))
        for effect in who.effects:
            if ability := effect.effect.save_ends:
                tags = (*effect.tags, *effect.effect.conditions)
                _save_against(turn, who, effect, tags, ability=ability, success=["end"])
    turn.push(AfterTheTurn(notice=notice))


class FirstTurn(Step, frozen=True):
    """Outside a fight nobody has turns, so what a power does on its victims' first one happens at once."""

    user: str
    power: str

    def run(self, turn: Turn) -> None:
        user = stage.occupant(turn, self.user)
        if user is None or fight_of(user):
            return
        caught = {each for field in zones.fields(user.scene) if field.use.power == self.power for each in field.inside}
        for who in (each for each in user.scene.occupants if each != user and not fight_of(each)):
            if who.id in caught:
                zones.visit(turn, who, "turn-start")
            if any((each.power, each.source) == (self.power, user.id) for each in who.effects):
                triggers.offer(turn, Occasion(moment="turn-end", owner=who.id))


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


@reacts(PassingTime)
def run_out(turn: Turn, passing: PassingTime) -> None:
    """Those in a fight count its rounds instead."""
    then = turn.clock.seconds + passing.seconds
    for bearer in effects.bearers(turn):
        if not fight_of(stage.occupant(turn, bearer.id)):
            effects.end(turn, bearer, lambda each: each.expires is not None and each.expires <= then)
    for scene in zones.with_zones(turn):
        zones.clear(turn, scene, lambda field: field.expires is not None and field.expires <= then)


@reacts(Rested)
def after_a_rest(turn: Turn, rested: Rested) -> None:
    who = stage.occupant(turn, rested.character)
    if who and rested.long:
        effects.end(turn, who, lambda each: each.expires is None and not _outlasts_a_rest(each))
    moment: Moment = "long-rest" if rested.long else "short-rest"
    triggers.offer(turn, Occasion(moment=moment, owner=rested.character, note="You finish your rest."))


def _outlasts_a_rest(effect: Active) -> bool:
    return "spell" in effect.tags or effect.effect.until_ended


@reacts(InitiativeRolled)
def on_initiative(turn: Turn, rolled: InitiativeRolled) -> None:
    _renew(turn, stage.occupant(turn, rolled.who.id))
    triggers.offer(turn, Occasion(moment="initiative", owner=rolled.who.id, note="You have rolled initiative."))


@reacts(InitiativeGiven)
def on_being_placed(turn: Turn, given: InitiativeGiven) -> None:
    _renew(turn, stage.occupant(turn, given.character))
    triggers.offer(turn, Occasion(moment="initiative", owner=given.character, note="A fight begins."))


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
        branch(turn, _use_of(bearer, ended.effect, ended.effect.tags), ended.effect.effect.after, [bearer.id])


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
        _save_against(turn, who, marker, ("concentration",), ability="con", dc=dc, fail=["end"])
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
        ids = [each.effect for each in _with_rule(bearer, "bonded") if each.source == who.id]
        effects.end_these(turn, bearer, ids)
    for bond in _with_rule(who, "bonded") if harmed.amount and SHARED not in harmed.tags else ():
        if (giver := stage.occupant(turn, bond.source)) and giver.up:
            harm.hurt(turn, giver, [DamagePart(amount=harmed.amount, type=_type_of(harmed))], tags=[SHARED])


def _with_rule(who: Occupant, rule: str) -> list[Bound[Trait]]:
    return [each for each in who.sheet.traits if d20.rule_value([each], rule)]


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
