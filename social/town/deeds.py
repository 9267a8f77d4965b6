"""Deeds as facts: each is known at first only to those who perceived it, as they perceived it."""

from collections.abc import Iterable
from typing import Any

from campaigns.happenings import Notice, reacts
from campaigns.perception import Eye
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from rules import deeds
from rules.wording import sentence
from social import feelings, hearts
from social.goods.events import Gave
from social.town import opinion
from social.town.events import RumourSpread
from world import knowledge, stage
from world.companions import roster
from world.harm import Harmed, Healed
from world.models import Fact, Knower
from world.scene import Occupant
from world.story import facts


class Outraged(Notice, frozen=True):
    """These witnesses saw who did something, and think the worse of them for it."""

    fact: str
    doer: str
    witnesses: tuple[str, ...]


def who_was_it(witness: Occupant, doer: Occupant) -> Creature | None:
    """Whom a witness takes the doer of a deed for, if they could tell at all."""
    return hearts.whom(witness, doer) if witness.sees(doer) else None


def wording(
    deed: dict[str, Any], doer: Creature | None, victim: Creature | None, teller: Creature | None = None
) -> str:
    """A deed in the words of one who may not know the names, or with no teller, in the DM's."""

    def name(who: Creature | None) -> str:
        if who is None:
            return "someone"
        taken = who.who.to(teller.id if teller else who.id)
        return taken.seen_as if teller and knowledge.is_stranger(who.viewer, teller.id, taken) else Eye().name(taken)

    kind = deed["kind"]
    act = deed.get("act") or deeds.DEEDS[kind].act + ("" if kind == "praise" else f" {name(victim)}")
    return f"{sentence(name(doer))} {act.rstrip('.')}."


def like(turn: Turn, **deed: Any) -> list[Fact]:
    return turn.fetch(Fact.objects.filter(deed__contains=deed))


def record(
    turn: Turn,
    kind: str,
    doer: Creature,
    victim: Creature | None,
    *,
    act: str = "",
    weight: int = 0,
    truth: bool = True,
    claimed: bool = False,
) -> Fact:
    """Make the fact of a deed, known to nobody. One that is not of a kind in the table has its own act and weight."""
    deed = {"kind": kind, "doer": doer.id, "victim": victim.id if victim else "", "act": act}
    fact = Fact(deed=deed | {"at": turn.clock.seconds, "day": turn.clock.day, "claimed": claimed})
    weight = deeds.DEEDS[kind].weight if kind in deeds.DEEDS else weight
    fact.key = f"{kind}-{fact.id}"
    spec = facts.FactSpec(
        key=fact.key, text=wording(deed, doer, victim), truth=truth, weight=weight, damaging=weight < 0
    )
    fact.spec = spec.model_dump(mode="json", exclude_defaults=True)
    return turn.save(fact)


def did(
    turn: Turn,
    kind: str,
    doer: Occupant,
    victim: Occupant,
    witnesses: Iterable[Occupant],
    *,
    moved: bool = False,
    hushed: bool = False,
) -> None:
    """A deed of a kind in the table. Kindness to one person is one deed a day, however often it is repeated."""
    if doer.row.unnamed or victim.row.unnamed or doer == victim:
        return
    good = deeds.DEEDS[kind].weight > 0
    same = like(turn, kind=kind, doer=doer.id, victim=victim.id, day=turn.clock.day) if good else []
    witness(
        turn, same[0] if same else record(turn, kind, doer, victim), doer, victim, witnesses, moved=moved, hushed=hushed
    )


def witness(
    turn: Turn,
    fact: Fact,
    doer: Occupant,
    victim: Creature | None,
    witnesses: Iterable[Occupant],
    *,
    moved: bool = False,
    hushed: bool = False,
) -> None:
    """A victim who is `moved` has felt it already, and one who is `hushed` keeps it to themself."""
    knew = {doer.id, *(each.character_id for each in facts.knowers(turn, fact))}
    people = [each for each in dict.fromkeys(witnesses) if each.aware and not each.row.unnamed and each.id not in knew]
    took_for = {each: who_was_it(each, doer) for each in people}
    named = {each.id for each in (doer, victim, *took_for.values()) if each}
    hearts.preload(turn, (each.id for each in people), named)
    names = tuple(each.row.name for each in people)
    turn.emit(RumourSpread(fact=fact.id, text=facts.text_of(fact), verb="is witnessed by", names=names), [])
    fresh, outraged = [], []
    for each, blamed in took_for.items():
        words = wording(fact.deed, blamed, victim, each)
        version = {"words": "" if words == facts.text_of(fact) else words, "blames": blamed.id if blamed else ""}
        knower = Knower(fact=fact, character=each.row, how=Knower.How.WITNESSED, at=turn.clock.seconds, **version)
        knower.in_confidence = hushed and each == victim
        fresh.append(facts.note(turn, knower, "You witness it"))
        if fact.deed["kind"] in deeds.VIOLENT and each != victim and roster.together(each, doer):
            continue
        if blamed and not each.row.playable and (change := opinion.felt(each, fact, victim)):
            cause, capped = opinion.cause_of(fact, victim, each), fact.deed["kind"] in deeds.CAPPED
            if not (moved and each == victim):
                hearts.shift(turn, each, doer, change, cause, by_talk=capped)
            if fact.deed["kind"] == "assault" and victim:
                # So that the blows which follow are not held against them again.
                feelings.is_fresh(turn, feelings.held(each, doer), f"assault {victim.id}", deeds.ONCE_IN_SECONDS)
            outraged += [each.id] * (change < 0 and not knower.in_confidence)
    facts.announce(turn, fresh)
    if outraged:
        turn.notify(Outraged(fact=fact.id, doer=doer.id, witnesses=tuple(outraged)))


def reattribute(turn: Turn, knower: Creature, mistaken: Creature, real: Creature) -> list[Fact]:
    """Someone finds out who it really was. They hold each deed against that one, and tell it so from now on."""
    known = [each for each in facts.known_by(turn, knower.id) if each.fact.deed and facts.about(each) == mistaken.id]
    for each in known:
        victim = creatures.lookup(turn, facts.victim_of(each.fact))
        each.blames, each.words = real.id, wording(each.fact.deed, real, victim, knower)
        # The memory and the change of heart are dated now, while the path keeps its own time.
        learnt_at, each.at = each.at, turn.clock.seconds
        facts.note(turn, each, "You realise")
        opinion.reckon(turn, [each], hearsay=[each])
        each.at = learnt_at
        turn.save(each)
    turn.refresh([knower.id], "journal")
    return [each.fact for each in known]


def assault(turn: Turn, attacker: Occupant, target: Occupant) -> None:
    """An attack on someone who was no enemy."""
    did(turn, "assault", attacker, target, target.scene.witnesses(target))


def _is_murder(turn: Turn, killer: Occupant, victim: Occupant) -> bool:
    """Whether the killer, or one of their party, began it."""
    for fact in like(turn, kind="assault", victim=victim.id, claimed=False):
        began = creatures.lookup(turn, fact.deed["doer"])
        fresh = turn.clock.seconds - fact.deed["at"] <= deeds.HOT_BLOOD
        if began and fresh and roster.together(began, killer):
            return True
    return False


@reacts(Harmed)
def a_killing(turn: Turn, harmed: Harmed) -> None:
    if harmed.life != "dead" or harmed.was == "dead" or harmed.target.common or not harmed.by:
        return
    killer, victim = stage.occupant(turn, harmed.by), stage.occupant(turn, harmed.target.id)
    if killer and victim and not killer.row.unnamed:
        kind = "killing" if _is_murder(turn, killer, victim) else "slaying"
        did(turn, kind, killer, victim, victim.scene.witnesses(victim))


@reacts(Healed)
def a_rescue(turn: Turn, healed: Healed) -> None:
    if healed.by and 0 < healed.amount == healed.hp and not healed.temporary:
        healer, saved = stage.occupant(turn, healed.by), stage.occupant(turn, healed.target.id)
        if healer and saved:
            rescue(turn, healer, saved, moved=True)


def rescue(turn: Turn, doer: Occupant, saved: Occupant, *, moved: bool = False) -> None:
    """Those of one party look after each other as a matter of course."""
    if not roster.together(doer, saved):
        did(turn, "rescue", doer, saved, saved.scene.witnesses(saved), moved=moved)


@reacts(Gave)
def a_generous_gift(turn: Turn, gave: Gave) -> None:
    if gave.worth_cp >= deeds.GENEROUS and not gave.returned:
        giver, taker = stage.occupant(turn, gave.giver.id), stage.occupant(turn, gave.taker.id)
        if giver and taker and not roster.in_party(taker):
            did(turn, "gift", giver, taker, taker.scene.witnesses(taker))
