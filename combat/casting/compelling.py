"""Being made to walk in a given direction."""

from campaigns.turn import Turn
from combat import economy
from combat.casting.use import Use, performs
from combat.tactics.outlook import hazards
from rules.activities import March
from rules.grid import HEADINGS, Cell
from world import walking
from world.scene import Occupant


@performs("march")
def march(turn: Turn, use: Use, user: Occupant, outcome: March, targets: list[Occupant]) -> None:
    for target in targets:
        if path := _way(target, HEADINGS[outcome.heading]):
            turn.push(walking.Walk(character=target.id, room=target.scene.id, path=tuple(path)))


def _way(who: Occupant, heading: Cell) -> list[Cell]:
    """To the cell that lies farthest that way, and straightest, round bodies and whatever harm it can see."""

    def progress(cell: Cell) -> tuple[int, int]:
        east, south = cell[0] - who.at[0], cell[1] - who.at[1]
        return east * heading[0] + south * heading[1], -abs(east * heading[1] - south * heading[0])

    left, harmful = economy.feet_left(who), hazards(who)
    shunned = who.scene.taken(but=who) | (set() if who.at in harmful else harmful)
    free = (cell for cell in who.ground.reachable(who.at, left, shunned) if cell not in shunned)
    return who.ground.path(who.at, [max([who.at, *free], key=progress)], shunned) or []
