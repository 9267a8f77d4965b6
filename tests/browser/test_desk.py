from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.cast import pack

HEROES = {"ana": "wren", "ben": "ilsa"}


def open_desk(game, path="", **options):
    page = game.windows.open(game.accounts["dee"], **options)
    page.goto(f"{game.url}desk/{path}")
    return settled(page)


def test_an_edit_and_its_rewind_reach_two_open_tables_without_a_reload(new_game):
    game = new_game(HEROES, pack=pack())
    tables = [game.table(name) for name in HEROES]
    for table in tables:
        table.evaluate("window.unreloaded = true")
    desk = open_desk(game, "characters/")

    desk.get_by_role("link", name="Reeve Aldous").click()
    desk.get_by_label("Seen as").fill("a man in a <b>red</b> hat")
    desk.get_by_label("Secret", exact=True).fill("He sold the toll twice.")
    desk.get_by_role("button", name="Save").dblclick()

    expect(desk.locator("main .notice")).to_have_text(["Saved Reeve Aldous."])
    edits = desk.locator('#log [data-type="edit"]')
    expect(edits).to_have_count(1)
    for table in tables:
        expect(table.locator("#people")).to_contain_text("man in a <b>red</b> hat")
        assert "toll" not in table.content()

    edits.get_by_role("button", name="Rewind to before this").click()
    desk.get_by_role("button", name="Rewind", exact=True).click()

    for table in tables:
        expect(table.locator("#people")).to_contain_text("stooped man")
        assert table.evaluate("window.unreloaded")


def test_the_live_feed_has_a_whispers_words_and_the_hidden_rolls(new_game):
    game = new_game(HEROES, pack=pack(brom={"at": [1, 2]}))
    desk = open_desk(game, "characters/reeve/", **PHONE)
    desk.get_by_label("Greeting").fill("Half a thought")
    ilsa = game.view("ben", "sheet")["id"]

    game.command("ana", "say", text="The key is mine.", volume="whisper", to=ilsa)

    expect(desk.locator("#log").get_by_text("The key is mine.")).to_be_visible()
    expect(desk.locator("#log .roll-card")).to_contain_text(["Stealth", "Perception"])
    assert not any(entry["type"] == "roll" for entry in game.feed("ana"))
    expect(desk.get_by_label("Greeting")).to_have_value("Half a thought")


def test_a_refused_form_is_accessible_on_a_phone(new_game):
    desk = open_desk(new_game(pack=pack(wren={"overrides": {"ac": 20}})), "characters/wren/", **PHONE)
    desk.get_by_label("Add to carried").fill("Roap")
    expect(desk.get_by_label("Add to carried")).to_have_count(2)

    desk.get_by_role("button", name="Save").click()

    expect(desk.locator(".errorlist")).to_contain_text("rope")
    assert flaws(settled(desk)) == []
