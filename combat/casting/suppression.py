"""Effects that are held off for a time: magic in a room without any, and a condition that cannot now be felt."""

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import gear
from combat.events import InitiativeGiven, InitiativeRolled, TurnStarting
from rules.activities import Effect
from rules.powers import Active
from rules.traits import Special
from world import effects, stage
from world.effects import EffectChanged
from world.events import Altered, Arrived, ItemMoved
from world.scene import Occupant

ANTIMAGIC = "antimagic"


def _in_antimagic(who: Occupant) -> bool:
    """Someone with no magic to lose notices nothing."""
    if "ANTIMAGIC" not in who.scene.room.atmospherics or who.dead:
        return False
    return any("magic" in each.tags for each in who.effects) or any(good.rarity for _, good in gear.carried(who))


def _amiss(who: Occupant, antimagic: bool) -> list[Active]:
    """The effects that are suppressed and should not be, or should be and are not."""
    traits = (trait for each in who.effects for trait in each.effect.traits)
    stilled = {c for t in traits if t.kind == "unaffected" and not (t.when or t.any or t.unless) for c in t.by}

    def held_off(effect: Active) -> bool:
        first = (effect.suppressed or effect.effect).conditions[:1]
        return (antimagic and "magic" in effect.tags) or not stilled.isdisjoint(first)

    return [each for each in who.effects if held_off(each) != (each.suppressed is not None)]


class Suppress(Step, frozen=True):
    character: str

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        if who is None:
            return
        antimagic = _in_antimagic(who)
        if antimagic and not who.under(ANTIMAGIC):
            numbing = Effect(kind="effect", until_ended=True, traits=(Special(kind="rule", name=ANTIMAGIC),))
            effects.give(
                turn, who, Active(id=new_id(), name="Antimagic", power=ANTIMAGIC, effect=numbing, zone=ANTIMAGIC)
            )
        elif not antimagic:
            effects.end(turn, who, lambda each: each.zone == ANTIMAGIC)
        for effect in _amiss(who, antimagic):
            effects.suppress(turn, who, effect, on=effect.suppressed is None)


def _review(turn: Turn, character: str) -> None:
    if who := stage.occupant(turn, character):
        antimagic = _in_antimagic(who)
        if antimagic != any(each.zone == ANTIMAGIC for each in who.effects) or _amiss(who, antimagic):
            turn.push(Suppress(character=character))


@reacts(Altered, TurnStarting, InitiativeGiven)
def on_a_notice(turn: Turn, notice: Altered | TurnStarting | InitiativeGiven) -> None:
    _review(turn, notice.character)


@reacts(Arrived, EffectChanged, InitiativeRolled, ItemMoved)
def on_an_event(turn: Turn, event: Arrived | EffectChanged | InitiativeRolled | ItemMoved) -> None:
    for who in event.cast:
        _review(turn, who.id)
