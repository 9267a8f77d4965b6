"""Having the model write for players, who watch the words arrive."""

from collections.abc import Sequence

from campaigns import jobs
from campaigns.models import Job
from llm import calls
from llm.calls import Prompt
from llm.drafts import Drafts
from llm.models import Outcome, Role


def write(job: Job, prompt: Prompt, seats: Sequence[str], drafts: Drafts) -> str:
    """A failure raises `Retry`. An answer that was paid for is not bought again."""
    if job.attempts > 1 and (answer := calls.paid_answer(job)):
        return answer.strip()
    reply = calls.make(job, Role.NARRATOR, prompt, seats, drafts.show)
    if reply.outcome != Outcome.ANSWERED:
        drafts.withdraw()
        raise jobs.Retry(f"The model {reply.outcome.label}.")
    return reply.text.strip()
