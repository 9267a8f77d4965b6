import os
import runpy
from unittest import mock

import pytest

from tests.site import ROOT
from wayside.problems import Problem

ON = {"WAYSIDE_LLM_PROVIDER": "anthropic"}
OPENAI = {"WAYSIDE_LLM_PROVIDER": "openai"}
LOCAL = ON | {"WAYSIDE_LLM_BASE_URL": "http://127.0.0.1:9"}


def read(environment):
    """The settings that an environment gives, and what is left of it."""
    with mock.patch.dict(os.environ, environment, clear=True):
        return runpy.run_path(str(ROOT / "wayside/settings/llm.py")), dict(os.environ)


def test_a_key_lying_in_the_environment_turns_nothing_on():
    settings, _ = read({"ANTHROPIC_API_KEY": "dummy", "WAYSIDE_LLM_API_KEY": "dummy"})

    assert (settings["LLM_PROVIDER"], settings["LLM_API_KEY"]) == ("", "")


@pytest.mark.parametrize(
    ("environment", "key"), [(ON, "general"), (ON | {"WAYSIDE_LLM_API_KEY": " own\n"}, "own"), (LOCAL, "")]
)
def test_anthropics_own_key_goes_only_to_anthropic(environment, key):
    assert read(environment | {"ANTHROPIC_API_KEY": "general"})[0]["LLM_API_KEY"] == key


def test_the_sdk_finds_none_of_its_other_variables():
    strays = {"ANTHROPIC_CUSTOM_HEADERS": "X: y", "ANTHROPIC_BASE_URL": "http://127.0.0.1:1", "ANTHROPIC_LOG": "debug"}
    strays |= {"OPENAI_API_KEY": "dummy", "OPENAI_CUSTOM_HEADERS": "X: y", "OPENAI_ORG_ID": "org"}

    settings, left = read(LOCAL | strays)

    assert left == LOCAL
    assert settings["LLM_BASE_URL"] == "http://127.0.0.1:9"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROVIDER", "claude"),
        ("BASE_URL", "127.0.0.1:8080"),
        ("BASE_URL", "http://127.0.0.1:port"),
        ("BASE_URL", "http://me:secret@127.0.0.1"),
        ("BUDGET", "100"),
        ("TIMEOUT", "30s"),
        ("TIMEOUT", "0"),
        ("TIMEOUT", "nan"),
    ],
)
def test_a_wrong_value_is_named_in_one_sentence(name, value):
    with pytest.raises(Problem, match=f"^[^\n]*WAYSIDE_LLM_{name}[^\n]*$"):
        read(LOCAL | {f"WAYSIDE_LLM_{name}": value})


@pytest.mark.parametrize(
    ("environment", "need"),
    [
        (ON, "a key"),
        (LOCAL | OPENAI, "a model's name"),
        (OPENAI | {"WAYSIDE_LLM_MODEL": "any", "OPENAI_API_KEY": "dummy", "ANTHROPIC_API_KEY": "dummy"}, "a key"),
    ],
)
def test_a_provider_says_what_it_lacks(environment, need):
    with pytest.raises(Problem, match=f"needs {need}"):
        read(environment)
