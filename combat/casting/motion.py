"""The outcomes that move someone, across the floor or in the order of initiative."""

from functools import partial

from campaigns.steps import Step
from campaigns.turn import Turn
from combat import economy, opportunity
from combat.casting.outcomes import tell
from combat.casting.picking import may_swap
from combat.casting.use import Use, performs
from combat.fight import save_in_view
from rules import areas, conditions
from rules.activities import Plain, Shift
from rules.grid import CELL_FEET, Cell, feet
from world import stage, walking
from world.scene import Occupant


@performs("push", "teleport")
def shift(turn: Turn, use: Use, user: Occupant, outcome: Shift, targets: list[Occupant]) -> None:
    if outcome.kind == "teleport":
        put(turn, user, user.scene.grid.nearest_free(use.at or user.at, user.scene.taken(but=user)) or user.at)
        return
    # The farthest go first, so that they are not in the way of the rest.
    for target in sorted((each for each in targets if each != user and not each.dead), key=user.feet_to, reverse=True):
        scene = target.scene
        put(turn, target, areas.shoved(scene.grid, user.at, target.at, use.number(outcome.feet), scene.taken()))


def put(turn: Turn, who: Occupant, cell: Cell) -> None:
    if cell != who.at:
        watching = walking.onlookers(who)
        who.stand_on(turn, cell)
        walking.tell_of_move(turn, who, watching)


@performs("flee", "approach")
def drive(turn: Turn, use: Use, user: Occupant, outcome: Shift, targets: list[Occupant]) -> None:
    source = stage.occupant(turn, use.source)
    for target in (each for each in targets if source and each.scene is source.scene and each != source and each.up):
        assert source
        steps, sign = (use.number(outcome.feet) or target.sheet.speed) // CELL_FEET, 1 if outcome.kind == "flee" else -1
        taken = target.scene.taken(but=target)
        free = [cell for cell in target.scene.grid.reachable(target.at, steps * CELL_FEET, taken) if cell not in taken]
        goal = max([target.at, *free], key=partial(_gain, sign, source.at))
        if path := target.scene.grid.path(target.at, [goal], taken):
            turn.push(walking.Walk(character=target.id, room=target.scene.id, path=tuple(path), granted=True))


def _gain(sign: int, source: Cell, cell: Cell) -> int:
    return sign * feet(source, cell)


@performs("leap")
def leap(turn: Turn, use: Use, user: Occupant, outcome: Shift, _: list[Occupant]) -> None:
    to = use.at or user.at
    if foes := opportunity.provoked_by(user, to):
        turn.push(opportunity.Opportunity(room=use.room, mover=user.id, reactors=tuple(foe.id for foe in foes)))
    turn.push(Alight(character=user.id, room=use.room, to=to))


class Alight(Step, frozen=True):
    character: str
    room: str
    to: Cell

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.character)
        if who and who.scene.id == self.room and conditions.can_move(who.conditions):
            put(turn, who, who.scene.grid.nearest_free(self.to, who.scene.taken(but=who)) or who.at)


@performs("swap")
def trade_places(turn: Turn, use: Use, user: Occupant, outcome: Plain, targets: list[Occupant]) -> None:
    own, theirs = economy.place_of(user), economy.place_of(targets[0])
    if own and theirs and may_swap(user, targets[0]):
        own.initiative, theirs.initiative = theirs.initiative, own.initiative
        for who, place in ((user, own), (targets[0], theirs)):
            save_in_view(turn, place)
            tell(turn, who, "move", f"to {place.initiative} in the order")
