"""Holding a monster to its Multiattack, and to the limbs that it has free."""

from campaigns.refusals import Refusal
from campaigns.turn import Turn
from combat import economy
from rules import routines
from rules.wording import listed
from world.scene import Occupant

MADE = "routine:"


def left(who: Occupant) -> list[str] | None:
    """The ids of the attacks and powers that may still be part of a Multiattack. None if none is under way."""
    own, sheet = economy.place_of(who), who.sheet
    if own is None or not own.attacks_left or not sheet.routines:
        return None
    mark = f"{economy.moment(who)}:{MADE}"
    made = [each.removeprefix(mark).partition(":")[2] for each in own.once if each.startswith(mark)]
    return routines.following(sheet.routines, made[own.attacks_left - sheet.attacks_per_action :])


def may_include(who: Occupant, name: str) -> bool:
    rest = left(who)
    return name in (routines.named_in(who.sheet.routines) if rest is None else rest)


def obstacle(who: Occupant, name: str) -> Refusal | None:
    """`name` is an attack's id, or a power's slug."""
    held = (each for other in who.scene.occupants if other.row.effects for each in other.effects)
    if any(each.source == who.id and each.effect.occupies == name for each in held):
        return Refusal("not_now", "That attack is not free while you have someone in your hold.")
    rest = left(who)
    if rest is None or name in rest:
        return None
    names = {each.power.slug: each.power.name for each in who.sheet.powers} | {e.id: e.name for e in who.sheet.attacks}
    still = listed([names[each] for each in rest if each in names]) or "nothing"
    return Refusal("not_in_routine", f"That is no part of what is left of your Multiattack: {still}.")


def note(turn: Turn, who: Occupant, name: str) -> None:
    """Count an attack that has just been paid for. The action is over when nothing may follow it."""
    own = economy.place_of(who)
    if own and who.sheet.routines:
        economy.do_once(turn, who, f"{MADE}{own.attacks_made}:{name}")
        if left(who) == []:
            own.attacks_left = 0
            economy.save(turn, own)
