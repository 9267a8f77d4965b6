"""Shortcuts, installing, and a phone's keyboard."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn, rat_fight
from tests.browser.people import PHONE, flaws, settled

STORED = """async () => {
    const caught = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return Promise.all(caught.flat().map(async (each) => [each.url, await (await caches.match(each)).text()]));
}"""
# Chromium cannot raise a keyboard. This is what Safari reports when one lies over the page.
COVER = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.fixture
def game(new_game):
    return new_game(HEROES, name="Thursdays", pack=inn())


def test_shortcuts_play_a_turn_never_fire_while_typing_and_can_be_switched_off(game):
    game.command("dee", "start_encounter", **rat_fight("wren", "brom"))
    page = game.table("ana")
    keys = page.keyboard

    keys.type("t0 jam?")
    expect(page.locator("#words")).to_have_value("0 jam?")
    expect(page.get_by_role("radio", name="Table talk")).to_be_checked()
    keys.press("Escape")
    keys.press("j")
    expect(page.get_by_label("Search what you remember")).to_be_visible()
    keys.press("m")
    expect(page.locator(".floor")).to_be_focused()
    keys.press("Alt+0")
    keys.press("?")
    keys.press("0")
    assert flaws(page, ["dark"]) == []
    page.get_by_label("Use these shortcuts").uncheck()
    page.reload()
    settled(page).keyboard.type("0t")
    expect(page.locator("#words")).not_to_be_focused()
    assert game.view("ana", "encounter")["left"]["action"]

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Keyboard shortcuts").click()
    page.get_by_label("Use these shortcuts").check()
    keys.press("Escape")
    keys.press(str(page.locator("#actions .buttons > *").all_inner_texts().index("Dodge") + 1))
    expect(page.locator("#turn")).to_contain_text("Action spent")
    keys.press("0")
    expect(page.locator("#turn")).to_contain_text("Waiting for Brom")


def test_the_site_can_be_installed_and_offline_shows_a_page_with_nothing_private(site, game):
    page = game.table("ana", service_workers="allow", **PHONE)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in page.request.get(manifest["url"]).json()["icons"]:
        assert (
            "{}x{}".format(*Image.open(io.BytesIO(page.request.get(site.url + icon["src"]).body())).size)
            == icon["sizes"]
        )

    page.reload()
    stored = dict(settled(page).evaluate(STORED))
    assert [url for url in stored if "/static/" not in url] == [f"{site.url}/offline/"]
    assert "Thursdays" not in str(stored)

    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading", name="The table is out of reach")).to_have_css("font-weight", "400")
    page.context.set_offline(False)
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_role("heading", name="Thursdays")).to_be_visible()


def test_a_keyboard_on_the_screen_leaves_the_box_and_the_story_in_view(game):
    page = game.table("ana", **PHONE)
    page.locator("#words").tap()
    page.evaluate(COVER, 400)
    page.keyboard.type("Good evening")

    box = page.locator("#composer").bounding_box()
    assert box["y"] + box["height"] <= 400
    assert page.locator("#scroller").bounding_box()["height"] > 180
    page.get_by_role("button", name="Send").tap()
    expect(page.locator("#log .speech").first).to_contain_text("Good evening")
    expect(page.locator("#words")).to_be_focused()

    page.evaluate(COVER, PHONE["viewport"]["height"])
    expect(page.locator("#tabs")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_newcomer_starts_at_the_opening_and_reaches_people_from_the_story(new_game):
    pack = inn()
    pack["rooms"][0]["description"] = "Low beams and a long bar. " * 40
    topics = [{"key": "ale", "label": "The ale", "answer": "Brown."}, {"key": "pie", "label": "Pie", "answer": "Eel."}]
    pack["characters"][2] |= {"at": [2, 1], "topics": topics}
    page = new_game(HEROES, pack=pack).table("ana", **PHONE)
    expect(page.locator("#log .scene h2")).to_be_in_viewport()
    expect(page.get_by_label("Intent")).to_be_hidden()

    page.get_by_role("button", name="Talk to…").tap()
    page.get_by_role("button", name="The ale").tap()
    expect(page.locator("#log .words", has_text="Brown.")).to_be_in_viewport()
    page.locator("#talking").get_by_role("button", name="Pie").tap()
    expect(page.locator("#log .words", has_text="Eel.")).to_be_in_viewport()

    page.locator("#words").tap()
    page.get_by_label("Intent").select_option("thank")
    page.fill("#words", "Much obliged")
    page.press("#words", "Enter")
    expect(page.locator("#log")).to_contain_text("Much obliged")
    expect(page.get_by_label("Intent")).to_have_value("")
