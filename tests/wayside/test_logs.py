"""Planted words go into every kind of error, and come out in no log."""

import io
import json
import logging
import sys
import threading
import warnings

import pytest
from django.db import DatabaseError, connection, transaction
from pydantic import TypeAdapter

from campaigns import engine, tokens
from campaigns.sweeper import SWEEPER
from campaigns.tasks import run_job
from llm import calls
from llm.calls import Prompt
from llm.models import Role
from tests.model_server import KEY, Answer, ModelServer
from wayside import logs
from wayside.problems import Problem

# Put together here, since a traceback shows the source of its lines.
PLANTED = "moon" + "flower"
ours = logging.getLogger("campaigns.somewhere")


class Log:
    def __init__(self):
        self.streams = {logs.Text: io.StringIO(), logs.Json: io.StringIO()}

    @property
    def text(self):
        return "".join(stream.getvalue() for stream in self.streams.values())

    def lines(self, **wanted):
        every = map(json.loads, self.streams[logs.Json].getvalue().splitlines())
        return [line for line in every if wanted.items() <= line.items()]


@pytest.fixture
def log(caplog):
    """Both forms of everything that any logger has to say, even those that the settings keep quiet."""
    log, root = Log(), logging.getLogger()
    for name in (None, "django", "django.request", *logs.OURS):
        caplog.set_level(logging.DEBUG, name)
    handlers = [logs.Handler(stream) for stream in log.streams.values()]
    for handler, form in zip(handlers, log.streams, strict=True):
        handler.setFormatter(form())
        root.addHandler(handler)
    yield log
    for handler in handlers:
        root.removeHandler(handler)
    assert PLANTED not in log.text


def misread(*_, **__):
    TypeAdapter(int).validate_python(PLANTED)


def test_a_command_is_logged_by_its_type_and_outcome(log, taproom):
    taproom.wren.say(PLANTED)

    (line,) = log.lines(type="say")
    assert (line["level"], line["campaign"], line["outcome"]) == ("debug", taproom.campaign.id, "done")
    assert isinstance(line["ms"], int)
    assert f"type=say campaign={taproom.campaign.id} outcome=done" in log.text


def test_a_failed_request_gives_its_route_and_traceback(log, taproom, client, monkeypatch):
    token = tokens.issue(taproom.wren.seat.user)
    client.raise_request_exception = False
    monkeypatch.setattr(engine, "_transact", misread)

    path = f"/api/v1/campaigns/{taproom.campaign.id}/commands/?q={PLANTED}"
    sent = client.post(path, {"type": "say"}, "application/json", headers={"Authorization": f"Bearer {token}"})
    client.get(f"/join/{PLANTED}/")
    client.get("/", headers={"Host": f"{PLANTED}.example"})

    (line,) = log.lines(logger="django.request", level="error")
    assert (sent.status_code, line["route"]) == (500, "api/v1/campaigns/<str:campaign_id>/commands/")
    assert "in misread" in line["traceback"]
    assert line["traceback"].endswith("ValidationError")
    assert token not in log.text


@pytest.mark.django_db
def test_a_failed_sign_in_gives_its_address_and_not_what_was_typed(log, client):
    client.post("/accounts/login/", {"login": PLANTED, "password": PLANTED})

    assert [line["address"] for line in log.lines(message="A sign-in failed.")] == ["127.0.0.1"]


@pytest.mark.django_db
def test_an_error_of_the_databases_gives_its_code_even_as_a_cause_or_in_a_group(log):
    with pytest.raises(DatabaseError, match=PLANTED) as raised, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SELECT %s::int", [PLANTED])

    ours.warning("It failed: %s", raised.value, exc_info=ExceptionGroup(PLANTED, [raised.value]))

    (line,) = log.lines(message="It failed: InvalidTextRepresentation (SQLSTATE 22P02)")
    assert "SQLSTATE 22P02" in line["traceback"]


def test_a_models_complaint_gives_its_status(log, settings):
    with ModelServer() as model:
        model.serve(settings)
        model.script(Answer(status=401, error={"message": PLANTED}))
        assert PLANTED in calls.once(Role.NARRATOR, Prompt(PLANTED, PLANTED)).complaint

    assert "AuthenticationError (HTTP 401)" in log.text
    assert KEY not in log.text


@pytest.mark.django_db
def test_a_task_that_raises_is_logged_by_celery_without_its_words(log, monkeypatch):
    def fail(job_id):
        raise KeyError(job_id)

    monkeypatch.setattr(SWEEPER, "start", fail)

    run_job.apply([PLANTED])

    (line,) = log.lines(logger="celery.app.trace", level="error")
    assert line["traceback"].endswith("KeyError")


def test_a_library_is_quoted_only_for_what_its_source_says(log):
    library = logging.getLogger("uvicorn.error")

    library.warning("Closed %d of %s after %r", 2, PLANTED, OSError(28, PLANTED, PLANTED), extra={"path": PLANTED})
    library.warning(f"Could not read {PLANTED}")

    first, second = (line["message"] for line in log.lines(logger=library.name))
    assert first == "Closed 2 of [withheld] after OSError (No space left on device)"
    assert second.startswith("[withheld] from test_logs.py:")


def test_what_a_host_can_put_right_is_said_in_full(log):
    ours.error("A chore failed: %s", Problem("The disk is full."))

    assert log.lines(message="A chore failed: The disk is full.")


def test_warnings_uncaught_errors_and_broken_lines_are_logged_like_the_rest(log, monkeypatch, capsys):
    for owner, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, hook, getattr(owner, hook))

    with warnings.catch_warnings(action="always"):
        logs.catch_strays()
        warnings.warn(PLANTED, stacklevel=1)
    (thread := threading.Thread(target=misread)).start()
    thread.join()
    (handler := logs.Handler(log.streams[logs.Text])).setFormatter(logs.Text())
    handler.handle(logging.makeLogRecord({"name": ours.name, "msg": "%d", "args": (PLANTED,)}))

    assert all(each in log.text for each in ("A UserWarning came from", "in misread", "could not be written"))
    assert PLANTED not in capsys.readouterr().err
