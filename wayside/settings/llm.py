"""What the environment says of the language model. Whatever it leaves empty is the site's owner's to choose."""

import os

from llm import limits
from wayside.problems import Problem


def _given(name: str) -> str:
    return os.environ.get(f"WAYSIDE_LLM_{name}", "").strip()


def _provider() -> str:
    provider = _given("PROVIDER").lower()
    if provider not in ("", "none", "anthropic", "openai"):
        raise Problem("WAYSIDE_LLM_PROVIDER must be none, anthropic or openai.")
    if provider == "openai" and not _given("MODEL"):
        raise Problem("The openai provider needs a model's name; set WAYSIDE_LLM_MODEL.")
    return provider


def _base_url() -> str:
    url = _given("BASE_URL")
    if url and not limits.is_address(url):
        raise Problem("WAYSIDE_LLM_BASE_URL must be an address such as http://127.0.0.1:11434/v1.")
    return url


def _api_key(provider: str) -> str:
    """Anthropic's own key goes to no other address. A server at an address of its own may need none."""
    key, hosted = _given("API_KEY"), not _given("BASE_URL")
    if hosted and provider == "anthropic":
        key = key or os.environ.get("ANTHROPIC_API_KEY", "").strip()
    if hosted and not key:
        raise Problem(f"The {provider} provider needs a key; set WAYSIDE_LLM_API_KEY, or WAYSIDE_LLM_BASE_URL.")
    if not limits.is_key(key):
        raise Problem("The model's key holds a character that no key has; copy it to WAYSIDE_LLM_API_KEY again.")
    return key


def _number(name: str, unit: str, bounds: tuple[float, float]) -> float:
    try:
        number = float(_given(name) or 0)
    except ValueError:
        number = 0
    if _given(name) and not bounds[0] <= number <= bounds[1]:
        raise Problem(f"WAYSIDE_LLM_{name} must be a number of {unit}, from {bounds[0]} to {bounds[1]}.")
    return number


LLM_PROVIDER = _provider()
LLM_MODEL = _given("MODEL")
LLM_FAST_MODEL = _given("FAST_MODEL")
LLM_TIMEOUT = _number("TIMEOUT", "seconds", limits.TIMEOUT)
LLM_BUDGET = int(_number("BUDGET", "characters", limits.BUDGET))
LLM_BASE_URL, LLM_API_KEY = ("", "") if LLM_PROVIDER in ("", "none") else (_base_url(), _api_key(LLM_PROVIDER))

# The SDKs read some of these, such as extra headers, whatever their arguments. Child processes need the fallback key.
for _name in [each for each in os.environ if each.startswith(("ANTHROPIC_", "OPENAI_"))]:
    if _name != "ANTHROPIC_API_KEY":
        del os.environ[_name]
