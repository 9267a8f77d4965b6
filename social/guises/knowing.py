"""Knowing whose a guise is. That is a fact like any other, so it has a path and can be passed on."""

from collections.abc import Iterable
from typing import get_args

from campaigns.happenings import reacts
from campaigns.perception import Mask
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature, Recalled
from characters.models import Character
from rules import regard
from rules.wording import sentence
from social import feelings
from social.guises import wardrobe
from social.guises.events import Recognised
from social.hearts import history
from social.town import deeds
from world import knowledge, stage
from world.knowledge import Kind
from world.models import Fact, Knower, Knowledge
from world.story import facts

KIND = "guise"


def _name(turn: Turn, knower: Creature, who: Creature) -> str:
    return knowledge.called(turn, knower.id, Recalled(turn, who.row).who)


def _fact(turn: Turn, wearer: Creature, mask: Mask) -> Fact:
    if made := deeds.like(turn, kind=KIND, guise=mask.id):
        return made[0]
    fact = deeds.record(turn, KIND, Recalled(turn, wearer.row), None, act=f"goes disguised as {mask.name}")
    fact.deed["guise"] = mask.id
    return fact


def let_in(turn: Turn, wearer: Creature, face: str, people: Iterable[Creature]) -> None:
    """They know, and it is no news: the wearer's own party, and beasts."""
    mask = wardrobe.one(wearer, face)
    if mask and (fresh := {each.id for each in people} - {wearer.id, *mask.known_to}):
        wardrobe.change(turn, wearer, face, known_to=(*mask.known_to, *sorted(fresh)))


def reveal(turn: Turn, wearer: Creature, face: str, observers: Iterable[Creature]) -> None:
    """These see for themselves who is behind a guise."""
    mask, owner = wardrobe.one(wearer, face), Recalled(turn, wearer.row)
    fooled = [each for each in dict.fromkeys(observers) if mask and each != wearer and each.id not in mask.known_to]
    let_in(turn, wearer, face, (each for each in fooled if each.row.unnamed))
    if not mask or not (people := [each for each in fooled if not each.row.unnamed]):
        return
    fact, fresh = _fact(turn, wearer, mask), []
    knew = {each.character_id for each in facts.knowers(turn, fact)}
    for each in (each for each in people if each.id not in knew):
        alias = mask.name if knowledge.knows(turn, each.id, Kind.NAME, face) else mask.seen_as
        words = f"{sentence(_name(turn, each, owner))} goes disguised as {alias}."
        knower = Knower(fact=fact, character=each.row, how=Knower.How.WITNESSED, at=turn.clock.seconds)
        knower.words = "" if words == facts.text_of(fact) else words
        fresh.append(facts.note(turn, knower, "You see it for yourself"))
    facts.announce(turn, fresh)


@reacts(facts.Learnt)
def put_two_and_two_together(turn: Turn, learnt: facts.Learnt) -> None:
    """On hearing whose a guise is, or on hearing of a deed by a guise whose wearer they know."""
    for each in learnt.knowers:
        news: str = each.fact.deed.get("guise", "")
        # The town has loaded whoever is blamed for a deed that matters.
        row = turn.loaded(Character, facts.about(each))
        face = creatures.lookup(turn, news or (row.id if row and row.guise_of else ""))
        wearer = creatures.lookup(turn, face.row.guise_of) if face else None
        knower = creatures.lookup(turn, each.character_id) if wearer else None
        if not face or not wearer or not knower or knower == wearer or not (mask := wardrobe.one(wearer, face.id)):
            continue
        if knower.id in mask.known_to:
            deeds.reattribute(turn, knower, face, Recalled(turn, wearer.row))
        elif news:
            _realise(turn, knower, face, wearer, _how(turn, each))


def _how(turn: Turn, knower: Knower) -> str:
    teller = creatures.lookup(turn, knower.source)
    return f"as {teller.row.name} told it" if teller else "as they saw for themself"


def _realise(turn: Turn, knower: Creature, face: Creature, wearer: Creature, how: str) -> None:
    looks, name = _name(turn, knower, face), _name(turn, knower, wearer)
    let_in(turn, wearer, face.id, [knower])
    if body := stage.occupant(turn, knower.id):
        event = Recognised(observer=body.who, looks=looks, name=name, face=face.id)
        body.scene.emit(turn, event, [body])
        turn.refresh([wearer.id] * feelings.face_to_face(turn, knower.id, wearer.id), "people")
    if knower.row.playable:
        deeds.reattribute(turn, knower, face, Recalled(turn, wearer.row))
        _merge_acquaintance(turn, knower, face, wearer)
    else:
        _merge_feelings(turn, knower, face, Recalled(turn, wearer.row), f"being {face.row.name}, {how}")


def _merge_acquaintance(turn: Turn, hero: Creature, face: Creature, wearer: Creature) -> None:
    for met in turn.fetch(Knowledge.objects.filter(character=hero.id, kind=Kind.MET, subject=face.id)):
        turn.delete(met)
        knowledge.learn(turn, hero.id, Kind.MET, wearer.id)


def _merge_feelings(turn: Turn, npc: Creature, face: Creature, wearer: Creature, cause: str) -> None:
    """Each deed moves them under its own cause. Whatever else the guise had earned or lost follows as one change."""
    felt, own = feelings.between(turn, npc.id, face.id), feelings.between(turn, npc.id, wearer.id)
    history.note(turn, own, "unmasked", cause)
    due = own.regard + felt.regard - regard.START
    deeds.reattribute(turn, npc, face, wearer)
    # A gain counts as talk, or a string of guises would beat the daily cap.
    feelings.shift_many(turn, [(npc.id, wearer.id, due - own.regard, cause)], by_talk=due > own.regard)
    for quality in get_args(regard.Quality):
        history.adjust(turn, own, quality, getattr(felt, quality), cause)
    own.marks = [*dict.fromkeys([*own.marks, *felt.marks])]
    own.dealings |= felt.dealings
    feelings.store(turn, own)
    if felt.betrayed and not own.betrayed:
        history.betray(turn, npc, wearer, cause, heard=True)
