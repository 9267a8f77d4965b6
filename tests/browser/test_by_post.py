"""A turn by post on a phone: the mark, the deadline in the player's own time, and standing orders."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.browser.test_casting import WIZARD
from tests.cast import pack


def test_a_player_finds_their_turn_gives_an_order_and_has_it_played(new_game, windows, accounts):
    game = new_game({"ana": "wren", "ben": "ilsa"}, pack=pack(wren=WIZARD), settings={"pace": "post"})
    party = [{"character": key, "side": "party", "initiative": 20 - n} for n, key in enumerate(["wren", "ilsa"])]
    ogre = {"monster": "ogre", "side": "foes", "at": [8, 1], "initiative": 5}
    game.command("dee", "start_encounter", participants=[*party, ogre], relations=[["party", "foes", "hostile"]])
    (clock,) = game.view("ana", "decisions")["decisions"]
    due = datetime.fromisoformat(clock["deadline"]).astimezone(ZoneInfo("Asia/Kolkata"))
    in_her_time = f"{due.hour}:{due.minute:02}"

    page = windows.open(accounts["ana"], **PHONE, timezone_id="Asia/Kolkata", locale="en-GB")
    page.goto(accounts["ana"].site_url)
    card = page.locator(".campaign", has=page.locator(f'h2 a[href$="{game.id}/"]'))
    expect(card.locator("[data-your-turn]")).to_contain_text(in_her_time)
    card.locator("h2 a").tap()
    expect(settled(page).locator("#clock")).to_contain_text(in_her_time)
    assert page.title().startswith("Your turn")

    page.tap("[data-tab=hero]")
    page.tap("#standing-orders summary")
    page.get_by_label("What to do").select_option(label="Cast Magic Missile")
    page.get_by_role("button", name="Add as first order").tap()
    expect(page.locator("#standing-orders ol li").first).to_contain_text("Cast Magic Missile")
    page.get_by_label("Remove: Dodge").tap()
    expect(page.locator("#standing-orders ol li")).to_have_count(3)
    assert flaws(page, ["light"]) == []

    page.tap("[data-tab=story]")
    page.locator("#clock").get_by_role("button", name="Play my orders").tap()
    expect(page.locator("#log")).to_contain_text("Magic Missile")
    expect(page.locator("#clock button")).to_have_count(0)
    expect(page).to_have_title(re.compile("^(?!Your turn)"))
