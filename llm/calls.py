"""Calling the site's model, whichever provider serves it, and keeping a record of each call."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.conf import settings
from django.utils.module_loading import import_string

from campaigns import jobs
from campaigns.models import Job
from llm.models import ModelCall, Outcome

# Named rather than imported: an SDK takes a second or more to load, and only a worker that has a model needs one.
PROVIDERS = {"anthropic": "llm.claude.stream"}

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Prompt:
    """`system` is the same in every call of a role, so that a provider can cache it."""

    system: str
    user: str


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


def provider() -> Provider:
    stream: Provider = import_string(PROVIDERS[settings.LLM_PROVIDER])
    return stream


def make(job: Job, seats: Sequence[str], prompt: Prompt, on_text: Listener) -> Reply:
    """`on_text` gets all the text so far, each time that it grows. No database connection is held meanwhile."""
    record = ModelCall.objects.create(
        campaign_id=job.campaign_id,
        job=job,
        seats=list(seats),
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
