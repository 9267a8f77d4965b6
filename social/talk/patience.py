"""An NPC's patience with requests that nobody wrote.

No code can tell whether two wordings ask the same thing, so none of them escapes a refusal or a miss.
"""

from campaigns.turn import Turn
from social.models.requests import Request
from social.talk import company
from social.talk.challenges import Challenge
from world.scene import Occupant
from world.story import rows


def _unsettled(hero: Occupant, npc: Occupant) -> list[Request]:
    return [each for each in company.shown_to(hero, Request, npc) if not each.granted]


def _carry(source: Request, to: Request) -> None:
    to.closed_until = max(to.closed_until, source.closed_until)
    to.refused = to.refused | {hero: max(until, to.refused.get(hero, 0)) for hero, until in source.refused.items()}
    if source.improvised:
        to.misses = max(to.misses, source.misses)


def improvise(hero: Occupant, npc: Occupant, row: Request) -> None:
    """A new one begins with the refusals that stand, and with the misses of the others."""
    row.improvised = True
    for each in _unsettled(hero, npc):
        _carry(each, row)
    if until := Challenge(row, npc).reopens(hero.id):
        hero.refuse("challenge_closed", f"They have said no, and will hear no new request until {rows.time_of(until)}.")


def share(turn: Turn, lost: Challenge, hero: Occupant, npc: Occupant) -> None:
    """What a failed attempt cost, it costs all that are improvised and not yet agreed to."""
    for each in _unsettled(hero, npc):
        other = Challenge(each, npc)
        if each.improvised and each != lost.row and not other.meter.terms:
            if lost.row.closed_until > each.closed_until:
                each.misses = 0
            _carry(lost.row, each)
            other.save(turn, [])
