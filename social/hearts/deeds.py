"""What those who see a deed learn and feel, beyond the change of regard that it brings to all who know of it."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from campaigns.happenings import reacts
from campaigns.turn import Turn
from rules import deeds, manners, regard
from rules.deeds import ONCE_IN_SECONDS
from rules.time import DAY
from social import feelings
from social.goods import shops
from social.goods.events import Gave, TheftTried
from social.hearts import emotions, history
from social.town import opinion
from world import knowledge, stage
from world.harm import Healed
from world.scene import Occupant

type Enmity = Callable[[Occupant, Occupant], bool]

STARTED, HURT = "started a fight", "hurt them"


def _minds(among: Iterable[Occupant], doer: Occupant) -> list[Occupant]:
    """Those of them who keep feelings, and see who it is."""
    return [
        each for each in among if not each.row.playable and not each.row.unnamed and each != doer and each.sees(doer)
    ]


def _witnesses(turn: Turn, doer: Occupant, other: Occupant) -> list[Occupant]:
    """The other among them, if they saw it. What each feels for the two is loaded."""
    found = [each for each in _minds(doer.scene.occupants, doer) if each.sees(other)]
    pairs = [(npc.id, feelings.whom(npc, each).id) for npc in found for each in (doer, other)]
    feelings.preload_pairs(turn, pairs)
    return found


def _called(npc: Occupant, other: Occupant) -> str:
    return "them" if npc == other else knowledge.called(npc.viewer, npc.id, feelings.whom(npc, other).who)


def _first_in_a_while(turn: Turn, npc: Occupant, doer: Occupant, deed: str, seconds: int = ONCE_IN_SECONDS) -> bool:
    return feelings.is_fresh(turn, feelings.held(npc, doer), deed, seconds)


def _lately(turn: Turn, npc: Occupant, doer: Occupant, deed: str) -> bool:
    return bool(feelings.held(npc, doer).lately.get(deed, 0) > turn.clock.seconds)


def attacked(turn: Turn, attacker: Occupant, victim: Occupant, enemies: Enmity, *, killed: bool = False) -> None:
    """Only violence between people with names is judged, and never by the victim's own enemies."""
    if attacker.row.unnamed or victim.row.unnamed or attacker == victim:
        return
    for npc in _witnesses(turn, attacker, victim):
        provoked = _lately(turn, npc, victim, STARTED)
        if npc != victim and enemies(npc, victim):
            continue
        if not provoked:
            _first_in_a_while(turn, npc, attacker, STARTED)
        if not _first_in_a_while(turn, npc, attacker, f"{'killed' if killed else 'attacked'} {victim.id}"):
            continue
        if npc == victim:
            _suffer(turn, npc, attacker, enemies=enemies(npc, attacker), provoked=provoked)
        else:
            _behold(turn, npc, attacker, victim, killed=killed, provoked=provoked, fighting=enemies(npc, attacker))


def _suffer(turn: Turn, npc: Occupant, attacker: Occupant, *, enemies: bool, provoked: bool) -> None:
    feeling = feelings.held(npc, attacker)
    _first_in_a_while(turn, npc, attacker, HURT, deeds.GRUDGE_SECONDS)
    were_friends = any(each["kind"] == "friendship" for each in feeling.milestones)
    if were_friends and enemies and not provoked and not feeling.betrayed:
        history.betray(turn, npc, attacker, "attacking a friend")
    cause = "attacking them" if enemies else "hurting them"
    change = deeds.struck(feelings.regard_of(npc, attacker), by_an_enemy=enemies)
    feelings.shift(turn, npc, attacker, change, cause, obvious=True)
    history.rate(turn, npc, attacker, "aggression", deeds.aggression(grave=enemies, provoked=provoked), cause)


def _behold(
    turn: Turn, npc: Occupant, attacker: Occupant, victim: Occupant, *, killed: bool, provoked: bool, fighting: bool
) -> None:
    """An assault or a killing moves their regard as any deed does, in `social.town.deeds`."""
    for_victim = feelings.regard_of(npc, victim)
    cause = f"{'killing' if killed else 'attacking'} {_called(npc, victim)}"
    history.rate(turn, npc, attacker, "aggression", deeds.aggression(grave=killed, provoked=provoked), cause)
    if not killed:
        if not _lately(turn, npc, attacker, f"assault {victim.id}"):
            feelings.shift(turn, npc, attacker, opinion.weighed(npc, "fighting", victim), cause)
    elif regard.likes(for_victim):
        emotions.feel(turn, npc, "grieving", f"the death of {victim.row.name}")
    elif not (provoked or fighting or regard.dislikes(for_victim)):
        emotions.feel(turn, npc, "panicked", f"the death of {victim.row.name}")


def felled(turn: Turn, doer: Occupant, fallen: Occupant, enemies: Enmity) -> None:
    """Those whose enemy it was are grateful."""
    if doer.row.unnamed:
        return
    saved = [each for each in _minds(doer.scene.occupants, doer) if enemies(each, fallen) and not enemies(each, doer)]
    feelings.preload_pairs(turn, ((each.id, feelings.whom(each, doer).id) for each in saved))
    for npc in (each for each in saved if each.sees(fallen) and _first_in_a_while(turn, each, doer, "defended")):
        feelings.shift(turn, npc, doer, deeds.DEFENDED, f"defending them from {_called(npc, fallen)}")


@reacts(Healed)
def be_grateful(turn: Turn, healed: Healed) -> None:
    """Being brought back from the brink redeems a betrayal."""
    patient = stage.occupant(turn, healed.target.id) if healed.by and healed.amount and not healed.temporary else None
    healer = patient.scene.get(healed.by) if patient else None
    if not patient or not healer or healer == patient or healer.row.unnamed or patient.row.unnamed:
        return
    for npc in _witnesses(turn, healer, patient):
        cares = npc == patient or regard.likes(feelings.regard_of(npc, patient))
        to_blame = _lately(turn, npc, healer, HURT) or _lately(turn, npc, healer, f"attacked {patient.id}")
        saved = npc == patient and healed.hp == healed.amount
        if not cares or to_blame or not _first_in_a_while(turn, npc, healer, f"healed {patient.id} {saved}"):
            continue
        cause = "saving their life" if saved else f"healing {_called(npc, patient)}"
        if saved:
            history.redeem(turn, npc, healer, cause)
        change = deeds.DEEDS["rescue"].to_victim if saved else deeds.HEALED if npc == patient else deeds.FRIEND_HEALED
        feelings.shift(turn, npc, healer, change, cause)
        history.rate(turn, npc, healer, "generosity", 1, cause)


@reacts(Gave)
def weigh_a_gift(turn: Turn, gave: Gave) -> None:
    giver, taker = stage.occupant(turn, gave.giver.id), stage.occupant(turn, gave.taker.id)
    if not giver or not taker or not _minds([taker], giver):
        return
    if gave.returned:
        if _first_in_a_while(turn, taker, giver, "returned", DAY):
            history.rate(turn, taker, giver, "honesty", 1, f"the return of {gave.lot.words}")
        return
    tainted = any(item.known_to(taker.id) for item in gave.lot.held_by(taker) or ())
    if gave.worth_cp >= deeds.OPEN_HANDED and not tainted and _first_in_a_while(turn, taker, giver, "gave", DAY):
        history.rate(turn, taker, giver, "generosity", 1, f"the gift of {gave.lot.words}")


@reacts(TheftTried)
def know_a_thief(turn: Turn, theft: TheftTried) -> None:
    thief, victim = stage.occupant(turn, theft.thief.id), stage.occupant(turn, theft.victim.id)
    if not thief or not victim or victim.dead or not (theft.caught or theft.witnesses):
        return
    for npc in _witnesses(turn, thief, victim):
        cause = f"stealing from {_called(npc, victim)}"
        if npc == victim and theft.caught:
            history.rate(turn, npc, thief, "generosity", -1, cause)
        if npc.id in theft.witnesses or (npc == victim and theft.caught):
            history.rate(turn, npc, thief, "honesty", -regard.NOTED, cause)


def _open_handedness(keeper: Occupant, customer: Occupant) -> Fraction:
    return manners.price_factor(feelings.held(keeper, customer).generosity)


shops.PRICE_FACTORS.append(_open_handedness)
