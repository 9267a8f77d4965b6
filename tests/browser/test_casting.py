"""Spells, features and rests at the table, by pointer, finger and keyboard."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.cast import pack

SCORES = {"str": 8, "dex": 14, "con": 14, "int": 16, "wis": 12, "cha": 10}
SPELLS = ["fire-bolt", "burning-hands", "magic-missile", "mage-armor", "shield", "web", "detect-magic"]
WIZARD = {"build": {"class": "wizard", "level": 3, "abilities": SCORES, "spells": SPELLS}, "equipped": ["dagger"]}


def start(new_game, *cells):
    """Wren's turn, against a sturdy foe on each cell."""
    game = new_game(
        {"ana": "wren"},
        pack=pack(wren=WIZARD | {"items": ["potion-of-healing", "quarterstaff"]}),
        settings={"dice": "auto"},
    )
    foes = [{"monster": "ogre", "side": "foes", "initiative": 1, "at": at, "controller": "dm"} for at in cells]
    party = [{"character": "wren", "side": "party", "initiative": 20}]
    game.command("dee", "start_encounter", participants=party + foes, relations=[["party", "foes", "hostile"]])
    return game, [each["id"] for each in game.view("dee", "encounter")["combatants"][1:]]


def wounds(game, *foes):
    sheets = [game.accounts["dee"].call(f"campaigns/{game.id}/views/sheet/?as={foe}") for foe in foes]
    return [each["hp_max"] - each["hp"] for each in sheets]


def next_round(game, page, foes):
    settled(page).locator("#action-end_turn").click()
    expect(page.locator("#turn")).to_contain_text("Waiting")
    for _ in foes:
        game.command("dee", "end_turn", actor=game.view("dee", "encounter")["active"])
    expect(page.locator("#turn")).to_contain_text("Action · bonus")


def test_on_a_phone_a_wizard_casts_at_a_foe_aims_an_area_and_rests(new_game):
    game, foes = start(new_game, [1, 3], [6, 5])
    page = game.table("ana", **PHONE)
    near = page.locator(f"#token-{foes[0]}")

    game.command("dee", "load_dice", faces=[15, 7])
    near.tap()
    expect(page.locator("#turn")).to_contain_text("Action spent")
    assert wounds(game, *foes) == [7, 0]
    expect(page.locator('#log [data-type="power"] a')).to_have_attribute(
        "href", f"/campaigns/{game.id}/compendium/spell/fire-bolt/"
    )

    next_round(game, page, foes)
    game.command("dee", "load_dice", faces=[1] * 9)
    page.locator("#action-cast").tap()
    page.locator("#form-cast").get_by_role("button", name="Burning Hands").tap()
    page.get_by_role("button", name="Level 2 · 2 left").tap()
    near.tap()
    expect(page.locator("#aim-hint")).to_contain_text("Ogre")
    expect(page.locator(".floor .aimed")).to_be_visible()
    assert wounds(game, *foes) == [7, 0]
    assert flaws(page) == []
    near.tap()
    expect(page.locator("#aiming")).to_have_count(0)
    assert wounds(game, *foes) == [7 + 4, 0]
    assert game.view("ana", "sheet")["slots"]["2"]["left"] == 1

    for target, amount in [("wren", 5), *((foe, 99) for foe in foes)]:
        game.command("dee", "damage", target=target, parts=[{"amount": amount, "type": "cold"}])
    page.locator('[data-tab="hero"]').tap()
    page.locator('[data-tab="powers"]').tap()
    expect(page.locator("#powers-level-2").get_by_role("img", name="1 of 2 left")).to_be_visible()
    assert flaws(page) == []
    page.locator('[data-tab="sheet"]').tap()
    page.locator("#sheet-tiles .worked").first.tap()
    expect(page.locator(".working:visible")).to_contain_text("+2 Dexterity")
    assert flaws(page) == []
    page.locator("#sheet").get_by_role("button", name="Long rest").tap()
    expect(page.get_by_text("You finish a long rest.")).to_be_visible()
    sheet = game.view("ana", "sheet")
    assert (sheet["hp"], sheet["slots"]["2"]["left"]) == (sheet["hp_max"], 2)

    page.locator("#action-prepare").tap()
    form = page.locator("#form-prepare")
    form.get_by_label("Burning Hands").uncheck()
    form.locator("label:not(:has(:checked))", has_not_text="Burning Hands").first.tap()
    form.get_by_role("button", name="Prepare these").tap()
    expect(page.locator("#log")).to_contain_text("Wren prepares")
    expect(page.locator("#power-cast-burning-hands")).to_have_count(0)


def test_by_keyboard_darts_are_shared_out_and_a_web_stays_on_the_map(new_game):
    game, foes = start(new_game, [7, 5], [8, 5])
    page = game.table("ana")
    page.locator('[data-tab="powers"]').click()

    game.command("dee", "load_dice", faces=[1, 1, 1])
    page.get_by_role("button", name="Cast Magic Missile").press("Enter")
    expect(page.locator(f"#aim-at-{foes[0]}")).to_be_focused()
    for key in ("Enter", "Tab", "Enter"):
        settled(page).keyboard.press(key)
    settled(page).locator("#release").press("Enter")
    expect(page.locator("#powers-blocked")).to_contain_text("You have used your action")
    assert wounds(game, *foes) == [4, 2]

    next_round(game, page, foes)
    page.get_by_role("button", name="Cast Web").press("Enter")
    expect(page.locator("#aiming")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#aiming")).to_have_count(0)
    page.get_by_role("button", name="Cast Web").press("Enter")
    expect(page.locator("#aiming")).to_be_focused()
    page.locator(".floor").focus()
    for key in ["ArrowRight"] * 6 + ["ArrowDown"] * 4:
        page.keyboard.press(key)
    expect(page.locator(".token[data-marked]")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page.locator("#zones")).to_contain_text("Web: 16 squares of difficult ground")
    expect(page.locator(".floor .zone")).to_be_visible()

    page.get_by_role("group", name="When to use Shield").get_by_role("button", name="Always").click()
    expect(page.locator("#power-cast-shield [aria-pressed=true]")).to_have_text("Always")
    page.locator('[data-tab="pack"]').click()
    page.get_by_role("button", name="Equip: Quarterstaff").click()
    page.locator('[data-tab="hero"]').click()
    page.locator('[data-tab="sheet"]').click()
    expect(page.locator("#sheet-attacks")).to_contain_text("Quarterstaff")
    expect(page.locator("#sheet-effects")).to_contain_text("Concentrating on Web")
    page.locator("#sheet-skills summary").click()
    page.locator("#sheet-skills").get_by_role("button", name="Stealth").click()
    expect(page.locator(".roll-card").last).to_contain_text("Stealth")
    assert flaws(page) == []
