"""Emotions: how they come, spread and pass. One that bears on its bearer's own rolls is laid on them as an effect."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from django.db.models import Q
from pydantic import TypeAdapter

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.steps import Step
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from rules import emotions, regard
from rules.emotions import NATURES, Kind
from rules.powers import Active
from social import feelings
from social.events import Felt
from social.models import Emotion, Mood
from world import effects, script, stage
from world.harm import Harmed
from world.scene import Occupant
from world.script import Condition, Conditions, Occasion
from world.story import cues

POWER = "emotion"
# Stirred by any change of emotion, and awaited while some mood waits for its cause to end.
CUE, MOODS = "emotion", "moods"

# Each says whether two are allies, or None if it has no say. With no answer, friends and fellow heroes are.
ALLIANCES: list[Callable[[Occupant, Occupant], bool | None]] = []

_CONDITIONS: TypeAdapter[tuple[Condition, ...]] = TypeAdapter(Conditions)


def _felt(viewer: Viewer) -> dict[str, list[Emotion]]:
    return {}


def preload(viewer: Viewer, ids: Iterable[str]) -> None:
    known = viewer.once(_felt)
    if missing := set(ids) - known.keys():
        known |= {each: [] for each in missing}
        for row in viewer.fetch(Emotion.objects.filter(character__in=missing)):
            known[row.character_id].append(row)


def of(who: Creature) -> list[Emotion]:
    preload(who.viewer, [who.id])
    return who.viewer.once(_felt)[who.id]


def _effect(kind: Kind) -> Active:
    traits = [{"kind": "bonus", "to": to, "amount": str(amount)} for to, amount in NATURES[kind].rolls.items()]
    effect = {"kind": "effect", "traits": traits, "until_ended": True}
    return Active.model_validate({"id": f"{POWER}-{kind}", "name": kind.title(), "power": POWER, "effect": effect})


def _set(turn: Turn, who: Creature, felt: list[Emotion]) -> None:
    """A concealed emotion is one that its bearer has mastered, so it does nothing to their own rolls."""
    gone = [each for each in of(who) if each not in felt]
    turn.once(_felt)[who.id] = felt
    for row in gone:
        turn.delete(row)
    shown = emotions.strongest_first(each.kind for each in felt if not each.concealed)
    effects.swap(turn, who, POWER, [_effect(kind) for kind in shown if NATURES[kind].rolls])


def _tell(turn: Turn, bearers: Sequence[Creature], kind: str, cause: str, *, on: bool, concealed: bool) -> None:
    """The bearers are in one room, or nowhere."""
    event = Felt(who=tuple(each.who for each in bearers), emotion=kind, on=on, cause=cause)
    bodies = list(filter(None, (stage.occupant(turn, each.id) for each in bearers)))
    if bodies:
        bodies[0].scene.emit(turn, event, bodies if concealed else bodies[0].scene.witnesses(*bodies))
    else:
        turn.emit(event, [])
    cues.stir(turn, CUE)


def _can_feel(who: Creature, kind: Kind) -> bool:
    return not who.dead and not (NATURES[kind].fear and "frightened" in who.sheet.condition_immunities)


def _take(turn: Turn, who: Creature, new: Emotion, kind: Kind) -> bool:
    """Says whether it is news. Feeling it again only makes it last, and no passing emotion ends a mood."""
    passing = [each for each in of(who) if each.expires is not None]
    same = (
        each for each in passing if (each.kind, each.toward_id, each.concealed) == (kind, new.toward_id, new.concealed)
    )
    if new.expires is not None and not new.until and not new.mood_id and (old := next(same, None)):
        old.expires = max(old.expires or 0, new.expires)
        turn.save(old)
        return False
    ended = [each for each in passing if each.kind in NATURES[kind].ends]
    _set(turn, who, [*(each for each in of(who) if each not in ended), turn.save(new)])
    return True


def feel(
    turn: Turn,
    who: Creature,
    kind: Kind,
    cause: str,
    *,
    toward: Creature | None = None,
    minutes: int | None = None,
    until: Sequence[Condition] = (),
    concealed: bool = False,
    mood: Mood | None = None,
) -> list[Creature]:
    """Returns all who now feel it, since a rally or a panic spreads. With `until` it is a mood."""
    if not _can_feel(who, kind):
        return []
    span = (minutes or NATURES[kind].minutes) * 60
    new = Emotion(character_id=who.id, kind=kind, cause=cause, concealed=concealed, mood=mood)
    new.toward_id = feelings.whom(who, toward).id if toward else None
    new.expires = None if (until or mood) and not minutes else turn.clock.seconds + span
    new.until = _CONDITIONS.dump_python(tuple(until), mode="json", by_alias=True, exclude_defaults=True)
    if _take(turn, who, new, kind):
        _tell(turn, [who], kind, cause, on=True, concealed=concealed)
    if until:
        turn.push_last(cues.Reindex(), cues.OFFSTAGE)
    body = stage.occupant(turn, who.id) if NATURES[kind].spreads and not concealed else None
    return [who, *(_spread(turn, body, kind, span) if body else ())]


def _allied(one: Occupant, other: Occupant) -> bool:
    if (stated := next((said for each in ALLIANCES if (said := each(one, other)) is not None), None)) is not None:
        return stated
    return other.row.playable if one.row.playable else regard.likes(feelings.regard_of(one, other))


def _spread(turn: Turn, source: Occupant, kind: Kind, seconds: int) -> list[Occupant]:
    room = [each for each in source.scene.occupants if each.aware and _can_feel(each, kind)]
    feelings.preload(turn, (each.id for each in room), (each.id for each in source.scene.occupants))
    preload(turn, (each.id for each in room))
    caught = emotions.spread(source, room, lambda one, giver: _allied(one, giver) and one.sees(giver))
    news = []
    for each, (giver, removes) in caught.items():
        expires = turn.clock.seconds + emotions.faded(seconds, removes)
        new = Emotion(character_id=each.id, kind=kind, cause=f"caught from {giver.row.name}", expires=expires)
        news += [each] * _take(turn, each, new, kind)
    if news:
        _tell(turn, news, kind, f"it spreads from {source.row.name}", on=True, concealed=False)
    return list(caught)


def end(turn: Turn, rows: Sequence[Emotion]) -> None:
    """Those in one room who lose the same emotion share a line."""
    if not rows:
        return
    ids = {each.character_id for each in rows}
    preload(turn, ids)
    passed: dict[tuple[str, str, bool], list[Creature]] = {}
    for who in creatures.wrap(turn, turn.fetch(Character.objects.filter(id__in=ids))):
        own = {(each.kind, each.concealed) for each in of(who) if each in rows}
        _set(turn, who, [each for each in of(who) if each not in rows])
        body = stage.occupant(turn, who.id)
        for kind, concealed in sorted(own - {(each.kind, each.concealed) for each in of(who)}):
            passed.setdefault((body.scene.id if body else "", kind, concealed), []).extend([who] * (not who.dead))
    for (_, kind, concealed), bearers in passed.items():
        if bearers:
            _tell(turn, bearers, kind, "", on=False, concealed=concealed)


def calm(turn: Turn, who: Creature, *kinds: Kind, moods: bool = False) -> bool:
    """End these passing emotions, or all if none is named, and say whether there were any."""
    rows = [each for each in of(who) if (not kinds or each.kind in kinds) and (moods or each.expires is not None)]
    end(turn, rows)
    return bool(rows)


def read_mood(turn: Turn, npc: Creature, by: Creature) -> list[Kind]:
    """Someone sees all that an NPC feels, as Insight does. Returns it, the strongest first."""
    for row in (each for each in of(npc) if each.concealed and by.id not in each.read_by):
        row.read_by = [*row.read_by, by.id]
        turn.save(row)
    turn.refresh([by.id], "people")
    return emotions.strongest_first(each.kind for each in of(npc))


@reacts(PassingTime)
def fade(turn: Turn, passing: PassingTime) -> None:
    end(turn, turn.fetch(Emotion.objects.filter(expires__lte=turn.clock.seconds + passing.seconds)))


@reacts(Harmed)
def feel_no_more(turn: Turn, harmed: Harmed) -> None:
    if harmed.life == "dead" and (who := creatures.lookup(turn, harmed.target.id)):
        _set(turn, who, [])


def _moods(viewer: Viewer) -> list[tuple[Emotion, tuple[Condition, ...]]]:
    return [(row, _CONDITIONS.validate_python(row.until)) for row in viewer.fetch(Emotion.objects.filter(~Q(until=[])))]


def _waiting_for(viewer: Viewer) -> Iterator[str]:
    for _, until in _moods(viewer):
        yield from (MOODS, *script.cues_of(until))


cues.WAITING.append(_waiting_for)


class LiftMoods(Step, frozen=True):
    """A mood is over when its conditions all hold of some hero, or of nobody in particular."""

    def run(self, turn: Turn) -> None:
        heroes, over = script.heroes(turn), []
        for row, until in _moods(turn):
            occasion = Occasion(npc=row.character_id)
            if any(script.hold(turn, until, each) for each in [*map(occasion.about, heroes)] or [occasion]):
                over.append(row)
        if over:
            end(turn, over)
            cues.reindex(turn)


@reacts(cues.Stirred)
def look_again(turn: Turn, stirred: cues.Stirred) -> None:
    if cues.awaited(turn, MOODS):
        turn.push_last(LiftMoods(), cues.OFFSTAGE)
