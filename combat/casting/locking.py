"""Magic that works on doors."""

from campaigns.turn import Turn
from combat.casting.use import Use, performs
from rules.activities import Plain
from world.scene import Occupant
from world.ways import locks


@performs("knock", "seal")
def work_the_lock(turn: Turn, use: Use, user: Occupant, outcome: Plain, _: list[Occupant]) -> None:
    (locks.knock if outcome.kind == "knock" else locks.seal)(turn, user, use.reach)
