"""Two players and no DM, on the real launcher with a scripted model."""

import json
import threading

from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn
from tests.browser.people import PHONE, Game, flaws, make_accounts
from tests.model_server import Answer, ModelServer
from tests.site import Site

WORDS = "I slip through the north door"


def write(page, text):
    page.fill("#words", text)
    page.press("#words", "Enter")


def test_two_players_and_a_model_read_reply_retell_and_undo(windows):
    with ModelServer() as model, Site(env=model.env) as site:
        pack = inn()
        pack["characters"][-1]["at"] = [2, 1]
        game = Game(make_accounts(site), windows, HEROES, {"pack": pack, "dm": False})
        ana, ben = game.table("ana"), game.table("ben", **PHONE)
        expect(ana.locator(".thinking")).to_have_count(0)
        expect(ben.locator(".thinking")).to_have_count(0)

        # Speech gets a reply, with the speaker's bearing.
        model.shaped("Hearing", {"steps": [{"do": "answer"}]})
        model.shaped("Utterance", {"line": "Only the snug is free.", "bearing": "wipes a mug"})
        ben.get_by_role("radio", name="Say").check()
        ben.locator("#words").tap()
        ben.get_by_label("To whom").select_option(label="To Odo")
        write(ben, "Have you a room?")
        expect(ana.locator("#log .words").last).to_have_text("“Only the snug is free.”")
        expect(ana.locator("#log [data-type=bearing]")).to_contain_text("wipes a mug")

        # Free text is the box's first mode. The wait for its reading is nobody's task.
        reading = json.dumps({"steps": [{"do": "go", "what": "north"}]})
        model.shaped("Reading", Answer(reading, gate=(gate := threading.Event())))
        model.default = Answer("A candle gutters in the snug.")
        expect(ana.get_by_role("radio", name="Do")).to_be_checked()
        write(ana, WORDS)
        expect(ana.locator("#log .proposal")).to_contain_text(WORDS)
        expect(ana.locator(".thinking")).to_be_visible()
        expect(ana.locator("#decisions .decision")).to_have_count(0)
        gate.set()
        expect(ana.locator("#log .reading")).to_contain_text("Read as: leave by the way north.")
        expect(ana.locator("#where")).to_contain_text("Snug")
        passage = ana.locator("#log .narration").last
        expect(passage).to_have_text("A candle gutters in the snug.")
        expect(ben.locator("#log")).not_to_contain_text(WORDS)

        # A retelling takes the passage's place.
        expect(ben.locator(".thinking")).to_have_count(0)
        model.default = Answer("The snug smells of tallow.")
        ana.get_by_role("button", name="Game master").click()
        ana.get_by_role("button", name="Retell the last passage").click()
        ana.locator("#form-propose_retelling").get_by_role("button", name="Retell").click()
        ben.get_by_role("button", name="Agree").click()
        expect(passage).to_have_text("The snug smells of tallow.")
        expect(ana.locator("#log")).not_to_contain_text("A candle gutters")

        # It was not what she meant. He agrees, and her words are back in the box.
        ana.get_by_role("button", name="Not what I meant").click()
        expect(ben.locator("#motion")).to_contain_text("ana proposes to undo the last turn.")
        expect(ben.locator("#motion")).not_to_contain_text("tallow")
        assert flaws(ben, ["light"]) == []
        ben.get_by_role("button", name="Agree").click()
        expect(ana.locator("#where")).to_contain_text("Taproom")
        expect(ana.locator("#words")).to_have_value(WORDS)
        expect(ana.locator("#log")).not_to_contain_text("tallow")
        expect(ben.locator("#motion .decision")).to_have_count(0)
        expect(ben.locator("#log")).to_contain_text("Only the snug is free.")
        windows.close()
