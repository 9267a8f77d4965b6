"""The whole spine at once: the real launcher, a worker calling a scripted model, and three people in Chromium."""

import json
import re
import threading
from itertools import groupby

from playwright.sync_api import expect

from tests.browser.people import PHONE, settled
from tests.browser.test_getting_in import Person
from tests.model_server import Answer, ModelServer
from tests.site import Site

WHISPER = "We know about the second ledger."


class Watched(Person):
    """Keeps every frame that the page is sent, and every address that it fetches."""

    def __init__(self, windows, name, **options):
        super().__init__(windows, name, **options)
        self.frames, self.answers = [], []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(text)))
        self.page.on("requestfinished", self._fetched)

    def _fetched(self, request):
        if request.resource_type == "fetch" and request.method == "GET":
            self.answers.append(request.response().text())

    @property
    def log(self):
        return self.page.locator("#log")


def rest(site, token, page, path):
    answer = page.request.get(f"{site.url}/api/v1/{path}", headers={"Authorization": f"Bearer {token}"})
    assert answer.ok
    return answer.json()


def whisper_to_the_innkeeper(page):
    page.get_by_role("radio", name="Whisper").check()
    page.get_by_label("To whom").select_option(label="To a floury woman with a ring of keys")
    page.fill("#words", WHISPER)
    page.press("#words", "Enter")


def fight_to_the_end(page):
    """Press whatever the table asks for: a roll, an attack on the first foe, or the end of the turn."""
    for _ in range(60):
        settled(page)
        page.wait_for_selector("#log [data-type=outcome], #decisions button, [data-your-turn]", state="attached")
        if page.locator("#log [data-type=outcome]").count():
            return
        foes = page.locator(".token.hostile:not(.dead)")
        if page.locator("#decisions button").count():
            page.locator("#decisions button").first.click()
        elif page.locator("#turn [data-your-turn]:not([data-spent])").count() and foes.count():
            foes.first.click()
            page.get_by_role("button", name="Attack:").first.click()
        else:
            page.click("#action-end_turn")


def test_a_dm_and_two_players_have_an_evening(windows):
    dee, ana, ben = Person(windows, "dee"), Watched(windows, "ana"), Watched(windows, "ben", **PHONE)
    with ModelServer() as model, Site(env=model.env) as site:
        dee.sign_up(site.owner_link, "Create my account")
        dee.page.locator("form:has(#low-water)").get_by_role("button", name="Run it").click()
        link = dee.copy_the_link_and_sit_down()
        ana.join(link)
        ben.join(link)
        campaign = f"campaigns/{re.search(r'/campaigns/(\w+)/', dee.page.url)[1]}"
        tokens = {name: site.token(name) for name in ("dee", "ben")}

        def as_dm(**command):
            headers = {"Authorization": f"Bearer {tokens['dee']}"}
            assert dee.page.request.post(f"{site.url}/api/v1/{campaign}/commands/", data=command, headers=headers).ok

        # A whisper is seen by the other player, who is never sent its words.
        whisper_to_the_innkeeper(ana.page)
        expect(ana.log).to_contain_text(WHISPER)
        expect(dee.page.locator("#log")).to_contain_text(WHISPER)
        expect(ben.log).to_contain_text("Wren whispers to a floury woman")

        # An edit at the desk reaches both tables.
        dee.page.goto(f"{site.url}/{campaign}/desk/characters/marl/")
        dee.page.get_by_label("Name", exact=True).fill("Marl Penhallow")
        dee.page.get_by_label("Seen as").fill("a woman in a green apron")
        dee.click("Save")
        expect(ana.page.locator("#people")).to_contain_text("Marl Penhallow")
        expect(ben.page.locator("#people")).to_contain_text("woman in a green apron")

        # One player's phone sleeps while the other wins a fight. The result is there before the prose is.
        ben.page.context.set_offline(True)
        expect(ben.page.locator("#connection")).to_contain_text("Reconnecting")
        model.default = Answer("Flour hangs in the air.", gate=(gate := threading.Event()))
        as_dm(type="heal", target="wren", amount=500, temporary=True)
        party = {"character": "wren", "side": "party"}
        foes = {"monster": "giant-rat", "side": "rats", "at": [3, 5]}
        as_dm(type="start_encounter", participants=[party, foes], relations=[["party", "rats", "hostile"]])
        fight_to_the_end(ana.page)
        expect(ana.log).to_contain_text("The fight is won")
        expect(ana.page.locator("#drafts")).to_contain_text("Flour")
        expect(ana.log).not_to_contain_text("Flour hangs")
        gate.set()
        expect(ana.log).to_contain_text("Flour hangs in the air.")
        expect(ana.page.locator("#drafts")).to_be_empty()

        # The sleeper catches up, with each entry once.
        ben.page.context.set_offline(False)
        expect(ben.log).to_contain_text("The fight is won")
        expect(ben.log).to_contain_text("Flour hangs in the air.")
        feed = rest(site, tokens["ben"], dee.page, f"{campaign}/feed/")
        ben.page.wait_for_selector(f"#entry-{feed['last']}", state="attached")
        shown = ben.log.locator(".entry").evaluate_all("entries => entries.map((entry) => entry.id)")
        assert shown == [f"entry-{entry['seq']}" for entry in feed["entries"]][-len(shown) :]
        pushed = [entry["seq"] for frame in ben.frames for entry in json.loads(frame).get("entries", ())]
        # On connecting, a page asks for its newest entry again, to notice a restored backup.
        assert [seq for seq, _ in groupby(pushed)] == list(range(pushed[0], feed["last"] + 1))

        views = [rest(site, tokens["ben"], dee.page, f"{campaign}/views/{name}/") for name in ("room", "people")]
        assert "ledger" not in str([ben.page.content(), ben.frames, ben.answers, feed, views, model.bodies])
        assert "ledger" in str(ana.frames)
        assert "ledger" in str(ana.answers)
        windows.close()
