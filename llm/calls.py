"""Calling the site's model, whichever provider serves it, and keeping a record of each call."""

import logging
import math
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns import jobs
from campaigns.fields import MAX_PROSE
from campaigns.models import Campaign, Job
from llm import caps, rations, setup
from llm.models import ModelCall, Outcome, Role
from llm.setup import Setup

logger = logging.getLogger(__name__)

# Named rather than imported: an SDK takes a second or more to load, and only a worker that has a model needs one.
PROVIDERS = {"anthropic": "llm.providers.messages.stream", "openai": "llm.providers.completions.stream"}

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_THINK, _THOUGHT = "<think>", "</think>"


@dataclass(frozen=True)
class Allowance:
    """The most that one answer may take. A model's thinking counts toward its tokens."""

    tokens: int = 2048
    characters: int = MAX_PROSE
    timeouts: int = 1


_ALLOWANCES = {Role.AUTHOR: Allowance(tokens=8192, characters=4 * MAX_PROSE, timeouts=4)}


@dataclass(frozen=True)
class Prompt:
    """`system` is the same in every call of a role, so that a provider can cache it."""

    system: str
    user: str
    # With a JSON schema, the answer is held to it.
    schema: dict[str, Any] | None = None
    # How many characters at the start of `user` seldom change, and are worth caching too.
    stable: int = 0


@dataclass(frozen=True)
class Request:
    setup: Setup
    role: Role
    prompt: Prompt
    # The job's answer is of no use after so many seconds.
    patience: float = math.inf

    @property
    def model(self) -> str:
        return self.setup.fast_model if self.role == Role.REFEREE else self.setup.model

    @property
    def allowance(self) -> Allowance:
        return _ALLOWANCES.get(self.role, Allowance())

    @property
    def seconds(self) -> float:
        return min(self.setup.timeout * self.allowance.timeouts, self.patience)


@dataclass
class Reply:
    """It fills as the answer streams in, so that a call that fails still says how far it got."""

    raw: str = ""
    outcome: Outcome = Outcome.UNFINISHED
    # What the server or the connection said of a failure.
    complaint: str = ""
    # `input_tokens` includes those that were read from the provider's cache.
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0

    def add(self, text: str) -> None:
        self.raw += _UNSTORABLE.sub("", text)

    @property
    def text(self) -> str:
        """The answer, without the thinking that some models open with."""
        opening = self.raw.lstrip()
        if opening.startswith(_THINK):
            return opening.partition(_THOUGHT)[2].lstrip()
        return "" if _THINK.startswith(opening) else self.raw


type Listener = Callable[[str], None]
type Provider = Callable[[Request, Listener], Reply]


def configured() -> bool:
    return setup.current().provider in PROVIDERS


def usable(campaign: Campaign) -> bool:
    """Whether this campaign may call a model now. It makes no query, since every command may ask."""
    return configured() and not caps.reached(campaign)


def budget() -> int:
    """The most characters in a request's JSON body."""
    return setup.current().budget


def timeout() -> float:
    return setup.current().timeout


def provider(name: str) -> Provider:
    stream: Provider = import_string(PROVIDERS[name])
    return stream


def once(role: Role, prompt: Prompt, using: Setup | None = None) -> Reply:
    """A call that belongs to no campaign, and leaves no record."""
    return _send(Request(using or setup.current(), role, prompt), _unheard)


def make(job: Job, role: Role, prompt: Prompt, seats: Sequence[str] = (), on_text: Listener | None = None) -> Reply:
    """`on_text` gets all the text so far, each time that it grows. No database connection is held meanwhile."""
    request = Request(setup.current(), role, prompt, job.data.get("patience", math.inf))
    record = ModelCall.objects.create(
        campaign_id=job.campaign_id,
        job=job,
        seats=list(seats or job.data.get("seats", ())),
        role=role,
        model=request.model,
        system=prompt.system,
        prompt=prompt.user,
    )
    rations.count(job)
    # The lease outlasts the call, however long this role may take, so that no other worker buys the same answer.
    until = timezone.now() + timedelta(seconds=request.seconds + jobs.LEASE_SECONDS)
    Job.objects.filter(id=job.id, attempts=job.attempts, due_at__lt=until).update(due_at=until)
    jobs.release_connection()
    reply = _send(request, on_text or _unheard)
    facts = {"campaign": job.campaign_id, "job": job.id, "role": str(role), "outcome": str(reply.outcome)}
    cost = {"ms": round(reply.seconds * 1000), "input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens}
    logger.info("A call to the model ended.", extra=facts | cost)
    with transaction.atomic():
        caps.spend(job.campaign_id, reply.input_tokens + reply.output_tokens)
        ModelCall.objects.filter(id=record.id).update(
            answer=reply.text,
            outcome=reply.outcome,
            complaint=_UNSTORABLE.sub("", reply.complaint),
            input_tokens=reply.input_tokens,
            cached_tokens=reply.cached_tokens,
            output_tokens=reply.output_tokens,
            seconds=reply.seconds,
        )
    return reply


def paid_answer(job: Job) -> str | None:
    """What an earlier attempt got from the model, if its worker died or found the table busy before it could tell."""
    return ModelCall.objects.filter(job=job, outcome=Outcome.ANSWERED).values_list("answer", flat=True).first()


def _send(request: Request, on_text: Listener) -> Reply:
    stream, started = provider(request.setup.provider), time.monotonic()
    reply = stream(request, on_text)
    reply.seconds = time.monotonic() - started
    return reply


def _unheard(text: str) -> None:
    pass
