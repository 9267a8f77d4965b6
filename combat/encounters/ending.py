"""What a fight pays, how it is summed up, and who is gone afterwards."""

from campaigns.turn import Turn
from characters import levelling
from characters.creatures import Creature
from combat.fight import Fight, Outcome
from combat.models import Combatant
from rules.time import DAY
from rules.wording import abridged, listed, the
from world import knowledge, presence, stage
from world.companions import roster

_ENDINGS: dict[Outcome, str] = {
    "victory": "The fight is won",
    "defeat": "The fight is lost",
    "surrender": "The party surrenders",
    "escape": "The party gets away",
    "truce": "The fighting peters out",
}
NAMED = 6


def creature(turn: Turn, combatant: Combatant) -> Creature:
    return Creature(turn, turn.adopt(combatant.character))


def _real(fight: Fight) -> list[Combatant]:
    return [each for each in fight.combatants if each.source != Combatant.Source.SUMMON]


def beaten(turn: Turn, fight: Fight) -> list[Combatant]:
    """The party's foes that fell, fled or surrendered."""
    foes = (each for each in _real(fight) if fight.hostile(fight.party_side, each.allegiance))
    return [each for each in foes if not each.fighting or not creature(turn, each).up]


def claim_xp(turn: Turn, fight: Fight) -> int:
    """The XP of the beaten. One who was paid for within a day, such as a prisoner struck again, is worth none."""
    foes = beaten(turn, fight)
    lately = Combatant.objects.filter(
        character__in=[e.character_id for e in foes], paid_at__gt=turn.clock.seconds - DAY
    )
    paid = {each.character_id for each in turn.fetch(lately)}
    due = [each for each in foes if each.character_id not in paid]
    for each in due:
        each.paid_at = turn.clock.seconds
        turn.save(each)
    return sum(creature(turn, each).sheet.xp_value for each in due)


def reward(turn: Turn, fight: Fight) -> tuple[int, frozenset[str]]:
    """Split the XP among the heroes and companions who took part, rounding down. Returns a share, and the heroes."""
    party = [creature(turn, each) for each in _real(fight) if each.allegiance == fight.party_side]
    sharers = [each for each in party if each.row.playable or roster.is_companion(turn, each.id)]
    if not sharers or not levelling.by_xp(turn):
        return 0, frozenset()
    share = (claim_xp(turn, fight) + fight.row.owed_xp) // len(sharers)
    for each in sharers:
        each.row.xp += share
        each.save(turn)
    return share, frozenset(each.id for each in sharers if each.row.playable)


def summary(turn: Turn, fight: Fight, outcome: Outcome) -> str:
    """Everyone there reads it, so it tells only of those whom every hero saw, and gives away no stranger's name."""
    rounds = max(fight.row.round, 1)
    readers = {each.character_id for each in fight.heroes} | {e.id for e in fight.scene.occupants if e.row.playable}
    fates: dict[str, list[str]] = {"Slain": [], "Down": [], "Fled": [], "Surrendered": []}
    for each in (each for each in _real(fight) if readers.issubset(each.seen_by)):
        who, ours = creature(turn, each), bool(fight.heroes) and each.allegiance == fight.party_side
        if each.fled:
            fate = "" if ours else "Fled"
        else:
            fate = "Slain" if who.dead else "Down" if not who.up else "Surrendered" * (each.surrendered and not ours)
        if fate:
            fates[fate].append(_called(turn, who, readers))
    lines = [f"{fate}: {_some(names)}." for fate, names in fates.items() if names]
    end = _ENDINGS[outcome] if fight.heroes or outcome == "truce" else "The fight ends"
    return " ".join([f"{end} after {rounds} round{'s' * (rounds > 1)}.", *lines])


def _called(turn: Turn, who: Creature, readers: set[str]) -> str:
    row = who.row
    if row.playable:
        return row.name
    if who.guise:
        return who.guise.seen_as
    if row.seen_as and (not readers or any(knowledge.is_stranger(turn, each, who.who) for each in readers)):
        return row.seen_as
    return the(row.name) if row.unnamed else row.name


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= NAMED else abridged(names, NAMED - 1))


def clear_the_field(turn: Turn, fight: Fight) -> None:
    """Those that do not outlive the fight leave. Bodies and prisoners stay, unless they were summoned."""
    for each in fight.combatants:
        body = None if each.outlives or each.character.playable else stage.occupant(turn, each.character_id)
        if body and (each.source == Combatant.Source.SUMMON or (body.up and not each.surrendered)):
            presence.leave(turn, body)
