"""Having the model write for players, who watch the words arrive."""

import re
from collections.abc import Sequence

from campaigns import jobs
from campaigns.models import Job
from llm import calls
from llm.calls import Prompt
from llm.drafts import Drafts
from llm.models import Outcome, Role
from rules.wording import sentence

# A call with a handle in it, as in `who($wren, ...)`: the model has copied its prompt.
_NOTATION = re.compile(r"\w\(\$[a-z]")


def write(job: Job, prompt: Prompt, seats: Sequence[str], drafts: Drafts) -> str:
    """A failure raises `Retry`. An answer that was paid for is not bought again."""
    if job.attempts > 1 and (answer := calls.paid_answer(job)):
        return _checked(answer, drafts)
    reply = calls.make(job, Role.NARRATOR, prompt, seats, drafts.show)
    if reply.outcome != Outcome.ANSWERED:
        drafts.withdraw()
        raise jobs.Retry(f"The model {reply.outcome.label}.")
    return _checked(reply.text, drafts)


def is_prose(answer: str) -> bool:
    return not _NOTATION.search(answer)


def _checked(answer: str, drafts: Drafts) -> str:
    if not is_prose(answer):
        drafts.withdraw()
        raise jobs.Retry(f"The model {Outcome.INVALID.label}.")
    return sentence(answer.strip())
