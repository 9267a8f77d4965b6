"""Wants and fears: finding them out, and using them as leverage."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from campaigns import refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.gates import ACTION
from campaigns.happenings import Event, Line
from campaigns.perception import Eye, Who
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from rules import challenges
from rules.trade import COPPER_PER_GOLD
from rules.wording import sentence
from social import tales
from social.models.requests import Dealing, Motive
from social.talk import company
from social.talk.specs import MotiveKey, MotiveSpec, is_keyed
from world import belongings, knowledge, stage
from world.models import Fact, Knower
from world.scene import Occupant
from world.script import Consequence, Occasion, consequence
from world.script import Who as Whom
from world.story import calls, facts, rows
from world.story.calls import Judged, RollCalled
from world.story.conditions import held
from world.story.consequences import Told
from world.story.gifts import TakeGold, TakeItem
from world.story.steering import brief


class MotiveFound(Event, frozen=True):
    entry_type = "motive"
    stale = ("conversation",)
    importance = 6
    finder: Who
    npc: Who
    kind: str
    text: str

    def tell(self, eye: Eye) -> Line:
        text = f"{eye.does(self.finder, 'learn')} what {eye.name(self.npc)} {self.kind}s: {self.text}."
        return Line(text, {"npc": eye.id(self.npc), "kind": self.kind})


def spec_of(motive: Motive) -> MotiveSpec:
    return rows.written(MotiveSpec, motive)


def _owner(npc: Creature, motive: Motive, finder: Creature) -> Creature:
    return knowledge.recalled(npc, company.face_of(npc.viewer, motive), finder.id)


def reveal(turn: Turn, motive: Motive, finders: Iterable[Occupant]) -> None:
    spec, wearer = spec_of(motive), creatures.find(turn, motive.npc_id)
    for each in finders:
        if each.id not in (*motive.found_by, wearer.id):
            npc = _owner(wearer, motive, each)
            motive.found_by = [*motive.found_by, each.id]
            turn.save(motive)
            event = MotiveFound(finder=each.who, npc=npc.who, kind=spec.kind, text=spec.text)
            strangers = frozenset([npc.id] * knowledge.is_stranger(turn, each.id, npc.who))
            turn.emit(event, [Eye(each.id, strangers=strangers)], place=each.scene.id)


def found(hero: Occupant, npc: Occupant) -> list[Motive]:
    return [each for each in company.shown_to(hero, Motive, npc) if hero.id in each.found_by]


def facts_on_offer(hero: Occupant) -> dict[str, str]:
    return {each.fact_id: brief(facts.as_known(each)) for each in tales.known(hero)[::-1]}


def known_fact(hero: Occupant, ref: str) -> Knower:
    for each in tales.known(hero):
        if ref in (each.fact_id, hero.viewer.is_dm and each.fact.key):
            return each
    raise refusals.not_found("thing that you know")


@dataclass(frozen=True)
class Leverage:
    """What is put on the table. A fact may turn out to touch nothing."""

    words: str
    touches: tuple[Motive, ...]
    fact: Fact | None = None
    handed_over: Consequence | None = None


def _means(hero: Occupant, npc: Occupant, motive: Motive) -> Leverage | None:
    """How a hero could touch it now, if they have what that takes."""
    spec = spec_of(motive)
    if spec.fact:
        known = next((each for each in tales.known(hero) if each.fact.key == spec.fact), None)
        return Leverage(facts.as_known(known), (motive,), known.fact) if known else None
    if spec.item and (item := held(hero, spec.item)):
        if spec.kind == "fear":
            return Leverage(f"Take a good look at {item.called}.", (motive,))
        if not hero.viewer.borrows(hero.id):
            gift = TakeItem(item=spec.item, to=npc.row.key)
            return Leverage(sentence(f"{item.called} is yours, whatever you answer."), (motive,), handed_over=gift)
    if spec.gp and belongings.spare_coin(hero) >= spec.gp * COPPER_PER_GOLD:
        coin = TakeGold(gp=spec.gp, to=npc.row.key)
        return Leverage(f"Here is {spec.gp:,} gp, whatever you answer.", (motive,), handed_over=coin)
    return Leverage(spec.argument, (motive,)) if spec.argument else None


def on_offer(hero: Occupant, npc: Occupant, spent: Iterable[str]) -> dict[str, str]:
    usable = {each.id: _means(hero, npc, each) for each in found(hero, npc) if each.id not in spent}
    return {ref: brief(means.words) for ref, means in usable.items() if means}


def leverage(hero: Occupant, npc: Occupant, ref: str, spent: list[str]) -> Leverage:
    """A want or fear that the hero has found out, or any fact that they know. The DM may name any, by key."""
    motives = company.shown_to(hero, Motive, npc)
    for motive in motives:
        by_the_dm = hero.viewer.is_dm and (motive.id == ref or is_keyed(motive, npc.row.key, ref))
        if by_the_dm or (motive.id == ref and hero.id in motive.found_by):
            if motive.id in spent:
                raise Refusal("leverage_spent", "That has been tried on them already.")
            if means := _means(hero, npc, motive):
                return means
            raise Refusal("no_leverage", "You do not have what that would take.")
    known = known_fact(hero, ref)
    touched = (each for each in motives if spec_of(each).fact == known.fact.key and each.id not in spent)
    return Leverage(facts.as_known(known), tuple(touched), known.fact)


def in_a_sentence(teller: Occupant, npc: Creature, motive: Motive) -> str:
    spec = spec_of(motive)
    called = knowledge.called(teller.viewer, teller.id, _owner(npc, motive, teller).who)
    return f"I know what {called} {spec.kind}s: {spec.text}."


def _tales(teller: Occupant) -> dict[str, tales.Tale]:
    viewer = teller.viewer
    known = viewer.fetch(Motive.objects.filter(found_by__contains=[teller.id]).select_related("npc"))
    cast = {each.id: each for each in creatures.wrap(viewer, (viewer.adopt(each.npc) for each in known))}
    knowledge.preload(viewer, cast)
    return {
        each.id: tales.Tale(in_a_sentence(teller, cast[each.npc_id], each), heard=partial(_pass_on, each))
        for each in known
    }


def _pass_on(motive: Motive, turn: Turn, hearers: list[Occupant]) -> None:
    reveal(turn, motive, [each for each in hearers if each.row.playable])


tales.MORE_TALES.append(_tales)


def _sized_up(viewer: Viewer, hero_id: str) -> set[str]:
    today = company.dealings(viewer, Dealing.Kind.SIZED_UP, hero=hero_id, subject=str(viewer.clock.day))
    return {each.npc_id for each in today}


def can_size_up(hero: Occupant) -> list[Occupant]:
    """Whether they have anything to find is not the hero's to know."""
    npcs = company.talkers_around(hero)
    return [each for each in npcs if each.id_to(hero.id) not in hero.viewer.once(_sized_up, hero.id)]


def reveal_the_next(turn: Turn, hero: Occupant, npc: Occupant) -> bool:
    """Returns whether there was one left to find."""
    unknown = [each for each in company.shown_to(hero, Motive, npc) if hero.id not in each.found_by]
    if unknown:
        reveal(turn, unknown[0], [hero])
    return bool(unknown)


class SizedUp(Judged, frozen=True):
    hero: str
    npc: str

    def run(self, turn: Turn) -> None:
        hero, npc = stage.occupant(turn, self.hero), stage.occupant(turn, self.npc)
        if hero and npc and not (self.passed and reveal_the_next(turn, hero, npc)):
            text = "You see nothing in them that you did not know." if self.passed else "They give nothing away."
            hero.scene.emit(turn, Told(text=text), [hero])


@command("size_up", costs=ACTION)
class SizeUp(Command):
    """Watch someone for what they want or fear. It is an Insight check, once a day for each person."""

    target: Ref

    def run(self, turn: Turn) -> None:
        hero = stage.actor(turn)
        npc = hero.scene.named(self.target, company.npcs_around(hero))
        if not company.note(turn, Dealing.Kind.SIZED_UP, npc.id_to(hero.id), hero.id, str(turn.clock.day)):
            raise Refusal("tried_already", "You have had your look at them today.")
        turn.refresh([hero.id], "conversation")
        dc = challenges.insight_dc(npc.row.tier)
        roll = RollCalled(room=hero.scene.id, rollers=(hero.id,), of="insight", dc=dc, chosen=True, against=npc.id)
        calls.call_for(turn, roll, SizedUp(hero=hero.id, npc=npc.id))

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        hero = stage.actor(viewer)
        npcs = can_size_up(hero) if hero.row.playable else []
        return {"target": hero.scene.labels(npcs)} if npcs else None


@consequence("reveal_motive")
class RevealMotive(Consequence, frozen=True):
    """Find out what an NPC wants or fears."""

    motive: MotiveKey
    who: Whom = "actor"

    def happen(self, turn: Turn, occasion: Occasion) -> None:
        if motive := rows.by_key(turn, Motive, self.motive):
            reveal(turn, motive, [each for each in occasion.people(turn, self.who) if each.aware and each.row.playable])
