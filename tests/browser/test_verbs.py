from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn


def test_a_player_picks_a_verb_from_someones_menu_and_reads_the_partys_spirits(new_game):
    game = new_game(HEROES, pack=inn())
    wren = game.table("ana")
    expect(wren.get_by_text("Morale is steady")).to_be_visible()
    odo = next(each["id"] for each in game.view("ana", "room")["occupants"] if each["label"] == "Odo")
    menu = wren.locator(f"#about-{odo}")

    wren.locator(f'button[data-opens="about-{odo}"]:visible').first.click()
    menu.get_by_text("Socialise…").click()
    menu.get_by_role("button", name="Read their mood").click()

    expect(wren.locator("#log")).to_contain_text("Insight")
    expect(menu.locator("button", has_text="Read their mood")).to_have_count(0)
