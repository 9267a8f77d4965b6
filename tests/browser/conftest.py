"""One real site and one Chromium for every browser test. Each test gets campaigns and windows of its own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import CHROMIUM, CHROMIUM_ARGS, Game, Windows, make_accounts
from tests.site import Site

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def site():
    with Site() as started:
        yield started


# Playwright keeps an event loop running, which Django's database and asyncio.run refuse, so it ends with this package.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_ARGS)


@pytest.fixture(scope="package")
def accounts(site):
    return make_accounts(site)


@pytest.fixture
def windows(chromium):
    """Opens pages. The test fails if any of them logs an error, throws, or breaks the content security policy."""
    opened = Windows(chromium)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def new_game(accounts, windows):
    """`new_game(pack=..., heroes={"ana": "wren"})`: dee's campaign, with those players seated as those heroes."""

    def start(heroes=None, **campaign):
        return Game(accounts, windows, heroes or {}, campaign)

    return start
