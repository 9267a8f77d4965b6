"""Which model the site uses: what its environment says, over what its owner saved, over the defaults.

Every command asks, so what was saved is kept in memory. Each web and worker process has a thread that rereads it.
"""

import logging
import threading
import time
from dataclasses import dataclass, field

from django.conf import settings
from django.db import Error, connection

from llm.models import SiteModel

logger = logging.getLogger(__name__)

WATCH_SECONDS = 1
FIRST_READ_SECONDS = 5
# A local server may need no key, but the SDKs want something.
NO_KEY = "no-key"


@dataclass(frozen=True)
class Defaults:
    address: str = ""
    model: str = ""
    fast_model: str = ""
    timeout: float = 30
    budget: int = 16_000


DEFAULTS = {
    "none": Defaults(),
    "anthropic": Defaults("https://api.anthropic.com", "claude-sonnet-5-6", "claude-haiku-5-5"),
    "openai": Defaults("https://api.openai.com/v1"),
}


@dataclass(frozen=True)
class Setup:
    provider: str
    address: str
    key: str = field(repr=False)
    model: str
    fast_model: str
    timeout: float
    budget: int
    highest_cap: int | None

    @property
    def sent_key(self) -> str:
        return self.key or NO_KEY

    def without_key(self, text: str) -> str:
        return text.replace(self.key, "[key]") if self.key else text


_saved = SiteModel()


def current() -> Setup:
    return of(_saved)


def of(saved: SiteModel) -> Setup:
    """The provider, its address and its key come from one place, so that no key goes where it was not meant to."""
    provider, address, key = saved.provider, saved.base_url, saved.api_key
    if settings.LLM_PROVIDER:
        provider, address, key = settings.LLM_PROVIDER, settings.LLM_BASE_URL, settings.LLM_API_KEY
    usual, own = DEFAULTS[provider], saved if saved.provider in (provider, "none") else SiteModel()
    model = settings.LLM_MODEL or own.model or usual.model
    return Setup(
        provider=provider,
        address=address or usual.address,
        key=key,
        model=model,
        fast_model=settings.LLM_FAST_MODEL or own.fast_model or usual.fast_model or model,
        timeout=settings.LLM_TIMEOUT or own.timeout or usual.timeout,
        budget=settings.LLM_BUDGET or own.budget or usual.budget,
        highest_cap=saved.highest_cap,
    )


def load() -> None:
    """Read what the owner saved. A management command that calls the model does this first."""
    global _saved
    _saved = SiteModel.load()


def watch() -> None:
    """Keep this process up to date for as long as it lives. It returns once the first read has been tried."""
    tried = threading.Event()

    def keep_reading() -> None:
        while True:
            try:
                load()
            except Error as error:
                logger.debug("Could not read the model's settings, so the last ones stand: %s", error)
            finally:
                connection.close()
                tried.set()
            time.sleep(WATCH_SECONDS)

    threading.Thread(target=keep_reading, name="model-settings", daemon=True).start()
    tried.wait(FIRST_READ_SECONDS)
