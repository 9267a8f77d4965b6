from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.going_on.tables import ERRAND, village

HINTS = [
    {"key": "speak", "text": "Type below to speak."},
    {"key": "leave", "moment": "exit", "text": "Pick a way out."},
]
ROCKFALL = {"key": "rocks", "name": "a crack", "room": "barn", "exit": "east", "dc": 40, "text": "The roof falls."}


def test_a_lone_player_on_a_phone_is_taught_takes_a_companion_dies_and_goes_on_past_the_ending(new_game):
    pack = village(
        hints=HINTS,
        traps=[ROCKFALL | {"then": [{"damage": 500}]}],
        quests=[ERRAND | {"stages": [{"key": "a", "text": "Reach the loft.", "until": [{"in_room": "loft"}]}]}],
    )
    game = new_game({"ana": "wren"}, pack=pack, dm=False, settings={"dice": "auto"})
    page = game.table("ana", **PHONE)
    expect(page.get_by_text("Type below to speak.")).to_be_hidden()
    page.get_by_role("button", name="Take them along").click()
    expect(page.locator("#log")).to_contain_text("Pell joins the party")
    expect(page.get_by_text("Type below to speak.")).to_be_in_viewport()
    assert flaws(settled(page)) == []
    page.get_by_role("button", name="Got it").click()
    expect(page.locator("#hint")).to_contain_text("Pick a way out.")
    game.command("ana", "go", exit="east")
    expect(page.locator("#hint .advice")).to_have_count(0)

    game.command("ana", "go", exit="east")
    page.locator("#fallen").get_by_role("button", name="Play Pell").click()
    expect(page.locator("#fallen")).to_have_count(0)

    game.command("ana", "go", exit="east")
    page.locator("#the-end").get_by_role("button", name="Find new work").click()
    expect(page.locator("#log")).to_contain_text("ana asks around for work")
    expect(settled(page).locator("#the-end")).to_have_count(0)
