"""The people in a browser test: their accounts, their windows, and the game that they share."""

import json
import shutil
import urllib.error
import urllib.request
from dataclasses import dataclass

from axe_playwright_python.base import AXE_SCRIPT

from tests.site import direct

# The shell is the same engine without the browser's own interface, and opens a profile several times faster.
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
CHROMIUM_ARGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
MAKE_ACCOUNTS = """
import json
from django.contrib.auth.models import User
from django.test import Client
from campaigns import tokens

accounts = []
for name in ("dee", "ana", "ben", "olga"):
    user, client = User.objects.create_user(name), Client()
    client.force_login(user)
    accounts.append([name, tokens.issue(user), {key: cookie.value for key, cookie in client.cookies.items()}])
print(json.dumps(accounts))
"""
# Only these leave the page, since the whole report is slow to carry.
VIOLATIONS = """async (runOnly) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...(runOnly && { runOnly }) });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}"""
# A theme changes nothing that another rule looks at.
OF_COLOUR = ["color-contrast", "link-in-text-block"]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
# What the browser logs when a test cuts the network, or asks for a page that is meant to be refused.
EXPECTED = ("ERR_INTERNET_DISCONNECTED", "responded with a status of 4")


@dataclass
class Account:
    site_url: str
    name: str
    token: str
    cookies: dict

    def call(self, path, body=None):
        """A REST call: a POST if it has a body. A refusal comes back as its problem, with a `code`."""
        request = urllib.request.Request(
            f"{self.site_url}/api/v1/{path}",
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"},
        )
        try:
            with direct.open(request, timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as refusal:
            if refusal.code >= 500:
                raise
            with refusal:
                return json.load(refusal)


def make_accounts(site):
    """By name: dee runs games, ana and ben play, and olga is an outsider."""
    made = json.loads(site.manage("shell", "-c", MAKE_ACCOUNTS).splitlines()[-1])
    return {name: Account(site.url, name, token, cookies) for name, token, cookies in made}


class Windows:
    def __init__(self, chromium):
        self.chromium = chromium
        self.contexts = []
        self.errors = []

    def open(self, account=None, **options):
        """A blank page in a browser profile of its own, signed in if there is an account."""
        usual = DESKTOP | {"reduced_motion": "reduce", "service_workers": "block"}
        context = self.chromium.new_context(**usual | options)
        self.contexts.append(context)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._logged)
        if account:
            context.add_cookies([{"name": k, "value": v, "url": account.site_url} for k, v in account.cookies.items()])
        return context.new_page()

    def _logged(self, message):
        if message.type == "error" and not any(expected in message.text for expected in EXPECTED):
            self.errors.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()


class Game:
    def __init__(self, accounts, windows, heroes, campaign):
        self.accounts, self.windows = accounts, windows
        owner = accounts["dee"]
        source = {} if "pack" in campaign else {"adventure": "low-water"}
        made = owner.call("campaigns/", {"name": "A test", "rehearsal": True} | source | campaign)
        assert "id" in made, made
        self.id = made["id"]
        self.url = f"{owner.site_url}/campaigns/{self.id}/"
        self.invite = owner.call(f"campaigns/{self.id}/invites/", {})
        for name, hero in heroes.items():
            joined = accounts[name].call(f"invites/{self.invite['code']}/accept/", {"character": hero} if hero else {})
            assert "campaign" in joined, joined

    def attempt(self, name, type, /, **fields):
        return self.accounts[name].call(f"campaigns/{self.id}/commands/", {"type": type, **fields})

    def command(self, name, type, /, **fields):
        result = self.attempt(name, type, **fields)
        assert "turn" in result, result
        return result

    def view(self, name, view):
        return self.accounts[name].call(f"campaigns/{self.id}/views/{view}/")

    def feed(self, name, after=0):
        return self.accounts[name].call(f"campaigns/{self.id}/feed/?after={after}")["entries"]

    def table(self, name, **options):
        """That person's table, connected and up to date."""
        page = self.windows.open(self.accounts[name], **options)
        page.goto(self.url)
        return settled(page)


def settled(page):
    page.wait_for_selector(".table[data-connected]:not([data-updating], [data-sending])")
    return page


def transfers(page):
    """The bytes that went over the network for each address, once the page has stopped asking for more."""
    page.wait_for_load_state("networkidle")
    timings = page.evaluate("performance.getEntries().map((each) => [each.name, each.transferSize])")
    return {address: size for address, size in timings if size}


def load_axe(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)


def flaws(page, schemes=("dark", "light")):
    """What axe objects to in either theme, and whether the page is wider than its window."""
    found = []
    load_axe(page)
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        rules = None if scheme == schemes[0] else OF_COLOUR
        found += [f"{scheme}: {violation}" for violation in page.evaluate(VIOLATIONS, rules)]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("the page scrolls sideways")
    return found
