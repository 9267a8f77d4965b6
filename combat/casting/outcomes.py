"""The outcomes that need no roll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from campaigns.ids import new_id
from campaigns.steps import Answer
from campaigns.turn import Turn
from characters import resources
from combat import auras, economy, situations
from combat.casting import materials, ways
from combat.casting.events import Befell
from combat.casting.start import Release
from combat.casting.use import Use, amend, now, performs
from combat.economy import Takes
from rules import checks, formulas
from rules.activities import Cure, Effect, Gain, Plain, Restore, Revive
from rules.conditions import Condition
from rules.dice import Modifier
from rules.health import Health
from rules.powers import Active
from rules.time import ROUND_SECONDS
from rules.wording import listed
from world import effects, harm, knowledge, rolled, stage
from world.commands.rulings import Ruling
from world.events import Rested
from world.rolled import Tested
from world.scene import Occupant

DISPEL_DC = 10


def tell(turn: Turn, who: Occupant, verb: str, rest: str) -> None:
    who.show(turn, Befell(who=who.who, verb=verb, rest=rest))


def expiry(use: Use, user: Occupant, seconds: str | None) -> int | None:
    lasts = use.seconds if seconds is None else use.number(seconds)
    return now(user.scene) + lasts if lasts else None


def active(use: Use, user: Occupant, effect: Effect) -> Active:
    return Active(
        id=new_id(),
        name=effect.name or use.name,
        power=use.power,
        effect=effect,
        source=use.source,
        variables={name: value for name, value in use.variables.items() if name in formulas.OF_A_USE},
        tags=tuple(tag for tag in use.tags if tag != "critical"),
        casting="" if effect.lingers else use.casting,
        # Outside a fight there are no turns to count, so one that lasts until a turn lasts a round.
        expires=now(user.scene) + ROUND_SECONDS if effect.until else expiry(use, user, effect.seconds),
        began=economy.moment(user),
    )


def susceptible(use: Use, user: Occupant, target: Occupant, given: Sequence[Condition]) -> tuple[Condition, ...]:
    wards = (each.trait for each in (*situations.traits(target, user, use.tags), *auras.around(target)))
    immune = target.sheet.condition_immunities.union(*(ward.by for ward in wards if ward.kind == "unaffected"))
    return tuple(each for each in given if each not in immune)


@performs("effect")
def give_effect(turn: Turn, use: Use, user: Occupant, effect: Effect, targets: list[Occupant]) -> None:
    caster = stage.occupant(turn, use.source)
    if use.casting and not effect.lingers and not (caster and any(e.id == use.casting for e in caster.effects)):
        return
    for target in dict.fromkeys(each for each in targets if not each.dead):
        felt = susceptible(use, user, target, effect.conditions)
        if not ways.has_room(user.scene, use.source, use.power, effect, target):
            tell(turn, target, "are", "not held, for want of a free hold")
        elif effect.conditions[:1] != felt[:1]:
            tell(turn, target, "are", "unaffected")
        elif felt == ("prone",) and not effect.traits and not effect.activities:
            # Being knocked down lasts until they get up, whatever did it.
            if "prone" not in target.row.conditions:
                harm.set_condition(turn, target, "prone", on=True)
        else:
            effects.give(turn, target, active(use, user, effect.model_copy(update={"conditions": felt})))


@performs("cure")
def cure(turn: Turn, use: Use, user: Occupant, outcome: Cure, targets: list[Occupant]) -> None:
    for target in targets:
        ended = effects.end(turn, target, lambda each: set(each.effect.conditions) & set(outcome.conditions))
        had = [
            each for each in outcome.conditions if each in target.conditions and (each != "unconscious" or target.up)
        ]
        for condition in had:
            harm.set_condition(turn, target, condition, on=False)
        if not ended and not had:
            tell(turn, target, "have", "nothing that it cures")


@performs("revive")
def revive(turn: Turn, use: Use, user: Occupant, outcome: Revive, targets: list[Occupant]) -> None:
    for target in (each for each in targets if each.dead):
        gone = now(target.scene) - (target.row.died_at or 0)
        if outcome.within_seconds is not None and gone > outcome.within_seconds:
            tell(turn, target, "have", "been dead too long")
            continue
        target.set_health(turn, Health(0, life="stable"))
        tell(turn, target, "return", "to life")
        harm.heal(turn, target, max(1, use.number(outcome.hp)), by=use.user)


@performs("stabilise", "kill", "exhaust")
def life_and_death(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in (each for each in targets if not each.dead):
        if outcome.kind == "kill":
            harm.kill(turn, target)
        elif outcome.kind == "exhaust":
            harm.set_condition(turn, target, "exhaustion", on=True)
        elif target.row.life == "dying":
            target.set_health(turn, replace(target.health, life="stable", successes=0, failures=0))
            tell(turn, target, "are", "stable")
        else:
            tell(turn, target, "are", "not dying")


@performs("rouse")
def rouse(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in (each for each in targets if each.health.knocked_out):
        harm.rouse(turn, target)


@performs("gain")
def gain(turn: Turn, use: Use, user: Occupant, outcome: Gain, targets: list[Occupant]) -> None:
    for target in targets:
        economy.gain(turn, target, outcome.what, use.number(outcome.amount))


@performs("restore")
def restore(turn: Turn, use: Use, user: Occupant, outcome: Restore, targets: list[Occupant]) -> None:
    for target in targets:
        amount = rolled.unseen(turn, target.who, use.amount(outcome.amount), f"for {use.name}")
        known = target.sheet.resources
        ids = [outcome.resource]
        if outcome.resource == "slots":
            ids = [f"slot-{level}" for level in range(outcome.highest, 0, -1)]
        elif outcome.resource == "pact":
            ids = [each for each in known if each.startswith("pact-")]
        for resource in (each for each in ids if each in known):
            worth = int(resource[-1]) if outcome.resource == "slots" else 1
            item = use.paid.item if resource == use.power else ""
            room = amount if outcome.beyond else max(0, known[resource].max - resources.left(target, resource, item))
            if count := min(amount // worth, room):
                resources.spend(turn, target, resource, -count, item, beyond=outcome.beyond)
                amount -= count * worth
                event = Befell(who=target.who, verb="regain", rest=f"{count} of {known[resource].name}")
                target.scene.emit(turn, event, [target])


@performs("end")
def end_own_effect(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    effects.end(turn, user, lambda each: each.id == use.effect if use.effect else each.power == use.power)


@performs("distract", "uncurse")
def undo(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in targets:
        effects.end(turn, target, lambda each: each.concentrates if outcome.kind == "distract" else each.effect.curse)


@performs("rest")
def refresh(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in targets:
        resources.recover(turn, target, long=False)
        turn.notify(Rested(character=target.id, long=False))


@performs("dispel")
def dispel(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    def yields(effect: Active) -> bool:
        level = effect.variables.get("slot", 0)
        if "spell" not in effect.tags or effect.zone:
            return False
        if level <= use.paid.slot:
            return True
        roll = checks.d20(turn.dice, [Modifier(label="", value=use.variables["mod"])], label=use.name)
        passed = roll.total >= DISPEL_DC + level
        user.scene.emit(turn, Tested(who=user.who, roll=roll, dc=DISPEL_DC + level, passed=passed), [user])
        return passed

    for target in targets:
        if not effects.end(turn, target, yields):
            tell(turn, target, "are", "unchanged")


@performs("counter")
def counter(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    amend(turn, Release, lambda release: {"countered": release.use.user == targets[0].id})


class RuleOnPower(Ruling, frozen=True):
    use: Use

    def answered(self, turn: Turn, answers: Sequence[Answer]) -> None:
        user = stage.occupant(turn, self.character)
        mine = user.sheet.powers if user and answers[0].choice != "lapse" else ()
        known = next(
            (each for each in mine if (each.power.slug, each.item) == (self.use.power, self.use.paid.item)), None
        )
        if user and known and known.consumed:
            resources.use_up(turn, user, known.item)
        elif user and known and (spell := materials.needed(user, known)):
            materials.use(turn, user, spell)
        super().answered(turn, answers)

    def refund(self, turn: Turn) -> None:
        if user := stage.occupant(turn, self.character):
            economy.refund(turn, user, cast(Takes, self.use.takes))
            ways.repay(turn, user, self.use.paid)
            effects.end(turn, user, lambda each: each.concentrates and each.casting == self.use.casting)


@performs("ruling")
def put_to_the_dm(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    if not turn.can_rule:
        return
    others = [knowledge.called(turn, user.id, each.who) for each in targets if each != user]
    level = f" at level {use.paid.slot}" if use.paid.slot else ""
    words = f"{use.name}{level}{f' on {listed(others)}' if others else ''}"
    held = user.scene.id if economy.place_of(user) else ""
    turn.push(RuleOnPower(room=held, character=user.id, words=words, question=False, use=use))
