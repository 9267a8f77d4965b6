"""What goes on between a creature and those whom it has swallowed, engulfed or fastened on."""

from campaigns.happenings import reacts
from campaigns.ids import new_id
from campaigns.turn import Turn
from combat import economy
from combat.casting import triggers
from combat.casting.motion import put
from combat.casting.saves import Saves
from combat.casting.triggers import Occasion
from combat.casting.use import Use, performs
from combat.events import TurnEnding, TurnStarting
from rules import d20
from rules.activities import Moment, Plain, Save
from rules.grid import feet
from rules.powers import Active
from world import effects, stage
from world.effects import EffectChanged
from world.harm import Harmed
from world.scene import Occupant

FROM_INSIDE = "from-inside:"


def _left_by(turn: Turn, character: str) -> list[tuple[Occupant, Active]]:
    source = stage.occupant(turn, character)
    bearers = source.scene.occupants if source else []
    return [(bearer, each) for bearer in bearers for each in bearer.effects if each.source == character]


@reacts(TurnStarting, TurnEnding)
def on_the_sources_turn(turn: Turn, notice: TurnStarting | TurnEnding) -> None:
    moment: Moment = "source-turn-start" if isinstance(notice, TurnStarting) else "source-turn-end"
    left = _left_by(turn, notice.character)
    due = (who for who, each in left if any(activity.trigger == moment for activity in each.effect.activities))
    for bearer in dict.fromkeys(due):
        triggers.offer(turn, Occasion(moment=moment, owner=bearer.id, other=notice.character))


@performs("release")
def let_them_go(turn: Turn, use: Use, user: Occupant, outcome: Plain, _: list[Occupant]) -> None:
    for bearer, effect in _left_by(turn, use.source):
        if effect.power == use.power:
            effects.end_these(turn, bearer, [effect.id])


@reacts(Harmed)
def count_blows_from_inside(turn: Turn, harmed: Harmed) -> None:
    who = stage.occupant(turn, harmed.target.id)
    by = who.scene.get(harmed.by) if who else None
    if by and any(each.effect.purge and each.source == harmed.target.id for each in by.effects):
        economy.do_once(turn, by, f"{FROM_INSIDE}{new_id()}:{harmed.amount}")


@reacts(TurnEnding)
def heave(turn: Turn, notice: TurnEnding) -> None:
    scene = stage.scene(turn, notice.room)
    for who in (each for each in (scene.occupants if scene else ()) if each.row.effects):
        own, mark = economy.place_of(who), f"{notice.moment}:{FROM_INSIDE}"
        dealt = sum(int(each.rpartition(":")[2]) for each in (own.once if own else ()) if each.startswith(mark))
        for effect in who.effects:
            if (purge := effect.effect.purge) and dealt >= purge.damage:
                holder = effect.source
                use = Use(user=holder, source=holder, room=notice.room, power=effect.power, name=effect.name)
                save = Save(kind="save", ability=("con",), dc=str(purge.dc), fail=(Plain(kind="release"),))
                turn.push(Saves(room=notice.room, use=use, save=save, targets=(holder,)))


@reacts(EffectChanged)
def take_in(turn: Turn, event: EffectChanged) -> None:
    """Whoever is to be carried is put beside the carrier, since two cannot share a cell."""
    who = stage.occupant(turn, event.target.id)
    if who and event.on and who.under("carried"):
        for bound in (each for each in who.sheet.traits if d20.rule_value([each], "carried")):
            carrier = who.scene.get(bound.source)
            cell = who.scene.grid.nearest_free(carrier.at, who.scene.taken(but=who)) if carrier else None
            if carrier and cell and feet(cell, carrier.at) < who.feet_to(carrier):
                put(turn, who, cell)
