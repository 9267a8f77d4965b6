"""One power that uses another, or casts a spell, as part of itself."""

from dataclasses import replace

from campaigns.turn import Turn
from characters.compendium.library import SRD
from combat.casting import start
from combat.casting.targets import Aim
from combat.casting.use import Payment, Use, performs
from combat.casting.ways import Way
from rules.activities import Invoke
from rules.powers import Known, Spell
from world.scene import Occupant


def _inner(who: Occupant, outcome: Invoke) -> tuple[Way, Payment] | None:
    """It costs neither time nor uses of its own. A spell of the SRD's need not be on the sheet."""
    known = next((each for each in who.sheet.powers if each.power.slug == outcome.power), None)
    if known is None and outcome.power in SRD.slugs("spell"):
        like = next((each for each in who.sheet.powers if each.ability), Known(SRD.spell(outcome.power)))
        known = Known(SRD.spell(outcome.power), like.origin, like.ability, like.dc, like.hit)
    usable = [each for each in known.power.activities if not each.trigger] if known else []
    activity = next((each for each in usable if outcome.option in ("", each.id)), None)
    if not known or not activity or any(each.kind == "invoke" for each in activity.do):
        return None
    if outcome.dc:
        known = replace(known, dc=outcome.dc)
    free = activity.model_copy(update={"takes": "nothing", "spends": None, "once_a_turn": False})
    level = max(outcome.level, known.power.level) if isinstance(known.power, Spell) else 0
    return Way(who, known, free, activity.id or "1"), Payment(slot=level)


def aimed_as(way: Way, payment: Payment) -> tuple[Way, Payment | None]:
    """A power that begins by using another on its targets is aimed as that one is."""
    first = way.activity.do[0] if way.activity.do else None
    if not isinstance(first, Invoke) or first.to_self:
        return way, payment
    return _inner(way.who, first) or (way, None)


@performs("invoke")
def invoke(turn: Turn, use: Use, user: Occupant, outcome: Invoke, targets: list[Occupant]) -> None:
    if (found := _inner(user, outcome)) and not found[0].obstacle(found[1]):
        aim = Aim(targets) if outcome.to_self else Aim(targets, use.at, set(use.cells))
        start.begin(turn, *found, aim, found[0].activity.do)
