"""Calling the site's model, whichever provider serves it, and keeping a record of each call."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from campaigns import jobs
from campaigns.models import Campaign, Job
from llm.models import ModelCall, Outcome, Role

# Named rather than imported: an SDK takes a second or more to load, and only a worker that has a model needs one.
PROVIDERS = {"anthropic": "llm.claude.stream"}

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Prompt:
    """`system` is the same in every call of a role, so that a provider can cache it."""

    system: str
    user: str
    # With a JSON schema, the answer is held to it.
    schema: dict[str, Any] | None = None


@dataclass
class Reply:
    """It fills as the answer streams in, so that a call that fails still says how far it got."""

    text: str = ""
    outcome: Outcome = Outcome.UNFINISHED
    input_tokens: int = 0
    output_tokens: int = 0

    def add(self, text: str) -> None:
        self.text += _UNSTORABLE.sub("", text)


type Listener = Callable[[str], None]
type Provider = Callable[[Prompt, Listener], Reply]


def configured() -> bool:
    return settings.LLM_PROVIDER in PROVIDERS


def usable(campaign: Campaign) -> bool:
    """Whether this campaign may call a model now. It makes no query, since every command may ask."""
    return configured()


def budget() -> int:
    """The most characters in a request's JSON body."""
    return int(settings.LLM_BUDGET)


def timeout() -> float:
    return float(settings.LLM_TIMEOUT)


def provider() -> Provider:
    stream: Provider = import_string(PROVIDERS[settings.LLM_PROVIDER])
    return stream


def make(
    job: Job, role: Role, prompt: Prompt, seats: Sequence[str] = (), on_text: Listener = lambda text: None
) -> Reply:
    """`on_text` gets all the text so far, each time that it grows. No database connection is held meanwhile."""
    record = ModelCall.objects.create(
        campaign_id=job.campaign_id,
        job=job,
        seats=list(seats),
        role=role,
        model=settings.LLM_MODEL,
        system=prompt.system,
        prompt=prompt.user,
    )
    jobs.release_connection()
    stream, started = provider(), time.monotonic()
    reply = stream(prompt, on_text)
    ModelCall.objects.filter(id=record.id).update(
        answer=reply.text,
        outcome=reply.outcome,
        input_tokens=reply.input_tokens,
        output_tokens=reply.output_tokens,
        seconds=time.monotonic() - started,
    )
    return reply


def paid_answer(job: Job) -> str | None:
    """What an earlier attempt got from the model, if its worker died or found the table busy before it could tell."""
    return ModelCall.objects.filter(job=job, outcome=Outcome.ANSWERED).values_list("answer", flat=True).first()
