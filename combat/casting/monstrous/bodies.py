"""Wounds that do more than take hit points, and bodies that do more than take them."""

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.turn import Turn
from characters import rolls
from combat.casting import wounds
from combat.casting.use import Use, performs
from rules import d20
from rules.abilities import ABILITIES
from rules.activities import Effect, Plain, Wear
from rules.health import Health
from rules.powers import Active
from rules.traits import Bonus
from world import effects, harm, rolled, stage
from world.harm import Harmed
from world.scene import Occupant


@performs("wear")
def wear_down(turn: Turn, use: Use, user: Occupant, outcome: Wear, targets: list[Occupant]) -> None:
    for target in (each for each in targets if not each.dead):
        loss = rolled.unseen(turn, target.who, use.amount(outcome.amount), f"for {use.name}")
        power = f"worn-{outcome.of}"
        if any(outcome.of == each and target.sheet.abilities[each] <= loss for each in ABILITIES):
            harm.kill(turn, target)
            continue
        name = outcome.name or use.name
        loss += sum(each.variables["x"] for each in target.effects if (each.power, each.name) == (power, name))
        traits = (Bonus(kind="bonus", to=outcome.of, amount="-x"),)
        effect = Effect(kind="effect", traits=traits, until_ended=outcome.until_ended)
        effects.give(turn, target, Active(id=new_id(), name=name, power=power, effect=effect, variables={"x": loss}))


@performs("fell")
def fell(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    for target in (each for each in targets if each.up):
        if harm.dies_at_zero(target):
            harm.kill(turn, target)
            continue
        lost = target.row.hp
        target.set_health(turn, Health(0, life="dying"))
        event = Harmed(target=target.who, amount=lost, dealt=lost, types=("psychic",), hp=0, was="up", life="dying")
        target.show(turn, event)


@reacts(Harmed)
def after_the_wound(turn: Turn, harmed: Harmed) -> None:
    who = stage.occupant(turn, harmed.target.id)
    if who is None or who.dead:
        return
    if len(harmed.types) == 1 and _has(who, "absorbs", None, harmed.types):
        harm.heal(turn, who, harmed.dealt)
    if (by := who.scene.get(harmed.by)) and harmed.amount and _has(by, "withering", who, harmed.tags):
        wounds.wither(turn, who, harmed.amount)
    if who.under("transformed") and not who.row.temp_hp:
        effects.end_these(turn, who, [e.effect for e in who.sheet.traits if d20.rule_value([e], "transformed")])


def _has(who: Occupant, rule: str, other: Occupant | None, tags: tuple[str, ...]) -> bool:
    return bool(d20.rule_value(who.sheet.traits, rule) and d20.rule_value(rolls.in_force(who, other, tags), rule))
