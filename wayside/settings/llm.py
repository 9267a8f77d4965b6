"""The language model, if the site has one (docs/narration.md)."""

import os
from urllib.parse import urlsplit

from wayside.problems import Problem

_LONGEST_TIMEOUT = 3600


def _given(name: str) -> str:
    return os.environ.get(f"WAYSIDE_LLM_{name}", "").strip()


def _provider() -> str:
    provider = _given("PROVIDER").lower() or "none"
    if provider == "openai":
        raise Problem("This version cannot use the openai provider; set WAYSIDE_LLM_PROVIDER to anthropic or none.")
    if provider not in ("none", "anthropic"):
        raise Problem("WAYSIDE_LLM_PROVIDER must be none or anthropic.")
    return provider


def _base_url() -> str:
    url = _given("BASE_URL") or "https://api.anthropic.com"
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        sound = False
    if not sound:
        raise Problem("WAYSIDE_LLM_BASE_URL must be an address such as http://127.0.0.1:8080.")
    return url


def _api_key() -> str:
    """Anthropic's own key goes to no other address. A local server may need none, but the SDK wants something."""
    fallback = "no-key" if _given("BASE_URL") else os.environ.get("ANTHROPIC_API_KEY", "").strip()
    key = _given("API_KEY") or fallback
    if not key:
        raise Problem("The anthropic provider needs a key; set WAYSIDE_LLM_API_KEY.")
    if not (key.isascii() and key.isprintable()):
        raise Problem("The model's API key holds a character that no key has; copy it again.")
    return key


def _timeout() -> float:
    try:
        seconds = float(_given("TIMEOUT") or 30)
    except ValueError:
        seconds = 0
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise Problem(f"WAYSIDE_LLM_TIMEOUT must be a number of seconds, above 0 and up to {_LONGEST_TIMEOUT}.")
    return seconds


LLM_PROVIDER = _provider()
LLM_MODEL = _given("MODEL") or "claude-sonnet-5-6"
LLM_FAST_MODEL = _given("FAST_MODEL") or "claude-haiku-5-5"
LLM_BUDGET = 16_000
LLM_BASE_URL, LLM_API_KEY, LLM_TIMEOUT = "", "", 0.0

if LLM_PROVIDER == "anthropic":
    LLM_BASE_URL, LLM_API_KEY, LLM_TIMEOUT = _base_url(), _api_key(), _timeout()
    # The SDK reads some of these, such as extra headers, whatever its arguments. The key stays for child processes.
    for _name in [each for each in os.environ if each.startswith("ANTHROPIC_") and each != "ANTHROPIC_API_KEY"]:
        del os.environ[_name]
