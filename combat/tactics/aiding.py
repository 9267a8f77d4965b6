"""Which friend to heal, cure or strengthen, and with how much."""

from collections.abc import Iterator

from campaigns.refusals import Refusal
from combat.casting import targets
from combat.tactics.choosing import Priced, pick
from combat.tactics.intents import Why
from combat.tactics.outlook import Outlook
from combat.tactics.striking import Option
from rules import worth
from world.scene import Occupant

HELPFUL = frozenset({"heal", "revive", "stabilise", "cure", "effect"})


def helps(view: Outlook, powers: list[Priced]) -> Iterator[Option]:
    for power in powers:
        way, target = power.way, power.way.activity.target
        if way.is_hostile or target.who == "point" or targets.needs_a_point(way):
            continue
        if HELPFUL.isdisjoint(each.kind for each in way.activity.do):
            continue
        values = {each: _help(view, power, each) for each in ([view.who] if target.who == "self" else view.friends)}
        if not any(values.values()) or not power.ready:
            continue

        def why(friend: Occupant, heals: float = power.scales.healing(way.activity.do)) -> Why:
            return "rescue" if not friend.up else "heal" if heals else "strengthen"

        if target.who == "self":
            option: Option | None = power.option(values[view.who], why(view.who))
        elif target.area:
            option = _help_around(view, power, values)
        else:
            option = pick(view, power, values, why)
        if option and option.worth > 0:
            yield _dosed(view, power, option)


def _help_around(view: Outlook, power: Priced, values: dict[Occupant, float]) -> Option | None:
    neediest = max(values, key=values.__getitem__)
    try:
        aim = targets.aim(power.way, power.scales.variables, [], neediest.at)
    except Refusal:
        return None
    value = sum(values.get(each, 0) for each in aim.targets)
    return None if set(view.foes) & set(aim.targets) else power.option(value, "strengthen", at=neediest.at)


def _dose(view: Outlook, power: Priced) -> int | None:
    """How much to draw from a pool that is the user's to share out."""
    spends = power.way.activity.spends
    return min(power.way.left(power.payment.resource), int(2 * view.turn_worth)) if spends and spends.chosen else None


def _dosed(view: Outlook, power: Priced, option: Option) -> Option:
    return Option(option.worth, option.intent.model_copy(update={"amount": _dose(view, power)}))


def _help(view: Outlook, power: Priced, friend: Occupant) -> float:
    way, do = power.way, power.way.activity.do
    kinds, heals = {each.kind for each in do}, power.scales.healing(do) * (_dose(view, power) or 1)
    if friend.dead:
        return 4 * view.turn_worth * ("revive" in kinds)
    if not friend.up:
        saved = friend.row.life == "dying" and "stabilise" in kinds
        return heals + 3 * view.turn_worth if heals and not friend.under("no-healing") else view.turn_worth * saved
    if heals:
        keen = 1.2 if view.policy.role == "healer" or way.takes == "bonus" else 0.6
        return min(heals, friend.sheet.hp_max * 0.6) * keen if friend.bloodied and not friend.under("no-healing") else 0
    cured = sum(
        worth.HINDRANCE.get(c, 0) for e in do if e.kind == "cure" for c in e.conditions if c in friend.conditions
    )
    stalls = any(each.kind == "gain" and each.what == "halt" for each in do)
    if not view.foes or stalls or any(each.power == way.power.slug for each in friend.effects):
        return cured * view.turn_worth
    return cured * view.turn_worth + power.scales.boon(each for each in do if each.to_self <= (friend == view.who))
