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

    desk.get_by_label("Show in the feed").select_option("Hidden rolls")
    expect(desk.locator("#log").get_by_text("The key is mine.")).to_be_hidden()
    expect(desk.locator("#log .roll-card").first).to_be_visible()


def test_a_refused_form_is_accessible_on_a_phone(new_game):
    desk = open_desk(new_game(pack=pack(wren={"overrides": {"ac": 20}})), "characters/wren/", **PHONE)
    desk.get_by_label("Add to carried").fill("Roap")
    expect(desk.get_by_label("Add to carried")).to_have_count(2)

    desk.get_by_role("button", name="Save").click()

    expect(desk.locator(".errorlist")).to_contain_text("rope")
    assert flaws(settled(desk)) == []


def test_a_quest_is_built_with_a_nested_consequence_and_an_error_stays_in_place(new_game):
    desk = open_desk(new_game(pack=pack()), "quests/add/", **PHONE)

    def add(within, name, kind):
        rows = within.get_by_role("group", name=name, exact=True).first
        rows.locator("> .adder select").select_option(kind)
        rows.locator("> .adder [data-add]").press("Enter")
        return rows.locator("> .rows > li").last

    desk.get_by_label("Name", exact=True).fill("The Toll")
    stages = desk.locator('[data-list="stages"] > .rows > li')
    for number, text in enumerate(["Pay him.", "Find the reeve."]):
        desk.get_by_role("button", name="Add stage").click()
        expect(stages.nth(number).get_by_label("Text")).to_be_focused()
        desk.keyboard.type(text)
    stages.last.get_by_role("button", name="Move stage up").click()
    choice = add(stages.first, "Then", "if")
    add(choice, "When", "alive").get_by_label("Character").select_option(label="Reeve Aldous")
    add(choice, "Then", "give_item").get_by_label("Item", exact=True).fill("roap")
    add(choice, "Else", "tell").get_by_role("button", name="Remove tell").click()
    desk.get_by_role("button", name="Save").click()

    item = stages.first.get_by_label("Item", exact=True)
    expect(item).to_be_focused()
    expect(item).to_have_value("roap")
    expect(item).to_have_accessible_description("There is no item “roap”. Did you mean “rope”?")
    assert flaws(settled(desk)) == []
    item.fill("rope")
    desk.get_by_role("button", name="Save").click()

    desk.get_by_role("link", name="The Toll").click()
    expect(stages.first.get_by_label("Text")).to_have_value("Find the reeve.")
    expect(stages.first.locator(".clause > fieldset > legend")).to_have_text(["If", "Alive", "Give item"])


def test_a_homebrew_monster_is_written_in_fields_on_a_phone(new_game):
    game = new_game(pack=pack())
    desk = open_desk(game, "homebrew/add/?kind=monster", **PHONE)
    for label, value in {"Name": "Eel", "Armour class": "12", "HP": "9"}.items():
        desk.get_by_label(label, exact=True).fill(value)
    desk.get_by_role("button", name="Add attack").click()
    bite = desk.locator('[data-list="monster.attacks"] > .rows > li')
    for label, value in {"Name": "Bite", "To hit": "4", "Damage": "1d6+2 piercing"}.items():
        bite.get_by_label(label, exact=True).fill(value)
    bite.locator("[data-once] > .adder select").select_option("weapon")
    bite.locator("[data-once] > .adder [data-add]").click()
    bite.get_by_label("Weapon", exact=True).check()
    expect(bite.locator('option[value="weapon"]')).to_be_disabled()
    desk.get_by_label("Multiattack", exact=True).fill("Bite, Bite")
    powers = desk.locator('[data-list="monster.powers"]')
    powers.locator("> .adder select").select_option("A breath or blast, with a save")
    powers.locator("> .adder [data-add]").click()
    powers.get_by_label("Name", exact=True).fill("Steam")
    assert flaws(desk, ["dark"]) == []

    desk.get_by_role("button", name="Save").click()

    expect(desk.locator("main .notice")).to_contain_text("is made")
    eel = game.accounts["dee"].call(f"campaigns/{game.id}/homebrew/eel/")["data"]
    assert (eel["multiattack"], eel["attacks"][0]["weapon"], eel["powers"][0]["name"]) == (["bite"] * 2, True, "Steam")
