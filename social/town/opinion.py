"""What learning of a deed does: to the one who learns it, and to their factions once enough of them know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from campaigns import clock
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules import deeds, regard
from rules import reputation as rule
from social import hearts
from social.goods import shops
from social.models import ReputationChange
from social.town import factions, reputation
from social.town.factions import Body
from world.models import Fact, Knower
from world.story import facts

type Cast = dict[str, Creature]


def weight_of(fact: Fact) -> int:
    return int(fact.spec.get("weight", 0))


def kind_of(fact: Fact) -> str:
    return str(fact.deed.get("kind", ""))


def felt(npc: Creature, fact: Fact, victim: Creature | None) -> int:
    """How far a deed moves one NPC's regard for its doer."""
    kind, weight = kind_of(fact), weight_of(fact)
    if npc == victim:
        # They know better than to believe a false tale of what was done to them.
        return deeds.to_victim(kind, weight) if fact.spec.get("truth", True) else 0
    if kind == "theft" and shops.is_fence(npc):
        return 0
    if victim is None:
        return weight
    return weighed(npc, kind, victim, weight)


def weighed(npc: Creature, kind: str, victim: Creature, weight: int | None = None) -> int:
    """How far what was done to someone else moves an NPC, whether they saw it or were told."""
    liking = regard.band(hearts.regard(npc, victim, heard=True))
    weight = deeds.DEEDS[kind].weight if weight is None else weight
    return deeds.to_onlooker(kind, weight, liking, factions.tie(npc, victim))


def cause_of(fact: Fact, victim: Creature | None, npc: Creature | None = None) -> str:
    if (deed := deeds.DEEDS.get(kind_of(fact))) is None:
        return f"“{facts.text_of(fact)}”"
    whom = "someone" if victim is None else "them" if victim == npc else victim.row.name
    return deed.cause if kind_of(fact) == "praise" else f"{deed.cause} {whom}"


def _cast(turn: Turn, knowers: Iterable[Knower]) -> Cast:
    named = ((each.character_id, each.source, facts.about(each), facts.victim_of(each.fact)) for each in knowers)
    ids = {each for four in named for each in four if each}
    rows = [row for each in ids if (row := turn.loaded(Character, each))]
    rows += turn.fetch(Character.objects.filter(id__in=ids - {row.id for row in rows}))
    return {each.id: each for each in creatures.wrap(turn, rows)}


@reacts(facts.Learnt)
def take_it_in(turn: Turn, learnt: facts.Learnt) -> None:
    reckon(turn, learnt.knowers, hearsay=[each for each in learnt.knowers if each.how != Knower.How.WITNESSED])


def reckon(turn: Turn, knowers: Sequence[Knower], *, hearsay: Sequence[Knower]) -> None:
    """The factions of these knowers judge what they now know. The `hearsay` have yet to be moved themselves."""
    knowers = [each for each in knowers if weight_of(each.fact) and facts.about(each)]
    cast = _cast(turn, knowers)
    knowers = [each for each in knowers if facts.about(each) in cast and not cast[each.character_id].row.playable]
    unmoved = {each.id for each in hearsay}
    _move_regard(turn, [each for each in knowers if each.id in unmoved], cast)
    if members := [each for each in knowers if factions.of(cast[each.character_id])]:
        _judge(turn, members, cast)


def _move_regard(turn: Turn, knowers: list[Knower], cast: Cast) -> None:
    pairs = (
        (each.character_id, other) for each in knowers for other in (facts.about(each), facts.victim_of(each.fact))
    )
    hearts.preload_pairs(turn, (pair for pair in pairs if pair[1] in cast))
    batches = defaultdict(list)
    for each in knowers:
        npc, victim = cast[each.character_id], cast.get(facts.victim_of(each.fact))
        if change := felt(npc, each.fact, victim):
            source = f", as {cast[each.source].row.name} told it" if each.source in cast else ""
            cause = cause_of(each.fact, victim, npc) + source
            capped = kind_of(each.fact) in deeds.CAPPED
            batches[each.at, capped].append((npc.id, facts.about(each), change, cause))
    for (at, capped), changes in batches.items():
        with clock.as_of(turn, at):
            hearts.shift_many(turn, changes, by_talk=capped)


def _known_since(turn: Turn, body: Body, knew_at: dict[str, int]) -> int | None:
    """When the leader or half of the living members had come to know it, if they have."""
    living = [each for each in factions.members(turn, body) if each.life != "dead" and not each.playable]
    learnt = sorted((knew_at[each.id], each.key == body.spec.leader) for each in living if each.id in knew_at)
    for count, (at, leads) in enumerate(learnt, start=1):
        if rule.is_known(leader_knows=leads, knowing=count, members=len(living)):
            return at
    return None


def _judge(turn: Turn, fresh: list[Knower], cast: Cast) -> None:
    """A faction judges a deed once for each one whom it is blamed on. What had spilled over counts towards it."""
    about = {each.fact_id: each.fact for each in fresh}
    knew_at: defaultdict[tuple[str, str], dict[str, int]] = defaultdict(dict)
    for each in turn.fetch(Knower.objects.filter(fact__in=about).select_related("fact")):
        knew_at[each.fact_id, facts.about(each)][each.character_id] = each.at
    earlier = turn.fetch(ReputationChange.objects.filter(fact__in=about).select_related("reputation"))
    had = {(each.reputation.faction_id, each.fact, each.reputation.character_id): each for each in earlier}
    cases = dict.fromkeys(
        (body, each.fact_id, facts.about(each)) for each in fresh for body in factions.of(cast[each.character_id])
    )
    due = [(at, *case) for case in cases if (at := _known_since(turn, case[0], knew_at[case[1:]])) is not None]
    first = min(each.at for each in fresh)
    for at, body, fact_id, doer_id in sorted(due, key=lambda case: case[0]):
        prior = had.get((body.row.id, fact_id, doer_id))
        if prior and not prior.spilled:
            continue
        fact, doer, victim = about[fact_id], cast[doer_id], cast.get(facts.victim_of(about[fact_id]))
        change = rule.judged(
            kind_of(fact),
            weight_of(fact),
            body.tie(victim) if victim else None,
            has_victim=victim is not None,
            redeemed=reputation.held(body, doer).state == reputation.State.REDEEMED,
        )
        if not change:
            continue
        with clock.as_of(turn, max(at, first)):
            rest, cause = change - (prior.change if prior else 0), cause_of(fact, victim)
            had[body.row.id, fact_id, doer_id] = reputation.move(turn, body, doer, rest, cause, fact=fact_id)
            for other, share, why in reputation.spill(turn, body, change):
                if (case := (other.row.id, fact_id, doer_id)) not in had:
                    had[case] = reputation.move(turn, other, doer, share, why, fact=fact_id, spilled=True)
