import re
import threading
import time
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.models import Job
from llm.models import ModelCall, Outcome
from pages.models import Site as SiteRow
from tests.model_server import Answer, ModelServer
from tests.site import ROOT, Site, free_port
from wayside import roster
from wayside.doctor import address, outside, running
from wayside.doctor.findings import skew
from wayside.doctor.start import KNOWN
from wayside.problems import Problem


def said(findings):
    try:
        return "\n".join(f"{each.level} {each.text}" for each in findings)
    except Problem as problem:
        return f"FAULT {problem}"


def test_with_everything_wrong_it_says_each_thing_and_no_secret_and_makes_nothing():
    port = free_port()
    site = Site(
        first_start=True,
        env={
            "DATABASE_URL": f"postgres://me:hunter2@127.0.0.1:{port}/wayside",
            "REDIS_URL": f"redis://:hunter2/hunter3@127.0.0.1:{port}",
            "WAYSIDE_URL": "https://me:hunter2@127.0.0.1",
            "WAYSIDE_MAIL_HOST": "127.0.0.1",
            "WAYSIDE_MAIL_PASWORD": "hunter2",
            "WAYSIDE_LOG_LEVEL": "loud",
        },
    )
    done, made = site.run("manage", "doctor"), site.data.exists()
    site.close()

    assert (done.returncode, done.stderr, made) == (1, "", False)
    assert re.findall(r"^FAULT +(\w+)", done.stdout, re.MULTILINE) == [*["Settings"] * 4, "PostgreSQL", "Redis"]
    assert "Did you mean WAYSIDE_MAIL_PASSWORD?" in done.stdout
    assert "hunter" not in done.stdout


def test_every_setting_in_the_manual_is_one_that_it_knows():
    assert set(re.findall(r"WAYSIDE_[A-Z_]*[A-Z]\b", (ROOT / "docs/hosting.md").read_text())) - KNOWN == set()


def test_a_job_is_overdue_unless_it_waits_its_turn(taproom):
    def make(lane, minutes):
        due = timezone.now() + timedelta(minutes=minutes)
        return Job.objects.create(campaign=taproom.campaign, kind="any", lane=lane, due_at=due)

    make("talk", 5), make("talk", -10), make("", 5)
    assert said(running.overdue()) == "ok None is overdue."

    make("", -10)
    assert said(running.overdue()).startswith("FAULT 1 overdue, the oldest by 10\xa0minutes")


def test_a_process_with_another_key_is_named_and_a_missing_worker_is_a_fault(monkeypatch):
    serving = [roster.Serving("web", roster.key_mark(), "1@here"), roster.Serving("web", "0", "2@there")]
    monkeypatch.setattr(roster, "serving", lambda: serving)

    assert said(running.keys()).startswith("FAULT This one is not that of web 2@there;")
    assert said(running.processes("worker")).startswith("FAULT None is running")


@pytest.mark.django_db
def test_a_slow_answer_is_not_taken_for_a_wrong_clock(monkeypatch):
    assert [skew(10, theirs, 14) for theirs in (7, 12, 15)] == [-3, 0, 1]
    assert said(running.clock()).startswith("ok")

    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 60)
    assert said(running.clock()).startswith("FAULT")


def test_a_full_disk_is_a_fault(monkeypatch, tmp_path):
    monkeypatch.setattr(outside, "LEAST_FREE", 10**18)
    monkeypatch.setattr(outside, "LOW_FREE", 10**18)

    assert said(outside.disk(tmp_path)).startswith("FAULT Only")


def test_the_model_is_judged_by_its_last_call_and_called_only_when_asked(taproom, settings):
    job = Job.objects.create(campaign=taproom.campaign, kind="any")
    with ModelServer() as model:
        model.serve(settings)
        ModelCall.objects.create(campaign=taproom.campaign, job=job, outcome=Outcome.BAD_KEY)
        assert re.match("FAULT .* did not accept this site's key", said(outside.model(call=False)))
        ModelCall.objects.create(campaign=taproom.campaign, job=job, outcome=Outcome.ANSWERED)
        assert re.match("ok .* has answered since", said(outside.model(call=False)))
        assert model.bodies == []

        model.script(Answer(status=401))
        assert said(outside.model(call=True)) == "FAULT The server did not accept the key."


@pytest.mark.django_db
def test_a_failed_email_is_told_without_its_address(settings):
    settings.MAIL_FROM = "inn@example.org"
    SiteRow.objects.create(pk=1, mail_failure="SMTPRecipientsRefused: ana@example.org", mail_failed_at=timezone.now())

    assert re.fullmatch(r"FAULT The last email failed [^@]*\(SMTPRecipientsRefused\)[^@]*", said(outside.mail()))


@contextmanager
def proxy(settings, status=None, **rewritten):
    """One that passes no sockets, and either answers by itself or changes headers on the way to the site."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = None if status else Client().get(self.path, headers=dict(self.headers) | rewritten)
            self.send_response(status or answer.status_code)
            self.end_headers()
            self.wfile.write(b"It works!" if status else answer.content)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        settings.SITE_URL = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield
        server.shutdown()


@pytest.mark.parametrize(
    ("how", "verdict"),
    [
        ({}, "ok .* is this site"),
        ({"status": 200}, "FAULT .* not as a site with this secret key"),
        ({"status": 502}, "FAULT The proxy .* reaches no web process"),
        ({"Host": "localhost:8000"}, "FAULT .* arrive as http://localhost:8000"),
        ({"Host": "web"}, "FAULT .* does not know that name"),
    ],
)
def test_the_address_is_tried_as_a_player_would(settings, how, verdict):
    with proxy(settings, **how):
        assert re.match(verdict, said(address.answers()))


def test_a_proxy_that_drops_sockets_and_one_that_is_gone(settings):
    with proxy(settings, status=404):
        assert said(address.sockets()).startswith("FAULT They do not reach the site (HTTP 404)")
    assert said(address.answers()).startswith("FAULT Nothing answers")
