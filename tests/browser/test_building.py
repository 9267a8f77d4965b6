"""A hero from the picker to their next level, on a phone."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.cast import pack


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.tap()


def question(page, id):
    return page.locator(f'[id="q-{id}"]')


def saved(page):
    page.wait_for_selector("#live:not([data-busy])")
    return page


def test_on_a_phone_a_level_3_wizard_is_built_casts_rests_and_levels_up(new_game, windows, accounts):
    veteran = {"build": {"class": "fighter", "level": 3}}
    game = new_game({"ana": None}, pack=pack(wren=veteran, ilsa=veteran), settings={"dice": "auto"})
    page = windows.open(accounts["ana"], **PHONE)
    page.goto(game.url)
    page.get_by_role("link", name="Build your own").tap()

    page.get_by_role("radio", name="Wizard").tap()
    expect(page.locator("#glance")).to_contain_text("Level 3 wizard")
    assert flaws(page, ["dark"]) == []
    press(page, "Next")
    page.get_by_role("radio", name="Sage").tap()
    page.get_by_role("radio", name="Dwarf").tap()
    press(page, "Choose for me")
    press(page, "Next")

    page.get_by_role("radio", name="Point buy").tap()
    page.wait_for_selector(".budget")
    page.get_by_label("Strength", exact=True).select_option("12")
    expect(page.locator(".budget")).to_contain_text("31 of 27")
    expect(page.locator("#scores")).to_contain_text("Point buy has 27 points")
    assert flaws(page, ["light"]) == []
    page.get_by_label("Strength", exact=True).select_option("8")
    press(page, "Choose for me")

    press(page, "Spells")
    question(page, "wizard.book").get_by_role("searchbox").fill("mage arm")
    expect(question(page, "wizard.book").get_by_role("checkbox")).to_have_count(1)
    question(page, "wizard.book").get_by_role("checkbox").tap()
    question(page, "wizard.prepared").get_by_role("checkbox", name="Mage Armor").tap()
    saved(page).reload()
    expect(question(page, "wizard.prepared").locator(".picked")).to_have_text("Mage Armor")

    press(page, "Story")
    page.get_by_label("Name", exact=True).fill("Wren")
    expect(page.get_by_text("Another hero is called Wren.")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Mira")
    page.get_by_label("Goal").fill("Find who wrote the book.")
    press(page, "Choose the rest for me")
    assert flaws(page, ["dark"]) == []
    page.get_by_role("button", name="Join the table").dblclick()
    settled(page)
    made = game.view("ana", "sheet")
    assert (made["name"], made["summary"], made["slots"]["1"]["left"]) == ("Mira", "Level 3 dwarf wizard", 4)

    page.locator('[data-tab="hero"]').tap()
    page.locator('[data-tab="powers"]').tap()
    page.get_by_role("button", name="Cast Mage Armor").tap()
    page.locator("#aim-targets").get_by_role("button", name="Yourself").tap()
    expect(page.locator("#log")).to_contain_text("Mage Armor")
    assert game.view("ana", "sheet")["ac"] == made["ac"] + 3

    settled(page).locator('[data-tab="hero"]').tap()
    page.locator('[data-tab="sheet"]').tap()
    page.locator("#sheet").get_by_role("button", name="Long rest").tap()
    expect(page.get_by_text("You finish a long rest.")).to_be_visible()
    assert [each for each in game.view("ana", "sheet")["resources"] if each["left"] < each["max"]] == []

    game.command("dee", "award_xp", amount=1800)
    page.locator("#log").get_by_role("link", name="Level up").tap()
    question(page, "wizard.feat-4").get_by_role("radio", name="Ability Score Improvement").tap()
    page.get_by_role("radiogroup", name="Constitution").get_by_label("+2").tap()
    expect(page.locator(".rises")).to_contain_text("CON")
    assert flaws(saved(page), ["light"]) == []
    press(page, "Level up")
    expect(settled(page).locator("#log")).to_contain_text("You are now a level 4 dwarf wizard")
    risen = game.view("ana", "sheet")
    assert risen["abilities"]["con"]["score"] == made["abilities"]["con"]["score"] + 2
    assert risen["hp"] == risen["hp_max"] > made["hp_max"]

    page.goto(f"{game.url}sheet/")
    expect(page.get_by_text("Find who wrote the book.")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()


def test_a_player_who_waits_for_a_waiver_can_join_as_soon_as_it_is_given(new_game, windows, accounts):
    game = new_game({"ana": None}, pack=pack())
    page, dm = windows.open(accounts["ana"], **PHONE), windows.open(accounts["dee"], **PHONE)
    page.goto(f"{game.url}builder/written/")
    for label in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"):
        page.get_by_role("spinbutton", name=label).fill("12")
    page.get_by_label("Name", exact=True).fill("Tock")
    page.get_by_label("Species").fill("Clockwork")
    page.get_by_role("button", name="Another class").tap()
    for row, name in enumerate(["Tinker", "Gunner"]):
        page.locator(f"[name=own-classes-{row}-name]").fill(name)
        page.locator(f"[name=own-classes-{row}-level]").fill("2")
    press(page, "Save and review")
    press(page, "Ask the DM")
    expect(page.get_by_role("button", name="Join the table")).to_be_disabled()

    dm.goto(f"{game.url}builder/drafts/")
    assert flaws(dm, ["dark"]) == []
    press(dm, "Allow this hero")

    press(page, "Join the table")
    assert game.view("ana", "sheet")["summary"] == "Level 4 clockwork tinker 2 / gunner 2"
