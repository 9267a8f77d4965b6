"""Trying a model's settings: one call for prose, and one for the referee's kind of answer."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel, ValidationError

from llm import calls, prompting
from llm.calls import Prompt, Reply
from llm.models import Outcome, Role
from llm.setup import Setup

# Somebody is waiting for the page.
MOST_SECONDS = 60


class Checkup(BaseModel):
    door: Literal["open", "shut"]


@dataclass(frozen=True)
class Verdict:
    sound: bool
    sentence: str


def run(setup: Setup) -> Verdict:
    setup, system = replace(setup, timeout=min(setup.timeout, MOST_SECONDS)), prompting.render("checkup.txt")
    prose = calls.once(Role.NARRATOR, Prompt(system, "Welcome a traveller to an inn."), setup)
    if prose.outcome != Outcome.ANSWERED:
        return Verdict(False, _fault(prose, setup, setup.model))
    asked = Prompt(system, "The door stands wide. How is the door?", prompting.schema_of(Checkup))
    shaped = calls.once(Role.REFEREE, asked, setup)
    if shaped.outcome != Outcome.ANSWERED:
        return Verdict(False, _fault(shaped, setup, setup.fast_model))
    try:
        Checkup.model_validate_json(shaped.text)
    except ValidationError:
        hint = ", so with Ollama or llama.cpp choose OpenAI's protocol" if setup.provider == "anthropic" else ""
        return Verdict(False, f"“{setup.fast_model}” does not keep to a JSON schema, as the referee must{hint}.")
    return Verdict(True, f"It works: prose took {prose.seconds:.1f} s, and a ruling {shaped.seconds:.1f} s.")


def _fault(reply: Reply, setup: Setup, model: str) -> str:
    match reply.outcome:
        case Outcome.BAD_KEY:
            return "The server did not accept the key." if setup.key else "The server wants a key."
        case Outcome.NOT_FOUND:
            bare = setup.provider == "openai" and not setup.address.rstrip("/").endswith("/v1")
            hint = ", and such an address usually ends in /v1" if bare else ""
            return f"No model called “{model}” was found at {setup.address}{hint}."
        case Outcome.UNREACHABLE:
            return f"Nothing answered at {setup.address}."
        case Outcome.TIMED_OUT:
            return f"“{model}” did not answer within {setup.timeout:g} seconds."
        case Outcome.FAILED if reply.complaint:
            return f"The server at {setup.address} refused the request: “{reply.complaint}”."
        case Outcome.FAILED:
            return f"What answered at {setup.address} does not speak this provider's protocol."
        case other:
            return f"“{model}” {other.label}."
