"""A move that is part of a power: a pounce, a charge, a blink towards a foe or away from one."""

from campaigns.steps import Step
from campaigns.turn import Turn
from combat import economy
from combat.casting.motion import put
from combat.casting.use import Use, branch, performs
from rules import conditions
from rules.activities import Advance
from rules.grid import CELL_FEET, Cell, feet
from world import stage, walking
from world.scene import Occupant


def _goal(user: Occupant, mark: Occupant, outcome: Advance) -> Cell:
    """The nearest cell from which its shortest weapon reaches, or the best that it can get to."""
    grid, far, taken = user.scene.grid, outcome.distance(user.sheet.pace), user.scene.taken(but=user)
    if outcome.teleport:
        cells = [each for each in grid.within(user.at, far) if user.sees_cell(each)]
    else:
        cells = list(user.ground.reachable(user.at, far, taken))
    reach = min((each.reach for each in user.sheet.attacks[:-1] if each.reach), default=CELL_FEET)
    reach = min(reach, outcome.shakes or reach)

    def rank(cell: Cell) -> tuple[bool, int, int]:
        gap = feet(cell, mark.at)
        if outcome.away:
            return False, -gap, feet(user.at, cell)
        return not grid.clear_line(cell, mark.at), max(gap, reach), feet(user.at, cell)

    return min([user.at, *sorted(each for each in cells if each not in taken)], key=rank)


@performs("advance")
def advance(turn: Turn, use: Use, user: Occupant, outcome: Advance, targets: list[Occupant]) -> None:
    mark = min((each for each in targets if each != user), key=user.feet_to, default=None)
    goal = _goal(user, mark, outcome) if mark else user.at
    if outcome.teleport:
        put(turn, user, goal)
    elif conditions.can_move(user.conditions) and (path := user.ground.path(user.at, [goal], user.scene.taken(user))):
        cost = user.ground.cost(path)
        economy.gain(turn, user, "movement", cost)
        if outcome.safely and (own := economy.place_of(user)):
            own.manoeuvres = [*own.manoeuvres, f"{economy.SLIP}{own.feet_moved + cost}"]
            economy.save(turn, own)
        turn.push(walking.Walk(character=user.id, room=user.scene.id, path=tuple(path), granted=True))
    if outcome.do:
        turn.push(Arrive(use=use, advance=outcome, targets=tuple(each.id for each in targets)))


class Arrive(Step, frozen=True):
    use: Use
    advance: Advance
    targets: tuple[str, ...]

    def run(self, turn: Turn) -> None:
        user, shakes = stage.occupant(turn, self.use.user), self.advance.shakes
        if user and user.can_act:
            near = [e.id for e in user.scene.occupants if e != user and user.feet_to(e) <= (shakes or CELL_FEET)]
            branch(turn, self.use, self.advance.do, [each for each in near if shakes or each in self.targets])
