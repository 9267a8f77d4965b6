"""From a site's first start to two friends talking, with every click counted."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import CHROMIUM, CHROMIUM_ARGS
from tests.browser.people import PHONE, Windows, settled
from tests.site import Site, free_port, reverse_proxy

PASSWORD = "a lantern in the rain"
HOST_NAME = "table.wayside.test"


class Person:
    """Someone at a browser of their own. The page itself reports each press, so none goes uncounted."""

    def __init__(self, windows, name, **options):
        self.name, self.presses, self.sockets = name, [], []
        self.page = windows.open(**options)
        self.page.on("websocket", lambda socket: self.sockets.append(socket.url))
        self.page.expose_function("pressed", lambda what: self.presses.append(what))
        self.page.add_init_script("addEventListener('pointerdown', (event) => pressed(event.target.textContent), true)")

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.click()

    def sign_up(self, link, button):
        self.page.goto(link)
        expect(self.page.get_by_label("Name")).to_be_focused()
        self.page.keyboard.type(self.name)
        self.page.keyboard.press("Tab")
        self.page.keyboard.type(PASSWORD)
        self.click(button)

    def take_a_hero(self):
        expect(self.page.get_by_role("heading", name="Who will you be?")).to_be_visible()
        self.click("Play ")

    def join(self, link):
        self.sign_up(link, "Join")
        self.take_a_hero()
        settled(self.page)

    def copy_the_link_and_sit_down(self):
        """Returns what really is on the clipboard."""
        self.click("Copy link")
        expect(self.page.get_by_text("Copied.")).to_be_visible()
        self.click("Go to the table", "link")
        box = settled(self.page).locator("#words")
        box.press("ControlOrMeta+v")
        link = box.input_value()
        box.clear()
        return link

    def say(self, words, heard_by):
        self.page.locator("#words").fill(words)
        self.page.locator("#words").press("Enter")
        for other in heard_by:
            expect(other.page.locator("#log")).to_contain_text(words)


@pytest.fixture
def windows_by_name(chromium):
    """Windows of a browser for which HOST_NAME is this machine."""
    rules = [f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1", "--no-proxy-server"]
    browser = chromium.browser_type.launch(executable_path=CHROMIUM, args=[*CHROMIUM_ARGS, *rules])
    yield (opened := Windows(browser))
    browser.close()
    assert opened.errors == []


def test_from_the_first_start_a_dm_has_two_friends_talking(windows):
    dee, ana, ben = Person(windows, "dee"), Person(windows, "ana"), Person(windows, "ben", **PHONE)
    with Site() as site:
        dee.sign_up(site.owner_link, "Create my account")
        dee.click("Run it")
        expect(dee.page.get_by_text(f"./run --host 0.0.0.0 --port {site.port}")).to_be_visible()
        link = dee.copy_the_link_and_sit_down()
        ana.join(link)
        ben.join(link)

        ana.say("Is this seat taken?", heard_by=[ben, dee])
        ben.say("It is now.", heard_by=[ana, dee])

        assert [len(person.presses) for person in (dee, ana, ben)] == [4, 2, 2]
        assert site.manage("owner_link") == ""
        windows.close()


def test_behind_a_proxy_under_another_name_a_host_who_plays_talks_with_a_friend(windows_by_name):
    dee, ana = Person(windows_by_name, "dee"), Person(windows_by_name, "ana", **PHONE)
    address = f"{HOST_NAME}:{(port := free_port())}"
    with Site(env={"WAYSIDE_URL": f"http://{address}"}) as site, reverse_proxy(site.port, port):
        dee.sign_up(site.owner_link, "Create my account")
        dee.click("Play in it")
        dee.take_a_hero()
        expect(dee.page.get_by_label("QR code")).to_be_visible()
        expect(dee.page.get_by_text("this machine only")).to_have_count(0)
        assert dee.page.evaluate("navigator.clipboard") is None
        link = dee.copy_the_link_and_sit_down()
        assert link.startswith(f"http://{address}/join/")
        ana.join(link)

        ana.say("Is this seat taken?", heard_by=[dee])
        dee.say("It is now.", heard_by=[ana])

        assert [len(person.presses) for person in (dee, ana)] == [5, 2]
        assert {url.partition("/ws/")[0] for url in dee.sockets + ana.sockets} == {f"ws://{address}"}
        windows_by_name.close()


def test_a_double_click_sends_a_form_once(accounts, windows):
    page, sent = windows.open(accounts["olga"]), []
    page.goto(accounts["olga"].site_url)
    page.on("request", lambda request: sent.append(request.method))

    page.get_by_role("button", name="Run it").first.dblclick()

    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
    assert sent.count("POST") == 1
