"""A DM keeps up with a player who will not stay on the map or within the rules."""

from playwright.sync_api import expect

from tests.browser.inn import inn, rat_fight
from tests.browser.people import PHONE, flaws, settled

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', (event) => (clicks += event.isTrusted), true)"
FIRST_SQUARE = "() => (({ x, y }) => [x, y])(new DOMPoint(20, 20).matrixTransform(grid.getScreenCTM()))"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).filter(visible=True).click()


def test_a_player_who_leaves_the_map_is_in_a_new_scene_in_under_ten_clicks_and_is_allowed_a_stunt(new_game):
    game = new_game({"ana": "wren"}, pack=inn(), settings={"dice": "auto"})
    dm, ana = game.table("dee"), game.table("ana", **PHONE)
    game.command("ana", "do", text="I climb out of the window and walk to the river")
    expect(dm.locator("#decisions")).to_contain_text("walk to the river")

    dm.evaluate(COUNT_CLICKS)
    press(dm, "It works")
    press(dm, "DM tools")
    press(dm, "New scene")
    dm.keyboard.type("Ferry Landing")
    dm.get_by_label("Someone who is there").click()
    dm.keyboard.type("Marta")
    press(dm, "New scene")

    expect(ana.locator("#where")).to_contain_text("Ferry Landing")
    expect(ana.locator(".token[data-label=Marta]")).to_have_count(1)
    expect(dm.locator("#where")).to_contain_text("Ferry Landing")
    assert dm.evaluate("clicks") == 5

    # The DM puts her in a corner, from which a second dash is more than the rules allow.
    dm.click(".token[data-label=Wren]")
    press(dm, "Place on the map")
    dm.mouse.click(*dm.evaluate(FIRST_SQUARE))
    expect(ana.locator(".token.you")).to_have_attribute("data-at", "0,0")
    game.command("dee", "start_encounter", **rat_fight("wren", at=(6, 6), monster="ogre"))
    game.command("ana", "move", to=[0, 6])
    ana.get_by_role("button", name="Map", exact=True).tap()
    settled(ana).touchscreen.tap(*ana.evaluate(FIRST_SQUARE))
    expect(ana.locator("#refusal")).to_contain_text("you have 0 ft left")
    press(ana, "Ask the DM")
    expect(dm.locator("#decisions")).to_contain_text("Wren asks you to allow this")
    press(dm, "Allow it")
    expect(ana.locator(".token.you")).to_have_attribute("data-at", "0,0")
    expect(dm.locator("#log [data-type=override]")).to_contain_text("waived: out of reach")

    # A stunt in her own words gets one card.
    game.command("ana", "do", text="I swing the boom at the ogre")
    game.command("dee", "load_dice", faces=[18])
    press(dm, "Check or effects…")
    card = dm.locator("#ruling-card")
    card.get_by_label("What happens").fill("The boom creaks round.")
    card.locator("[data-field=of] select").select_option("athletics")
    press(dm, "Add an effect")
    card.locator("[data-field=effect] select").select_option("condition")
    card.locator("[data-field=whom] select").select_option(label="Ogre")
    assert flaws(dm, ["light"]) == []
    press(dm, "Rule")
    expect(ana.locator("#log")).to_contain_text("The boom creaks round.")
    expect(ana.locator("#log")).to_contain_text("prone")

    # The DM changes the die, and the ogre stays on its feet.
    dm.locator("#log .roll").last.get_by_role("button", name="Adjust").click()
    dm.get_by_label("New face").fill("2")
    dm.keyboard.press("Enter")
    expect(ana.locator("#log .roll .outcome").last).to_have_text("failure")
    expect(ana.locator("#log")).not_to_contain_text("prone")


def test_the_game_is_run_from_the_desk_beside_the_feed(new_game):
    pack = inn()
    pack["rooms"][0]["exits"][0]["state"] = "locked"
    game = new_game({"ana": "wren"}, pack=pack, settings={"dice": "auto"})
    desk = game.windows.open(game.accounts["dee"])
    desk.goto(f"{game.url}desk/")
    press(settled(desk), "Run the game")

    expect(desk.get_by_role("radio", name="Narrate")).to_be_checked()
    desk.fill("#words", "Rain drums on the roof.")
    desk.press("#words", "Enter")
    press(desk, "DM tools")
    desk.keyboard.type("whis\n")
    desk.locator("#fields-whisper [data-field=text] input").fill("You know that knock.")
    desk.keyboard.press("Enter")
    expect(desk.locator("#log [data-type=whisper]")).to_be_visible()
    assert [each["text"] for each in game.feed("ana")][-2:] == [
        "Rain drums on the roof.",
        "For Wren alone: You know that knock.",
    ]

    press(desk, "DM tools")
    press(desk, "Call a break")
    expect(desk.locator("#game-paused")).to_be_visible()
    assert game.attempt("ana", "move", to=[3, 3])["code"] == "paused"
    assert flaws(desk, ["light"]) == []
    press(desk, "Resume")

    # The DM's own refusal has the button at once.
    press(desk, "Act as…")
    press(desk, "Wren")
    expect(desk.get_by_role("radio", name="Say")).to_be_checked()
    press(desk, "As Wren")
    press(desk, "Offer what the rules forbid")
    desk.click("#action-go")
    desk.locator("#form-go .item").click()
    expect(desk.locator("#refusal")).to_contain_text("It is locked.")
    press(desk, "Allow it")
    expect(desk.locator("#log .scene").last).to_contain_text("Snug")
