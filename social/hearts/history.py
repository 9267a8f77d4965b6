"""What an NPC has learnt of someone, and the turning points between them."""

from campaigns.turn import Turn
from characters.creatures import Creature
from rules import regard
from rules.regard import Mark, Quality
from social import feelings
from social.models import Impression, Relationship
from world.story import cues


def note(turn: Turn, feeling: Relationship, what: str, cause: str) -> None:
    feelings.store(turn, feeling)
    turn.save(Impression(relationship_id=feeling.id, what=what, cause=cause, at=turn.clock.seconds))
    turn.refresh([], "people")
    cues.stir(turn, feelings.CUE)


def adjust(turn: Turn, feeling: Relationship, quality: Quality, change: int, cause: str) -> None:
    before = getattr(feeling, quality)
    if (after := regard.rated(before, change)) != before:
        setattr(feeling, quality, after)
        note(turn, feeling, f"{quality} {after - before:+}", cause)


def _kept(npc: Creature, toward: Creature, *, heard: bool) -> list[Relationship]:
    """What an NPC learns while playing a part, they know out of it too."""
    shown = feelings.held(npc, toward, heard=heard)
    own = shown if heard else feelings.held(npc, feelings.whom(npc, toward), heard=True)
    return [shown] if own is shown else [shown, own]


def rate(
    turn: Turn, npc: Creature, toward: Creature, quality: Quality, change: int, cause: str, *, heard: bool = False
) -> None:
    if not npc.row.playable and npc != toward:
        for feeling in _kept(npc, toward, heard=heard):
            adjust(turn, feeling, quality, change, cause)


def mark(turn: Turn, npc: Creature, toward: Creature, what: Mark, cause: str, *, heard: bool = False) -> None:
    """A mark is had once, and teaches its lesson every time."""
    if npc.row.playable or npc == toward:
        return
    for feeling in _kept(npc, toward, heard=heard):
        if what not in feeling.marks:
            feeling.marks = [*feeling.marks, what]
            note(turn, feeling, what, cause)
        adjust(turn, feeling, *regard.LESSONS[what], cause)


def betray(turn: Turn, npc: Creature, toward: Creature, cause: str, *, heard: bool = False) -> None:
    """The NPC learns that the other has betrayed them. It never raises a regard that was lower still."""
    if npc.row.playable or npc == toward:
        return
    feeling = feelings.held(npc, toward, heard=heard)
    seen = feelings.face_to_face(turn, npc.id, toward.id) and feeling is feelings.held(npc, toward)
    feeling.stranger, feeling.betrayed, feeling.dealings, feeling.romance = False, True, True, ""
    feelings.reach(turn, feeling, "betrayal", cause, known=seen)
    feelings.shift(turn, npc, toward, min(0, regard.BETRAYED - feeling.regard), cause, heard=heard)
    note(turn, feeling, "betrayed", cause)
    turn.refresh([toward.id] * seen, "people")
    if not heard and feelings.plays_a_part(npc, toward):
        betray(turn, npc, feelings.whom(npc, toward), cause, heard=True)


def redeem(turn: Turn, npc: Creature, toward: Creature, cause: str, *, heard: bool = False) -> bool:
    """Lift the cap that a betrayal left, and say whether there was one. The regard has still to be earned."""
    if not heard and feelings.plays_a_part(npc, toward):
        redeem(turn, npc, feelings.whom(npc, toward), cause, heard=True)
    feeling = feelings.held(npc, toward, heard=heard)
    if not feeling.betrayed:
        return False
    seen = feelings.face_to_face(turn, npc.id, toward.id) and feeling is feelings.held(npc, toward)
    feeling.betrayed = False
    feelings.reach(turn, feeling, "redemption", cause, known=seen)
    note(turn, feeling, "forgiven", cause)
    turn.refresh([toward.id] * seen, "people")
    return True
