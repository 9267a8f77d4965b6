"""Coming together and parting: familiarity, and what a hero last saw of an NPC."""

from collections.abc import Iterable

from campaigns.happenings import Notice, reacts
from campaigns.turn import Turn
from rules import regard
from social import feelings
from social.events import Felt
from social.hearts import bearing, emotions
from world import stage
from world.events import Arrived, Departing, Moved
from world.scene import Occupant
from world.story import cues


class MetAgain(Notice, frozen=True):
    """An NPC sees a hero whom they know, after time apart."""

    npc: str
    hero: str
    room: str


def _pairs(one: Occupant) -> list[tuple[Occupant, Occupant]]:
    """Each named NPC and hero in a room, of whom this is one."""
    others = [each for each in one.scene.occupants if each.row.playable != one.row.playable and not each.row.unnamed]
    return [] if one.row.unnamed else [(each, one) if one.row.playable else (one, each) for each in others]


def _preload(turn: Turn, pairs: Iterable[tuple[Occupant, Occupant]]) -> None:
    ids = [(npc.id, each.id) for npc, hero in pairs for each in (hero, feelings.whom(npc, hero))]
    feelings.preload_pairs(turn, ids)
    emotions.preload(turn, (npc for npc, _ in ids))


def meet(turn: Turn, npc: Occupant, hero: Occupant) -> None:
    """The NPC takes note of a hero. Stepping out and in again is not another meeting."""
    feeling = feelings.held(npc, hero)
    if feeling.meetings and feeling.parted_at is None:
        return
    seen, parted_at, feeling.parted_at = hero.sees(npc), feeling.parted_at, None
    feelings.store(turn, feeling)
    if feeling.meetings and turn.clock.seconds - (parted_at or 0) < regard.APART_SECONDS:
        return
    feelings.acquaint(turn, npc, hero, seen=seen)
    feeling.meetings += 1
    feelings.reach(turn, feeling, "first meeting", f"in {npc.scene.room.name}", known=seen)
    if regard.are_friends(feeling.regard, feeling.meetings):
        feelings.reach(turn, feeling, "friendship", "time spent together", known=seen)
    turn.refresh([hero.id] * seen, "people")
    cues.stir(turn, feelings.CUE)
    if feeling.meetings > 1:
        turn.notify(MetAgain(npc=npc.id, hero=hero.id, room=npc.scene.id))


def look_at(turn: Turn, hero: Occupant, npc: Occupant) -> None:
    """Whatever changed behind a hero's back shows when they next see the NPC."""
    own, shown = feelings.between(turn, npc.id_to(hero.id), hero.id), feelings.held(npc, hero)
    sighting = (npc.scene.id, turn.clock.seconds, bearing.seems(npc, hero), own.romance)
    if (own.seen_in_id, own.seen_at, own.seemed, own.romance_shown) != sighting:
        own.seen_in_id, own.seen_at, own.seemed, own.romance_shown = sighting
        feelings.store(turn, own)
    if shown.last_shown is not None or not all(each["known"] for each in shown.milestones):
        shown.last_shown, shown.milestones = None, [each | {"known": True} for each in shown.milestones]
        feelings.store(turn, shown)
        turn.refresh([hero.id], "people")


def _take_each_other_in(turn: Turn, mover: Occupant) -> list[tuple[Occupant, Occupant]]:
    pairs = _pairs(mover)
    _preload(turn, pairs)
    for npc, hero in pairs:
        if npc.sees(hero):
            meet(turn, npc, hero)
        if hero.sees(npc):
            look_at(turn, hero, npc)
    return pairs


@reacts(Arrived, Moved)
def come_together(turn: Turn, event: Arrived | Moved) -> None:
    if mover := stage.occupant(turn, event.mover.id):
        _take_each_other_in(turn, mover)


@reacts(Departing)
def part(turn: Turn, departing: Departing) -> None:
    mover = stage.occupant(turn, departing.character)
    for npc, hero in _take_each_other_in(turn, mover) if mover else ():
        for feeling in (feelings.held(npc, hero), feelings.between(turn, npc.id, hero.id)):
            if feeling.meetings and feeling.parted_at is None:
                feeling.parted_at = turn.clock.seconds
                feelings.store(turn, feeling)


@reacts(Felt)
def notice_a_change(turn: Turn, felt: Felt) -> None:
    bodies = (stage.occupant(turn, each.id) for each in felt.who)
    pairs = [pair for body in bodies if body and not body.row.playable for pair in _pairs(body)]
    _preload(turn, pairs)
    for npc, hero in (pair for pair in pairs if pair[1].sees(pair[0])):
        look_at(turn, hero, npc)
