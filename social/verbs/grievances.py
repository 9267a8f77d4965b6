"""Companions object to what they see and dislike, and in the end they leave."""

from collections.abc import Iterable

from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from rules import party as rules
from rules import regard
from rules.party import Scruple
from social import hearts, speech
from social.hearts import bearing
from social.talk import company
from social.verbs import party
from world import stage, walking
from world.companions import membership, roster
from world.companions.membership import CompanionSpec
from world.models import Knower
from world.scene import Occupant
from world.story import cues, facts, rows


def mind(turn: Turn, witnesses: Iterable[Occupant], doer: Creature, deed: Scruple, victim: Creature | None) -> None:
    """Nobody minds what is done to someone whom they dislike, and a beast has no scruples."""
    for each in witnesses if doer.row.playable else ():
        row = None if each.row.playable else roster.companions(turn).get(each.id)
        if not row or deed not in rows.written(CompanionSpec, row).minds or not company.can_talk(each):
            continue
        if victim and victim != each and regard.dislikes(hearts.regard(each, victim)):
            continue
        cause = f"{each.row.name} objects to {deed} by {doer.row.name}"
        party.strain(turn, party.tension(turn, each.id, doer.id), rules.TENSIONS[deed], cause)
        party.swing(turn, "objection", cause)
        turn.push_last(VoiceObjection(companion=each.id, hero=doer.id, deed=deed), cues.OFFSTAGE)


@reacts(facts.Learnt)
def see_a_misdeed(turn: Turn, learnt: facts.Learnt) -> None:
    for knower in learnt.knowers:
        kind = knower.fact.deed.get("kind") if knower.how == Knower.How.WITNESSED else None
        if kind not in rules.TENSIONS or not roster.is_companion(turn, knower.character_id):
            continue
        witness, doer = stage.occupant(turn, knower.character_id), creatures.lookup(turn, facts.about(knower))
        if witness and doer:
            mind(turn, [witness], doer, kind, creatures.lookup(turn, facts.victim_of(knower.fact)))


class VoiceObjection(Step, frozen=True):
    companion: str
    hero: str
    deed: Scruple

    def run(self, turn: Turn) -> None:
        who = stage.occupant(turn, self.companion)
        if not who or not company.can_talk(who) or not roster.is_companion(turn, who.id):
            return
        heard = speech.say(turn, who, company.phrase(f"object-{self.deed}", who), answered=True)
        row = party.tension(turn, who.id, self.hero)
        row.known_to = sorted({*row.known_to, *(each.id for each in heard if each.row.playable)})
        turn.save(row)
        turn.refresh(row.known_to, party.VIEW)
        turn.push(ThinkOfLeaving())


class ThinkOfLeaving(Step, frozen=True):
    """Nobody walks out in the middle of a fight."""

    def run(self, turn: Turn) -> None:
        for row in list(roster.companions(turn).values()):
            who = stage.occupant(turn, row.character_id)
            if not who or not who.can_act or not bearing.is_person(who) or walking.fight_is_on(who.scene):
                continue
            tension = sum(each.level for each in party.tensions(turn) if each.companion_id == who.id)
            if rules.leaves(tension, party.of(turn).morale, party.of(turn).cohesion):
                if company.can_talk(who):
                    speech.say(turn, who, company.phrase("walk-out" if tension else "lose-heart", who), answered=True)
                membership.leave(turn, who)
                party.swing(turn, "desertion", f"{who.row.name} left the party")


@reacts(party.Disheartened)
def take_stock(turn: Turn, notice: party.Disheartened) -> None:
    if roster.companions(turn):
        turn.push_last(ThinkOfLeaving(), cues.OFFSTAGE)


def make_peace(turn: Turn, companion: Occupant, hero: Occupant) -> None:
    if (row := party.tension(turn, companion.id, hero.id)).level:
        cause = f"{hero.row.name} made peace with {companion.row.name}"
        party.strain(turn, row, rules.PEACE, cause)
        party.swing(turn, "peace", cause)
