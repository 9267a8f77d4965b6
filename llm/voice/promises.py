"""Promises that the model notices. A hero's is in their player's own words; an NPC's is bounded by code."""

from campaigns.declarations import Command, command
from campaigns.fields import Words
from campaigns.proposals import Proposal
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import promises as rules
from rules import regard
from rules.time import DAY
from rules.trade import COPPER_PER_GOLD
from social import feelings, hearts
from social.models.promises import Promise
from social.promises import ledger
from social.reactions import NEARBY_FEET
from world.scene import Occupant

GIFT = "gave coin"


def made(by: str, to: str, words: str, gp: int = 0) -> Proposal:
    """Characters are named by their true ids."""
    body = {"type": "note_promise", "by": by, "to": to, "words": words, "gp": gp}
    return Proposal(body=body, says=f"Note a promise{f' of {gp:,} gp' if gp else ''}: “{words}”")


def settled(promise_id: str, kept: bool) -> Proposal:
    body = {"type": "settle_promise", "promise": promise_id, "kept": kept}
    return Proposal(body=body, says=f"Count a promise as {'kept' if kept else 'broken'}.")


def open_between(viewer: Viewer, npc: Creature) -> dict[str, str]:
    """For the referee: each open promise that an NPC has made or been made, by id, with true names."""
    theirs, waiting = ledger.faces(npc), Promise.objects.filter(status=Promise.Status.OPEN).select_related("by", "to")
    found = viewer.fetch(waiting.filter(by__in=theirs) | waiting.filter(to__in=theirs))
    return {each.id: line(each, each.by.name, each.to.name) for each in found}


def line(promise: Promise, by: str, to: str) -> str:
    return f"{by} promised {to}: “{ledger.spec_of(promise).words}” {ledger.terms(promise)}".strip()


def owed_by(npc: Creature, hero: Creature) -> int:
    """In copper."""
    return sum(ledger.owed_cp(each) for each in ledger.open_between(npc, hero) if each.by_id in ledger.faces(npc))


def most_pledged(npc: Creature, hero: Creature) -> int:
    """In gp. Nobody promises what they do not have."""
    most = min(npc.row.purse_cp, rules.largest_pledge(hero.sheet.level) * COPPER_PER_GOLD)
    return max(0, most - owed_by(npc, hero)) // COPPER_PER_GOLD


def most_given(npc: Occupant, hero: Occupant) -> int:
    """In gp, to someone close by: what they owe, and once a day a little more for a friend."""
    fresh = feelings.held(npc, hero).lately.get(GIFT, 0) <= npc.viewer.clock.seconds
    kind = rules.largest_gift(hero.sheet.level) if fresh and regard.likes(hearts.regard(npc, hero)) else 0
    most = min(npc.row.purse_cp, owed_by(npc, hero) + kind * COPPER_PER_GOLD) // COPPER_PER_GOLD
    return most if npc.feet_to(hero) <= NEARBY_FEET else 0


def give(turn: Turn, npc: Occupant, hero: Occupant, gp: int) -> None:
    if gp > most_given(npc, hero):
        raise Refusal("too_generous", f"They can give {most_given(npc, hero)} gp at most.")
    if gp * COPPER_PER_GOLD > owed_by(npc, hero):
        feelings.is_fresh(turn, feelings.held(npc, hero), GIFT, DAY)
    ledger.hand_over(turn, npc, hero, gp * COPPER_PER_GOLD)


def record(turn: Turn, by: Creature, to: Creature, words: str, gp: int) -> None:
    if len(ledger.open_between(by, to)) >= rules.MOST_OPEN:
        raise Refusal("too_many_promises", "There are enough promises between those two. Some must be settled first.")
    if not by.row.playable and gp > most_pledged(by, to):
        raise Refusal("too_generous", f"They can promise {most_pledged(by, to)} gp at most.")
    ledger.make(turn, by, to, words, gp)


@command("note_promise", sender="server")
class NotePromise(Command):
    by: str
    to: str
    words: Words
    gp: ledger.Gold = 0

    def run(self, turn: Turn) -> None:
        by, to = creatures.find(turn, self.by), creatures.find(turn, self.to)
        if by.row.playable == to.row.playable:
            raise Refusal("bad_target", "That is for a promise between a hero and an NPC.")
        record(turn, by, to, self.words, self.gp)
