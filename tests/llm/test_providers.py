"""One call through each real SDK."""

import threading

import pytest

from llm import asking, calls, prompting
from llm.calls import Prompt
from llm.models import Outcome, Role
from llm.prompting import Section
from llm.referee.shapes import Reading
from tests.model_server import INPUT_TOKENS, KEY, MODEL, PROSE, Answer, ModelServer
from wayside import logs

SCHEMA = {"title": "Verdict", "type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
ASKED = Prompt("Rules.", "Scene.")
only_openai = pytest.mark.parametrize("server", ["openai"], indirect=True)


@pytest.fixture(params=["anthropic", "openai"])
def server(request, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer(request.param) as started:
        started.serve(settings)
        yield started


def test_prose_comes_without_its_thinking_and_with_its_usage(server):
    server.script(Answer(thinking="Let me see.", cached=100))

    reply = calls.once(Role.NARRATOR, ASKED)

    assert (reply.outcome, reply.text) == (Outcome.ANSWERED, PROSE)
    assert (reply.input_tokens, reply.cached_tokens, reply.output_tokens) == (INPUT_TOKENS, 100, len(PROSE.split()))


def test_the_referee_gets_the_fast_model_and_the_author_more_room(server, settings):
    settings.LLM_MODEL, settings.LLM_FAST_MODEL = "main", "fast"
    server.shaped("Verdict", {"ok": True})

    assert calls.once(Role.REFEREE, Prompt("Rules.", "Scene.", SCHEMA)).text == '{"ok": true}'
    calls.once(Role.AUTHOR, ASKED)

    referee, author = server.requests
    assert (referee["model"], author["model"]) == ("fast", "main")
    assert author["max_tokens"] > referee["max_tokens"]
    assert (referee.get("temperature"), author.get("temperature")) == (0 if server.provider == "openai" else None, None)


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (Answer(status=401), Outcome.BAD_KEY),
        (Answer(status=404), Outcome.NOT_FOUND),
        (Answer(status=500), Outcome.FAILED),
        (Answer(stop_reason="max_tokens"), Outcome.TRUNCATED),
        (Answer("", thinking="Hmm."), Outcome.FAILED),
        (Answer("x" * 10_001), Outcome.FAILED),
        (Answer(raw=b"<html>A router's login page</html>"), Outcome.FAILED),
        (Answer(raw=b"event: message_start\ndata: [1]\n\n"), Outcome.FAILED),
    ],
)
def test_each_failure_has_the_same_meaning_in_both_protocols(server, answer, outcome):
    server.script(answer)

    assert calls.once(Role.NARRATOR, ASKED).outcome == outcome
    assert len(server.bodies) == 1


def test_a_server_that_keeps_the_stream_alive_still_meets_the_deadline(server, settings):
    calls.once(Role.NARRATOR, ASKED)
    settings.LLM_TIMEOUT, server.default = 0.3, Answer(gate=threading.Event())

    assert calls.once(Role.NARRATOR, ASKED).outcome == Outcome.TIMED_OUT


def test_the_key_follows_no_redirect_and_reaches_no_log(server, caplog):
    with ModelServer() as elsewhere:
        server.script(Answer(status=307, location=elsewhere.url), Answer(status=401, error={"message": f"Bad {KEY}"}))

        moved, refused = calls.once(Role.NARRATOR, ASKED), calls.once(Role.NARRATOR, ASKED)

    assert (moved.outcome, elsewhere.bodies) == (Outcome.FAILED, [])
    assert "Bad [key]" in refused.complaint
    logged = "".join(map(logs.Text().format, caplog.records))
    assert "AuthenticationError (HTTP 401)" in logged
    assert KEY not in logged


def test_a_full_prompt_with_its_schema_and_a_correction_is_within_the_budget_as_sent(server):
    sections = [Section("place", ["An inn."], stable=True, keep=1), Section("recent", ["A line of the past."] * 2000)]

    calls.once(Role.REFEREE, asking.corrected(prompting.compose("checkup.txt", sections, Reading), "wrong " * 100))

    assert calls.budget() * 0.9 < len(server.bodies[0]) <= calls.budget()


@only_openai
def test_a_model_that_refuses_a_parameter_is_asked_without_it_from_then_on(server):
    server.script(Answer(status=400, error={"param": "max_tokens"}), Answer(status=400, error={"param": "temperature"}))

    replies = [calls.once(Role.REFEREE, ASKED) for _ in range(2)]

    assert [reply.text for reply in replies] == [PROSE, PROSE]
    assert [request["model"] for request in server.requests] == [MODEL] * 4
    assert server.requests[-1].keys() & {"temperature", "max_tokens", "max_completion_tokens"} == {
        "max_completion_tokens"
    }


@pytest.mark.parametrize("server", ["anthropic"], indirect=True)
def test_anthropic_is_asked_to_cache_the_instructions_and_the_stable_opening(server):
    calls.once(Role.NARRATOR, Prompt("Rules.", "Premise. Scene.", stable=len("Premise.")))

    blocks = [*server.requests[0]["system"], *server.requests[0]["messages"][0]["content"]]
    assert {block["text"]: "cache_control" in block for block in blocks} == {
        "Rules.": True,
        "Premise.": True,
        " Scene.": False,
    }
