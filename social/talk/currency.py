"""Facts as currency: selling one, and blackmail."""

from collections.abc import Iterable

from pydantic import Field

from campaigns.authoring.parts import CharacterKey
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import Cost
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from rules import challenges as rules
from rules import trade
from rules.deeds import DEEDS
from rules.trade import COPPER_PER_GOLD
from social import hearts, tales
from social.models.requests import Dealing
from social.talk import challenges, company, confidences, motives, requests
from social.town import deeds
from world import belongings, stage
from world.scene import Occupant
from world.script import Condition, Occasion, condition
from world.story import cues, facts
from world.story.gifts import Gained

HAGGLING = Cost(character=True, voice=True, turn=True, action=True)


class Blackmailed(Event, frozen=True):
    importance = 9
    by: Who
    victim: Who
    fact: str

    def tell(self, eye: Eye) -> Line:
        return Line(f"{eye.does(self.victim, 'give')} in to blackmail by {eye.name(self.by)}, and will remember it.")


def _pay(turn: Turn, npc: Occupant, hero: Occupant, copper: int) -> None:
    if copper:
        belongings.move(turn, npc, hero, cp=copper)
        hero.scene.emit(turn, Gained(who=hero.who, verb="receive", what=trade.coins(copper)), [hero, npc])


def _extort(turn: Turn, kind: str, hero: Occupant, npc: Occupant, heard: list[Occupant]) -> None:
    """The victim minds even a voice in the dark. One who gives in dare not speak of it."""
    hearts.shift(turn, npc, hero, DEEDS[kind].to_victim, f"{DEEDS[kind].cause} them")
    deeds.did(turn, kind, hero, npc, heard, moved=True, hushed=kind == "blackmail")


def _offer(viewer: Viewer) -> Choices | None:
    """Every fact to everyone, since what one is worth and whom it hurts are for the hero to judge."""
    hero = stage.actor(viewer)
    npcs = company.talkers_around(hero) if hero.row.playable else []
    known = motives.facts_on_offer(hero) if npcs else {}
    return {"target": hero.scene.labels(npcs), "fact": known} if known else None


@command("sell_fact", label="Sell a secret", costs=HAGGLING)
class SellFact(Command):
    """Offer something that you know for coin. You tell it only if they will pay."""

    target: Ref
    fact: Ref

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target, to_speak=True)
        known = motives.known_fact(hero, self.fact)
        fact = known.fact
        company.address(turn, hero, npc, company.phrase("offer-sale", hero))
        sales = len(company.dealings(turn, Dealing.Kind.SOLD, subject=fact.id))
        price = min(rules.asking_price(facts.spec_of(fact).worth * COPPER_PER_GOLD, sales), npc.row.purse_cp)
        stale = any(each.fact_id == fact.id for each in tales.known(npc))
        if not price or stale or hearts.refuses_to_speak(npc, hero):
            company.reply(turn, npc, hero, "no-sale")
            return
        company.reply(turn, npc, hero, "sale")
        tales.tell(turn, hero, fact, company.confer(turn, hero, npc, facts.as_known(known)))
        company.note(turn, Dealing.Kind.SOLD, npc.id, hero.id, fact.id)
        _pay(turn, npc, hero, price)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        return _offer(viewer)


@command("blackmail", costs=HAGGLING)
class Blackmail(Command):
    """Quietly threaten to tell what you know. If it would hurt them they give in, once, and do not forgive it."""

    target: Ref
    fact: Ref
    request: str | None = Field(None, max_length=201, description="What you want of them. By default, hush money.")

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = company.partner(hero, self.target, to_speak=True)
        known = motives.known_fact(hero, self.fact)
        fact, spec = known.fact, facts.spec_of(known.fact)
        challenge = challenges.named(hero, npc, self.request) if self.request else None
        demand = f"{challenge.spec.objective.rstrip('.')}." if challenge else "What is my silence worth?"
        threat = company.phrase("threaten", hero, facts.as_known(known))
        heard = company.address(turn, hero, npc, f"{threat} {demand}", discreet=True)
        if challenge:
            challenge.check_open(hero, today=False)
        tales.tell(turn, hero, fact, heard)
        hearts.mark(turn, npc, hero, "threatened", "blackmail")
        if known.in_confidence and known.source == npc.id:
            confidences.betray(turn, known)
        bled = company.dealings(turn, Dealing.Kind.BLACKMAILED, npc=npc.id, subject=fact.id)
        if bled or not (spec.damaging and spec.truth and facts.about(known) == npc.id):
            company.reply(turn, npc, hero, "bled" if bled else "scoff")
            _extort(turn, "menaces", hero, npc, heard)
            return
        company.note(turn, Dealing.Kind.BLACKMAILED, npc.id, hero.id, fact.id)
        company.reply(turn, npc, hero, "cave")
        hero.scene.emit(turn, Blackmailed(by=hero.who, victim=npc.who, fact=fact.id), [hero, npc])
        _extort(turn, "blackmail", hero, npc, heard)
        cues.stir(turn, f"blackmail:{npc.row.key}")
        if challenge:
            challenges.win(turn, challenge, hero, npc, [])
        else:
            gp = spec.worth or rules.price(npc.row.tier, "favor", "fair")
            _pay(turn, npc, hero, min(gp * COPPER_PER_GOLD, npc.row.purse_cp))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        if not (choices := _offer(viewer)):
            return None
        hero = stage.actor(viewer)
        theirs = (each for npc in company.talkers_around(hero) for each in requests.open_to(hero, npc).items())
        return choices | {"request": {ref: each.spec.objective for ref, each in theirs}}


@condition("blackmailed")
class WasBlackmailed(Condition, frozen=True):
    """An NPC has given in to blackmail."""

    character: CharacterKey

    def holds(self, viewer: Viewer, occasion: Occasion) -> bool:
        return bool(company.dealings(viewer, Dealing.Kind.BLACKMAILED, npc__key=self.character))

    def cues(self) -> Iterable[str]:
        return [f"blackmail:{self.character}"]
