from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn
from tests.browser.people import flaws, settled


def test_a_player_finds_their_companion_in_the_party_and_plays_them(new_game):
    companions = [{"key": "odo", "character": "keeper", "hero": "wren", "played_by": "player"}]
    game = new_game(HEROES, pack=inn() | {"companions": companions})
    wren, brom = game.table("ana"), game.table("ben")
    expect(brom.locator("[id^=companion-]")).to_contain_text("With Wren")
    expect(brom.get_by_role("button", name="Play Odo")).to_have_count(0)
    assert flaws(settled(wren)) == []

    wren.get_by_role("button", name="Play Odo").click()

    expect(wren.locator("#open-cast")).to_contain_text("As Odo")
    wren.fill("#words", "Right behind you")
    wren.press("#words", "Enter")
    expect(wren.locator("#log .speech")).to_contain_text("Odo")
