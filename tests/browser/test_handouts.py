from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn
from tests.browser.people import PHONE, flaws

LETTER = {"key": "letter", "name": "A letter", "text": "Come at *moonset*.", "secret": "It is forged."}


def upload(game, page, name, content, **chosen):
    page.goto(f"{game.url}desk/pictures/add/")
    page.locator("[name=upload]").set_input_files({"name": f"{name}.png", "mimeType": "image/png", "buffer": content})
    for field, value in chosen.items():
        control = page.locator(f"main [name={field}]")
        control.check() if value is True else control.select_option(value)
    with page.expect_navigation():
        page.locator("main").get_by_role("button", name="Save").click()


def test_the_dm_shows_a_face_and_a_letter_and_a_player_reports_it(new_game):
    game = new_game(HEROES, pack=inn() | {"lore": [LETTER]})
    wren, dm = game.table("ana", **PHONE), game.windows.open(game.accounts["dee"])

    face = BytesIO()
    Image.new("RGB", (32, 32), "red").save(face, "PNG")
    upload(game, dm, "Odo", face.getvalue(), character="keeper")
    game.command("dee", "say", actor="keeper", text="This came for you.", volume="shout")
    expect(wren.locator(".said .avatar img").last).to_have_js_property("naturalWidth", 32)
    expect(wren.locator(".token image")).to_have_count(1)

    dm.goto(game.url)
    dm.locator('[data-tab="lore"]').click()
    dm.locator('[data-tab="handouts"]').click()
    dm.get_by_role("button", name="A letter").click()
    expect(dm.locator("#handout")).to_contain_text("It is forged.")
    dm.get_by_role("button", name="Hand out").click()

    letter = wren.locator(".entry.handout")
    expect(letter.locator("em")).to_have_text("moonset")
    letter.tap()
    letter.get_by_role("button", name="That was wrong").tap()
    wren.locator("#report textarea").fill("I cannot read.")
    assert flaws(wren, ["dark"]) == []
    wren.locator("#report").get_by_role("button", name="Report").tap()
    expect(wren.locator("#log")).to_contain_text("Your report is filed")

    wren.locator('[data-tab="lore"]').tap()
    wren.locator("#recall").fill("moonset")
    wren.locator("#found").get_by_role("button", name="Open").tap()
    expect(wren.locator("#handout-page")).to_have_text("A letter Come at moonset.")

    dm.get_by_role("link", name="Open the report").click()
    expect(dm.locator("main")).to_contain_text("I cannot read.")
