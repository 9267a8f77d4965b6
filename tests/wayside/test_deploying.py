import re
import secrets
import subprocess
import sys
import tomllib

import pytest
import yaml
from django.core import checks
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from tests.site import ROOT
from wayside import database, roster
from wayside.checks import secrets_in_the_open
from wayside.launcher import cli, parts, postgres
from wayside.launcher.develop import without_site_variables
from wayside.problems import Problem

PUBLIC = "https://play.example.org"


def test_the_deployment_checks_have_nothing_to_say_of_an_https_site():
    env = without_site_variables() | {"WAYSIDE_URL": PUBLIC, "WAYSIDE_SECRET_KEY": secrets.token_urlsafe(50)}
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=DEBUG"]

    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, "")
    assert "no issues (4 silenced)" in done.stdout


@pytest.mark.parametrize(("host", "risks"), [("far.example.org", 3), ("192.168.1.9", 1), ("ollama", 1)])
def test_secrets_that_would_cross_the_internet_unencrypted_are_warned_of(settings, host, risks):
    settings.LLM_BASE_URL, settings.LLM_API_KEY = f"http://{host}/v1", "key"
    settings.MAILERS = {"default": {"OPTIONS": {"host": host, "password": "pw", "use_tls": False, "use_ssl": False}}}

    assert [each.id for each in secrets_in_the_open()] == ["wayside.W001", "wayside.W002", "wayside.W003"][:risks]
    assert secrets_in_the_open in checks.registry.registry.deployment_checks


@pytest.mark.django_db
def test_a_database_that_is_ahead_of_the_code_is_not_served():
    database.require_current()
    MigrationRecorder(connection).record_applied("campaigns", "9999_from_the_future")

    with pytest.raises(Problem, match="newer Wayside"):
        database.require_current()


@pytest.mark.django_db
def test_the_pools_must_fit_the_server(settings):
    most = (roster.connection_limit() - roster.SPARE_CONNECTIONS) // settings.DATABASE_POOL_SIZE

    assert roster.shortage(most) is None
    assert "max_connections" in roster.shortage(most + 1)
    assert 2 * cli.MOST_OF_A_KIND * settings.DATABASE_POOL_SIZE + 10 < postgres.MAX_CONNECTIONS


def test_a_part_of_a_site_makes_up_no_secret_key(monkeypatch):
    monkeypatch.delenv("WAYSIDE_SECRET_KEY", raising=False)

    with pytest.raises(Problem, match="WAYSIDE_SECRET_KEY"):
        parts.require_shared()


def test_compose_publishes_only_the_proxy_has_no_default_secret_and_logs_no_statement():
    text = (ROOT / "compose.yaml").read_text()
    services = yaml.safe_load(text)["services"]

    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert set(re.findall(r"\$\{(\w+)", text)) == set(re.findall(r"\$\{(\w+):\?", text))
    assert " ".join(postgres.DISCREET) in services["postgres"]["command"]


def test_the_image_is_given_all_that_the_package_is_built_from():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    let_in = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)

    assert {*wheel["packages"], *wheel["force-include"]} <= set(let_in)
