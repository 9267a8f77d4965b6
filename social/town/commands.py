"""Starting a rumour, making amends, and the DM's hand on a reputation."""

from typing import Literal

from pydantic import Field

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Mention, Phrase, Ref
from campaigns.gates import SPEECH, Cost
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import regard, rumours, trade
from rules.deeds import Claim
from rules.hearing import Volume
from social import hearts, speech
from social.town import deeds, factions, reputation
from social.town.events import AmendsMade, Weighed
from social.town.reputation import State
from world import belongings, knowledge, script, stage
from world.models import Fact, Knower
from world.scene import Occupant
from world.story import facts


def _npcs_in_sight(who: Occupant) -> list[Occupant]:
    others = who.others_in_sight()
    return [each for each in others if not each.row.playable and not each.row.unnamed and each.can_act]


def _acquaintances(who: Occupant) -> list[Creature]:
    """Those whom someone has met or can see, and so can talk about."""
    return knowledge.acquaintances(who.viewer, who.id, (each for each in who.scene.occupants if who.sees(each)))


def _one_of(turn: Turn, ref: str, among: list[Creature]) -> Creature:
    if turn.is_dm:
        return creatures.find(turn, ref)
    if found := next((each for each in among if each.id == ref), None):
        return found
    raise refusals.not_found("character that you know")


@command("spread_rumour", label="Spread a rumour", costs=SPEECH)
class SpreadRumour(Command):
    """Accuse someone or praise them, truly or not. An NPC who believes it passes it on."""

    target: Ref = Field(description="The NPC whom you tell.")
    about: Mention
    claim: Claim
    victim: Mention | None = Field(None, description="To whom they did it.")
    volume: Volume = "talk"

    def run(self, turn: Turn) -> None:
        teller = stage.actor(turn)
        npc, known = belongings.other_party(teller, self.target), _acquaintances(teller)
        if npc not in _npcs_in_sight(teller):
            raise Refusal("not_an_npc" if npc.row.playable else "no_answer", "Tell an NPC who can pass it on.")
        doer = _one_of(turn, self.about, known)
        victim = _one_of(turn, self.victim, known) if self.victim else None
        if victim and (self.claim == "praise" or victim == doer):
            raise refusals.malformed("Only an accusation has a victim, who is someone other than the accused.")
        fact = self._fact(turn, doer, victim)
        words = deeds.wording(fact.deed, doer, victim, teller)
        own = self._version(turn, teller, fact, doer, words)
        heard = speech.say(turn, teller, words, self.volume, to=npc)
        hearts.preload(turn, (each.id for each in heard), [teller.id])
        believers = [each for each in heard if each.row.playable or rumours.believes(hearts.regard(each, teller))]
        if npc in heard:
            npc.show(turn, Weighed(npc=npc.who, believed=npc in believers))
        # They pass on what was said, whatever the teller privately holds.
        private, own.words, own.blames = (own.words, own.blames), words, doer.id
        facts.learn(turn, [each for each in believers if not each.row.unnamed], fact, source=teller)
        own.words, own.blames = private
        turn.save(own)

    def _fact(self, turn: Turn, doer: Creature, victim: Creature | None) -> Fact:
        """A claim that fits a deed is that deed, and one claim is one fact, so repeating it moves nobody twice."""
        claim = {"kind": self.claim, "doer": doer.id}
        same = deeds.like(turn, **claim, **({"victim": victim.id} if victim else {}))
        exact = [each for each in same if victim or not each.deed["victim"]]
        true = self.claim == "praise" or any(each.spec.get("truth", True) for each in same)
        return exact[-1] if exact else deeds.record(turn, self.claim, doer, victim, truth=true, claimed=True)

    def _version(self, turn: Turn, teller: Occupant, fact: Fact, doer: Creature, words: str) -> Knower:
        if own := next((each for each in facts.knowers(turn, fact) if each.character_id == teller.id), None):
            return own
        version = {"words": words, "blames": doer.id, "at": turn.clock.seconds}
        turn.refresh([teller.id], "journal")
        return facts.note(
            turn, Knower(fact=fact, character=teller.row, how=Knower.How.INVENTED, **version), "You claim"
        )

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        teller = stage.actor(viewer)
        if not (npcs := _npcs_in_sight(teller)):
            return None
        people = {each.id: knowledge.label(viewer, each.who) for each in _acquaintances(teller)}
        return {"target": teller.scene.labels(npcs), "about": people, "victim": people}


@command("make_amends", costs=Cost(character=True, voice=True, turn=True, minutes=1))
class MakeAmends(Command):
    """Pay a faction's fine to one of its members, which ends an exile or a feud."""

    target: Ref
    faction: Ref
    hero: Ref | None = Field(None, description="For whom you pay. Yourself by default.")

    def run(self, turn: Turn) -> None:
        payer = stage.actor(turn)
        member = belongings.other_party(payer, self.target)
        body = factions.named(turn, self.faction, reputation.known_to(payer))
        debtor = _one_of(turn, self.hero, [*script.heroes(turn)]) if self.hero else payer
        if member not in _npcs_in_sight(payer) or not body.has(member) or member.fools(payer.id):
            raise Refusal("not_a_member", "They do not speak for that faction.")
        row = reputation.held(body, debtor)
        if (cp := reputation.fine(body, row.score, row.state)) is None:
            raise Refusal("nothing_owed", "There is no fine to pay.")
        if cp > payer.row.purse_cp:
            purse = trade.coins(payer.row.purse_cp)
            raise Refusal("cannot_afford", f"The fine is {trade.coins(cp)}, and you have {purse}.")
        belongings.move(turn, payer, member, cp=cp)
        payer.show(turn, AmendsMade(payer=payer.who, taker=member.who, cp=cp))
        reputation.redeem(turn, body, debtor, f"a fine of {trade.coins(cp)}, paid to {member.row.name}")
        reputation.show(turn, body, debtor)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        """A member would say what is owed, so the offer may."""
        payer = stage.actor(viewer)
        npcs = [each for each in _npcs_in_sight(payer) if not each.fools(payer.id)]
        if not any(map(factions.of, npcs)):
            return None
        owed = [
            (body, hero)
            for body in reputation.known_to(payer)
            for hero in script.heroes(viewer) * any(map(body.has, npcs))
            if reputation.fine(body, (row := reputation.held(body, hero)).shown_score, row.shown_state)
        ]
        if not owed:
            return None
        return {
            "target": payer.scene.labels(each for each in npcs if any(body.has(each) for body, _ in owed)),
            "faction": {body.row.id: body.spec.name for body, _ in owed},
            "hero": {hero.id: hero.row.name for _, hero in owed},
        }


@command("set_reputation", label="Set a reputation", sender="dm")
class SetReputation(Command):
    """Say what a faction thinks of someone. It does not spill to allies and rivals."""

    faction: Ref
    target: Ref
    score: int | None = Field(None, ge=regard.LOWEST, le=regard.HIGHEST)
    state: Literal["exiled", "redeemed", "none"] | None = Field(None, description="By default it follows the score.")
    cause: Phrase = ""

    def run(self, turn: Turn) -> None:
        body, who = factions.named(turn, self.faction, factions.every(turn)), creatures.find(turn, self.target)
        if self.score is None and self.state is None:
            raise refusals.malformed("Give a score, a state or both.")
        change = 0 if self.score is None else self.score - reputation.held(body, who).score
        state = State.NONE if self.state == "none" else self.state
        reputation.move(turn, body, who, change, self.cause or "the DM's ruling", state=state)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        if not (every := factions.every(viewer)):
            return None
        heroes = {each.id: each.row.name for each in creatures.heroes(viewer)}
        return {"faction": {each.row.id: each.spec.name for each in every}, "target": heroes}
