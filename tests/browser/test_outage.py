"""The page, when the server cannot say whether a command applied."""

import json

from playwright.sync_api import expect

from campaigns.api import problems
from tests.browser.people import settled
from tests.cast import TAPROOM


def test_words_that_met_an_outage_come_back_and_apply_once_when_sent_again(new_game, windows):
    game, failures = new_game({"ana": "wren"}, pack=TAPROOM), [problems.of_status(503).as_dict()]

    def lose_the_first_answer(socket):
        def pass_on(text):
            key = json.loads(text).get("key")
            socket.send(json.dumps({"key": key, "error": failures.pop()}) if key and failures else text)

        socket.connect_to_server().on_message(pass_on)

    page = windows.open(game.accounts["ana"])
    page.route_web_socket("**/ws/**", lose_the_first_answer)
    page.goto(game.url)
    box = settled(page).locator("#composer textarea")

    def times_said_after_enter():
        box.press("Enter")
        expect(box).to_have_value("")
        settled(page)
        return sum(entry["data"].get("words") == "Anyone there?" for entry in game.feed("ana"))

    box.fill("Anyone there?")
    box.press("Enter")
    expect(page.locator("#refusal")).to_contain_text("It is safe to try again")
    expect(box).to_have_value("Anyone there?")
    assert times_said_after_enter() == 1
    box.fill("Anyone there?")
    assert times_said_after_enter() == 2
