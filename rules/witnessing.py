"""What an NPC makes of violence and of help, when they see it."""

from typing import NamedTuple

from rules import regard

# One quarrel, or one patient, counts once in this long.
ONCE_IN_SECONDS = 3600
# Mending someone earns nothing for this long after hurting them.
GRUDGE_SECONDS = 24 * 3600
# Nobody thinks better than this of an enemy who attacks them.
ATTACKED_AT_MOST = 30
CARELESS = -10
DEFENDED, HEALED, SAVED, FRIEND_HEALED = 5, 10, 20, 5
# The least that a gift must be worth, in copper, to count as generous.
GENEROUS_CP = 100


class Verdict(NamedTuple):
    regard: int = 0
    aggression: int = 0


def as_victim(felt: int, *, enemies: bool, provoked: bool) -> Verdict:
    """Someone who is hurt by anyone but an enemy takes it for carelessness."""
    if not enemies:
        return Verdict(CARELESS, 1)
    return Verdict(min(0, ATTACKED_AT_MOST - felt), 0 if provoked else regard.NOTED)


def as_witness(for_victim: int, *, killed: bool, provoked: bool) -> Verdict:
    """`provoked` is that the witness saw the victim start it, which only the victim's friends will not allow for."""
    aggression = 0 if provoked else regard.NOTED if killed else 1
    if regard.likes(for_victim):
        return Verdict(-40 if killed else -20, aggression)
    if provoked or regard.dislikes(for_victim):
        return Verdict(0, aggression)
    return Verdict(-25 if killed else -5, aggression)
