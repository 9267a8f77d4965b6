"""Outcomes that the dice choose."""

from campaigns.turn import Turn
from combat import economy
from combat.casting.use import Use, branch, performs
from rules import areas
from rules.activities import Lot, Shift
from rules.formulas import Amount
from rules.grid import HEADINGS
from world import rolled, walking
from world.rolled import Tested
from world.scene import Occupant


@performs("lot")
def cast_lots(turn: Turn, use: Use, user: Occupant, outcome: Lot, targets: list[Occupant]) -> None:
    for target in targets:
        roll = Amount(((1, outcome.sides),)).roll(turn.dice, f"for {use.name}")
        target.show(turn, Tested(who=target.who, roll=roll, dc=None, passed=None))
        drawn = [each for each in outcome.do if not each.faces or each.faces[0] <= roll.total <= each.faces[1]]
        branch(turn, use, drawn, [target.id])


@performs("wander")
def wander(turn: Turn, use: Use, user: Occupant, outcome: Shift, targets: list[Occupant]) -> None:
    ways = sorted({each for each in HEADINGS.values() if each != (0, 0)})
    for target in targets:
        heading = rolled.die(turn, target.who, len(ways), "for a direction")
        (x, y), (dx, dy), scene = target.at, ways[heading - 1], target.scene
        far = use.number(outcome.feet) or economy.feet_left(target)
        goal = areas.shoved(scene.grid, (x - dx, y - dy), target.at, far, scene.taken()) if far > 0 else target.at
        if path := tuple(scene.grid.line(target.at, goal)):
            turn.push(
                walking.Walk(character=target.id, room=scene.id, path=path, granted=bool(use.number(outcome.feet)))
            )
