"""Asking the model from a job: one retry or correction, and then what the game does with no model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps

from pydantic import BaseModel, ValidationError

from campaigns import jobs, refusals
from campaigns.jobs import Handler
from campaigns.models import Job
from campaigns.refusals import Refusal
from campaigns.viewers import HAS_MODEL
from llm import calls, prompting, rations
from llm.calls import Prompt
from llm.models import ModelCall, Outcome, Role
from llm.ndl.syntax import plain
from rules.errors import RuleError

# Escaped for JSON, it must still fit in the room that a prompt keeps for a correction.
LONGEST_PROBLEM = 240

HAS_MODEL.append(calls.usable)


class Misfit(Exception):
    """An answer that names what is not there, or asks for what may not be. The model is told this."""


def referee_lane(room: str) -> str:
    """Whatever reads a room or adds to it takes its turn here, so that each job meets what the last one left."""
    return f"referee:{room}"


def model_job(kind: str, *, fallback: Handler = lambda job: None) -> Callable[[Handler], Handler]:
    """Declare a job that calls the model. `fallback` finishes it after two failures, or if it may call none."""

    def declare(handler: Handler) -> Handler:
        @wraps(handler)
        def run(job: Job) -> None:
            with rations.charging(job) as seat:
                (handler if calls.usable(job.campaign) and not rations.used_up(seat) else fallback)(job)

        def fall_back(job: Job) -> None:
            with rations.charging(job):
                fallback(job)

        def lease_seconds() -> float:
            return calls.timeout() + jobs.LEASE_SECONDS

        jobs.job(kind, fallback=fall_back, lease_seconds=lease_seconds, calls_model=True)(run)
        return handler

    return declare


def ask[S: BaseModel, R](
    job: Job, role: Role, prompt: Prompt, shape: type[S], vet: Callable[[S], R], seats: Sequence[str] = ()
) -> R:
    """What `vet` makes of the model's answer. Anything else raises `Retry`, and the next try says what was wrong.

    `seats` are those that wait for it, and are told if it fails. An answer that was paid for is not bought again.
    """
    calls_made = ModelCall.objects.filter(job=job).order_by("-id")
    last = calls_made.first() if job.attempts > 1 else None
    if last and last.outcome == Outcome.ANSWERED and last.prompt.startswith(prompt.user):
        text = last.answer
    else:
        reply = calls.make(job, role, corrected(prompt, last.problem) if last else prompt, seats)
        if reply.outcome != Outcome.ANSWERED:
            raise jobs.Retry(f"The model {reply.outcome.label}.")
        text = reply.text
    try:
        return read(text, shape, vet)
    except Misfit as misfit:
        # It may quote the answer, whose JSON can spell a NUL.
        problem = str(misfit).replace("\x00", "?")
        calls_made.filter(id__in=calls_made.values("id")[:1]).update(outcome=Outcome.INVALID, problem=problem)
        raise jobs.Retry(f"The model {Outcome.INVALID.label}.") from None


def read[S: BaseModel, R](text: str, shape: type[S], vet: Callable[[S], R]) -> R:
    try:
        return vet(shape.model_validate_json(text))
    except ValidationError as error:
        raise Misfit(refusals.invalid_fields(error).detail) from None
    except (Refusal, RuleError) as error:
        raise Misfit(error.detail) from None


def corrected(prompt: Prompt, problem: str) -> Prompt:
    if not problem:
        return prompt
    problem = plain(problem.encode("ascii", "replace").decode().replace('"', "'").replace("\\", "/"), LONGEST_PROBLEM)
    return replace(prompt, user=f"{prompt.user}\n{prompting.render('correction.txt', problem=problem)}")
