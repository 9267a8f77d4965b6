"""A real site and a Chromium, for the scripts that look at the table."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.browser.people import CHROMIUM, CHROMIUM_ARGS, Game, Windows, make_accounts
from tests.site import Site


@contextmanager
def games():
    """Yields the site, and a function that starts Low Water with these players as these heroes."""
    with Site() as site, sync_playwright() as playwright:
        windows = Windows(playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_ARGS))
        accounts = make_accounts(site)
        yield site, lambda heroes, **campaign: Game(accounts, windows, heroes, campaign)
        assert windows.errors == []
