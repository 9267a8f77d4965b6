"""A friend on a phone, whom somebody else leads."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, settled
from tests.going_on.tables import village


def test_a_friend_on_a_phone_keeps_up_reads_each_room_from_its_start_and_steps_away(new_game):
    pack = village(features=[{"key": "beam", "room": "loft", "name": "a beam", "at": [2, 2], "description": "Sawn."}])
    pack["rooms"][2]["description"] = "Hay, and more hay behind it. " * 40
    game = new_game({"ana": "wren", "ben": "brom"}, pack=pack)
    page = game.table("ben", **PHONE)
    row = page.locator("#actions")

    game.command("ana", "go", exit="east")
    # Two quick taps on one spot would be a double tap, whose second half the page ignores.
    row.get_by_role("button", name="Go after Wren").click()
    row.get_by_role("button", name="Follow Wren").click()
    expect(page.locator("#log")).to_contain_text("You fall in with Wren.")
    settled(page)
    game.command("ana", "go", exit="east")
    expect(page.locator("#log .scene h2", has_text="Loft")).to_be_in_viewport()
    game.command("ana", "say", text="Mind the edge")
    expect(page.locator("#log")).to_contain_text("Mind the edge")
    expect(page.locator("#log .scene h2", has_text="Loft")).to_be_in_viewport()

    row.get_by_role("button", name="Examine").click()
    page.locator(":popover-open").get_by_role("button", name="beam").click()
    find = page.locator('[data-type="feature"]')
    expect(find).to_be_in_viewport()
    find.get_by_role("button", name="Retell this").click()
    expect(page.locator("#log .words").last).to_contain_text("I examined a beam. Sawn.")

    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Step away").click()
    expect(page.get_by_role("button", name="I am back")).to_be_visible()
