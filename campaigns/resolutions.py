"""Runs a turn's steps until none is left or one waits, and takes up a stored stack when its last answer is in."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from campaigns import pace
from campaigns.events import Asked, DecisionOpened, HoldChanged
from campaigns.models import Decision, Resolution
from campaigns.steps import Answer, Pause, Question, Step, Unattended, revive
from campaigns.turn import Turn
from campaigns.viewers import Viewer

MAX_STEPS = 50_000


def run(turn: Turn) -> None:
    for _ in range(MAX_STEPS):
        turn.stack.extend(reversed(turn.pushed))
        turn.pushed.clear()
        if turn.stack:
            _take(turn, turn.stack.pop())
        elif turn.afterwards:
            _begin(turn, *turn.afterwards.pop(0))
        else:
            return
    raise RuntimeError("A resolution did not come to an end.")


def _take(turn: Turn, step: Step) -> None:
    if not isinstance(step, Pause):
        step.run(turn)
        return
    questions = step.questions(turn)
    if all(is_unattended(turn, each.character) for each in questions):
        step.answered(turn, [Answer(character=each.character, choice=each.default) for each in questions])
    else:
        _wait(turn, step, questions)


def is_unattended(viewer: Viewer, character: str) -> bool:
    """Whether nobody is there to answer for a character, whose questions then take their defaults at once."""
    steps = viewer.stack if isinstance(viewer, Turn) else ()
    return viewer.is_away(character) or any(isinstance(s, Unattended) and s.character == character for s in steps)


def _begin(turn: Turn, step: Step, room: str) -> None:
    """Start a stack of its own for a step, or put it under the one that its room is waiting on."""
    waiting = next((resolution for resolution in turn.resolutions if resolution.place == room), None)
    if waiting is None:
        turn.stack.append(step)
    elif step.stored() not in waiting.stack:
        waiting.stack.insert(0, step.stored())
        turn.save(waiting)


def _wait(turn: Turn, pause: Pause, questions: Sequence[Question]) -> None:
    unattended = {each.character for each in questions if is_unattended(turn, each.character)}
    resolution = Resolution(place=pause.room, stack=[step.stored() for step in (*turn.stack, pause)])
    turn.stack.clear()
    turn.resolutions.append(resolution)
    turn.save(resolution)
    for question in questions:
        seconds = pace.patience(turn.campaign, question.least_seconds)
        decision = Decision(
            resolution_id=resolution.id,
            kind=question.kind,
            character=question.character,
            watchers=list(question.watchers),
            waiting_for=question.waiting_for,
            prompt=question.prompt,
            options=list(question.options.items()),
            default=question.default,
            dice=list(question.dice),
            seconds=min(seconds, question.most_seconds or seconds),
        )
        if question.character in unattended:
            decision.answer = Answer(character=question.character, choice=question.default).model_dump(mode="json")
            decision.deadline = timezone.now()
            turn.save(decision)
            continue
        start_clock(turn, decision)
        seat = turn.seat_of(question.character)
        asked = Asked(decision=decision.id, kind=question.kind, prompt=question.prompt, options=dict(question.options))
        turn.announce(asked, [seat.id] if seat else [])
    turn.notify(HoldChanged(room=pause.room))


def start_clock(turn: Turn, decision: Decision) -> None:
    decision.deadline = timezone.now() + timedelta(seconds=decision.seconds)
    turn.save(decision)
    turn.schedule("deadline", {"decision": decision.id}, due_at=decision.deadline)
    room = next(each.place for each in turn.resolutions if each.id == decision.resolution_id)
    turn.notify(DecisionOpened(decision=decision.id, kind=decision.kind, room=room))
    _refresh(turn, decision)


def waiting_step(viewer: Viewer, decision_id: str) -> Step | None:
    """The pause that waits on a decision, if that is still open."""
    for decision in viewer.fetch(Decision.objects.filter(id=decision_id, answer__isnull=True)):
        return revive(next(each for each in viewer.resolutions if each.id == decision.resolution_id).stack[-1])
    return None


def settle(turn: Turn, decision: Decision, answer: Answer) -> None:
    decision.answer = answer.model_dump(mode="json")
    turn.save(decision)
    _refresh(turn, decision)
    asked = turn.fetch(Decision.objects.filter(resolution_id=decision.resolution_id))
    if any(each.answer is None for each in asked):
        return
    resolution = next(each for each in turn.resolutions if each.id == decision.resolution_id)
    _close(turn, resolution)
    *turn.stack, pause = map(revive, resolution.stack)
    assert isinstance(pause, Pause)
    pause.answered(turn, [Answer.model_validate(each.answer) for each in asked])


def abandon(turn: Turn, room: str) -> None:
    """Drop whatever holds a room, when what it was about is over."""
    for resolution in [each for each in turn.resolutions if each.place == room]:
        for decision in turn.fetch(Decision.objects.filter(resolution_id=resolution.id)):
            _refresh(turn, decision)
        _close(turn, resolution)


def _close(turn: Turn, resolution: Resolution) -> None:
    turn.resolutions.remove(resolution)
    turn.delete(resolution)
    turn.notify(HoldChanged(room=resolution.place))


def _refresh(turn: Turn, decision: Decision) -> None:
    turn.refresh([decision.character, *decision.watchers], "decisions")
