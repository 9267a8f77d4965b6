"""What hosts and programs rely on by name, beside the REST API."""

import os
import re
import runpy
from unittest.mock import patch

from django.core.management import BaseCommand, get_commands, load_command_class
from drf_spectacular.generators import SchemaGenerator

from campaigns.views import VIEWS
from tests.site import ROOT
from wayside.launcher import cli
from wayside.mcp import catalogue, schemas
from wayside.mcp.tools import TOOLS

PACKAGES = ("wayside", "pages", "llm", "packs", "combat", "social", "world", "characters", "campaigns", "rules")
# Nothing is promised of these.
INTERNAL = {"automation_table", "WAYSIDE_LOCAL_URL", "WAYSIDE_STATIC_ROOT"}


def openapi():
    return SchemaGenerator().get_schema(public=True)


def tools():
    """The arguments of each MCP tool. Those that are commands have theirs in the OpenAPI schema."""
    return {name: schemas.of(tool) for name, tool in TOOLS.items()} | {name: {} for name in catalogue.EVERYDAY}


def names():
    return {
        "view": sorted(VIEWS),
        "setting": sorted(_settings() - INTERNAL),
        "refusal": sorted(_refusals()),
        "manage": sorted(_manage()),
        "launcher": sorted(_launcher()),
    }


def _source(*packages):
    files = (path for name in packages for path in (ROOT / name).rglob("*.py") if path.name != "develop.py")
    return "".join(path.read_text() for path in files)


def _settings():
    """The variables that the settings ask for, and those that the launcher names."""
    asked = set()

    class Watched(dict):
        def get(self, name, default=None):
            asked.add(name)
            return super().get(name, default)

    given = {"MAIL_HOST": "h", "MAIL_FROM": "a@h", "LLM_PROVIDER": "openai", "LLM_MODEL": "m", "LLM_API_KEY": "k"}
    with patch.object(os, "environ", Watched({f"WAYSIDE_{k}": v for k, v in (given | {"SECRET_KEY": "s"}).items()})):
        for module in (ROOT / "wayside/settings").glob("[a-z]*.py"):
            runpy.run_path(str(module))
    asked |= set(re.findall(r'"(WAYSIDE_\w+)"', _source("wayside/launcher")))
    return {name for name in asked if name.startswith("WAYSIDE_") or name in ("DATABASE_URL", "REDIS_URL")}


def _refusals():
    """Those that the manual lists and the code still spells."""
    rows = re.findall(r"^\| [45]\d\d[^|]*\|([^|]*)\|", (ROOT / "docs/api.md").read_text(), re.MULTILINE)
    return set(re.findall(r"`(\w+)`", "".join(rows))) & set(re.findall(r'"(\w+)"', _source(*PACKAGES)))


def _flags(parser):
    return set(re.findall(r"(?<=[\[ ])--[\w-]+", parser.format_usage()))


def _manage():
    """Our commands, each with the flags that are not Django's."""
    for name, app in get_commands().items():
        if app in PACKAGES and name not in INTERNAL:
            command = load_command_class(app, name)
            base = next(each for each in type(command).__mro__ if each.__module__.startswith("django."))
            theirs = _flags(base().create_parser("", name)) | _flags(BaseCommand().create_parser("", name))
            yield name
            yield from (f"{name} {flag}" for flag in _flags(command.create_parser("", name)) - theirs)


def _launcher():
    return _flags(cli.parser()) | set(re.findall(r"^  ([a-z]+) ", cli.COMMANDS, re.MULTILINE))
