"""A friend on a phone, whom somebody else leads."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, settled
from tests.going_on.tables import ERRAND, village


def test_a_friend_on_a_phone_keeps_up_reads_each_room_from_its_start_and_steps_away(new_game):
    beam = {"key": "beam", "room": "loft", "name": "a beam", "at": [2, 2], "description": "Sawn. " * 150}
    stages = [{"key": "a", "text": "Climb.", "until": [{"in_room": "loft"}]}, {"key": "b", "text": "Sweep."}]
    pack = village(features=[beam], quests=[ERRAND | {"stages": stages}])
    pack["rooms"][2]["description"] = "Hay, and more hay behind it. " * 40
    game = new_game({"ana": "wren", "ben": "brom"}, pack=pack)
    page = game.table("ben", **PHONE)
    row = page.locator("#actions")

    game.command("ana", "go", exit="east")
    # Two quick taps on one spot would be a double tap, whose second half the page ignores.
    row.get_by_role("button", name="Go after Wren").click()
    row.get_by_role("button", name="Follow Wren").click()
    expect(page.locator("#log")).to_contain_text("You fall in with Wren.")
    # The story comes ahead of the panels, and must not wait for them to find its place.
    settled(page).route(re.compile(r"stale=\w"), lambda _: None)
    game.command("ana", "go", exit="east")
    expect(page.locator("#log .scene h2", has_text="Loft")).to_be_in_viewport()
    page.unroute_all()
    game.command("ana", "say", text="Mind the edge")
    expect(page.locator("#log")).to_contain_text("Mind the edge")
    expect(page.locator("#log .scene h2", has_text="Loft")).to_be_in_viewport()

    # Someone who has scrolled back and then acts is shown what came of it, from its first line.
    page.reload()
    settled(page).locator("#log .entry").first.scroll_into_view_if_needed()
    row.get_by_role("button", name="Examine").click()
    page.locator(":popover-open").get_by_role("button", name="beam").click()
    find = page.locator('[data-type="feature"]')
    expect(find.get_by_role("button", name="Retell this")).to_be_in_viewport()
    find.get_by_role("button", name="Retell this").click()
    expect(page.locator("#log .words").last).to_contain_text("I examined a beam. Sawn.")

    page.get_by_role("button", name="Journal").click()
    expect(page.locator("#quests li:visible")).to_have_text(["Sweep."])

    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Step away").click()
    expect(page.get_by_role("button", name="I am back")).to_be_visible()
