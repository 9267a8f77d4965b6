"""How hard a fight is, or would be."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.homebrew import library_having
from characters.models import Character
from combat.fight import Fight, stance
from combat.manifest import PARTY, Participant, Relation
from combat.models import Combatant, Encounter
from rules import difficulty
from world import script
from world.story import rows


def levels(heroes: Iterable[Creature]) -> list[int]:
    return [max(each.sheet.level, 1) for each in heroes]


def worth(viewer: Viewer, participant: Participant) -> int:
    if participant.monster is None:
        found = rows.character(viewer, participant.character)
        return found.sheet.xp_value if found else 0
    library = library_having(viewer, participant.monster)
    row = Character(monster=library.monster(participant.monster).slug)
    return creatures.derive_sheet(row, library).xp_value * participant.count


def estimate(xp: int, party: Sequence[int]) -> dict[str, Any]:
    budget = {each: difficulty.budget(party, each) for each in difficulty.BUDGETS}
    band = difficulty.band(xp, party) if party else None
    who = " and ".join(f"{n} hero{'es' * (n > 1)} of level {level}" for level, n in sorted(Counter(party).items()))
    bounds = ", ".join(f"{name} {most:,}" for name, most in budget.items())
    text = f"{band.capitalize()}: {xp:,} XP against {who} ({bounds})." if band else f"{xp:,} XP, and no heroes."
    return {"xp": xp, "band": band, "budget": budget, "text": text}


def of_manifest(viewer: Viewer, participants: Sequence[Participant], relations: Sequence[Relation]) -> dict[str, Any]:
    """Against the heroes that it lists, or else against all who are in play."""
    named = [(each.side, rows.character(viewer, each.character)) for each in participants]
    listed = [(side, who) for side, who in named if who and who.row.playable]
    party, row = listed[0][0] if listed else PARTY, Encounter(relations=relations)
    xp = sum(worth(viewer, each) for each in participants if stance(row, party, each.side) == "hostile")
    return estimate(xp, levels([who for side, who in listed if side == party] or script.heroes(viewer)))


def of_fight(viewer: Viewer, fight: Fight) -> dict[str, Any]:
    party = fight.party_side
    real = [each for each in fight.combatants if each.source != Combatant.Source.SUMMON]
    foes = creatures.wrap(viewer, (each.character for each in real if fight.hostile(party, each.allegiance)))
    heroes = creatures.wrap(viewer, (each.character for each in fight.heroes if each.allegiance == party))
    return estimate(sum(each.sheet.xp_value for each in foes), levels(heroes))
