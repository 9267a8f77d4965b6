from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn
from tests.browser.people import PHONE, flaws, settled


def test_a_pause_an_absence_and_a_change_of_seats_reach_open_pages(new_game):
    game = new_game(pack=inn(), heroes=HEROES)
    ana, dee = game.table("ana", **PHONE), game.table("dee")

    ana.get_by_role("button", name="Pause the game").click()
    expect(dee.locator("#game-paused")).to_contain_text("Nobody is told who asked")
    dee.get_by_role("button", name="I am ready").click()
    expect(ana.get_by_role("button", name="I need longer")).to_be_visible()
    expect(ana.locator("#game-paused time")).to_be_visible()
    assert flaws(ana, ["light"]) == []
    game.command("ben", "resume")
    ana.get_by_role("button", name="I am ready").click()
    expect(dee.locator("#game-paused")).to_be_hidden()

    def change(name, button):
        row = dee.locator(".seats > li", has_text=f"{name}’s seat")
        row.locator("summary").click()
        form = row.locator("form", has=dee.get_by_role("button", name=button))
        for box in form.get_by_role("checkbox").all():
            box.check()
        form.get_by_role("button").click()

    dee.goto(f"{game.url}group/")
    change("ana", "Mark as away")
    ana.get_by_role("button", name="I am back").click()
    expect(settled(ana).locator("#log")).to_contain_text("Previously")

    change("ana", "Make them the DM")
    expect(ana.locator("#mode-narrate")).to_be_attached()
    change("ana", "Remove them")
    expect(ana.locator(".table")).to_have_count(0)
