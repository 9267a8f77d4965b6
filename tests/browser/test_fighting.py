"""Fights at the table: pauses that outlive a reload or a silent player, and what is two presses away."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.browser.test_casting import SCORES, WIZARD, wounds
from tests.cast import pack

AT_ODDS = [["party", "foes", "hostile"]]


def asked(page):
    return page.locator("#decisions .mine")


def test_two_players_fight_through_a_reaction_a_reload_and_a_forced_save(new_game):
    cast = pack(wren=WIZARD, ilsa={"at": [3, 1]})
    game = new_game({"ana": "wren", "ben": "ilsa"}, pack=cast, settings={"dice": "click"})
    party = [{"character": key, "side": "party", "initiative": 20 - n} for n, key in enumerate(["wren", "ilsa"])]
    ogres = [{"monster": "ogre", "side": "foes", "controller": "dm", "at": [2, n], "initiative": 5 - n} for n in (1, 2)]
    game.command("dee", "start_encounter", participants=party + ogres, relations=AT_ODDS)
    wren, ilsa, first, second = (each["id"] for each in game.view("dee", "encounter")["combatants"])
    desk, phone = game.table("ana"), game.table("ben", **PHONE)

    game.command("dee", "load_dice", faces=[15, 2, 15, 4])
    desk.click(f"#token-{first}")
    desk.get_by_role("button", name="Attack: Dagger").click()
    expect(desk.locator("#turn")).to_contain_text("Action spent")
    desk.click("#action-end_turn")
    expect(phone.locator("#turn")).to_contain_text("Your turn")
    phone.tap(f"#token-{second}")
    expect(phone.locator("#action-end_turn.primary")).to_be_visible()
    assert wounds(game, first, second) == [2 + 2, 4 + 3]
    phone.tap("#action-end_turn")

    expect(phone.locator("#turn")).to_contain_text("Pick a foe to plan ahead")
    phone.tap(f"#token-{first}")
    phone.get_by_role("button", name="Queue: Longsword").tap()
    expect(phone.locator("#queued")).to_contain_text("Attack")
    assert flaws(phone, ["light"]) == []

    # 8 + 6 hits a wizard of AC 12, and misses her Shield.
    game.command("dee", "load_dice", faces=[8, 1])
    game.command("dee", "attack", actor=first, target=wren)
    expect(asked(desk)).to_contain_text("Shield")
    expect(phone.locator("#decisions")).to_contain_text("Wren")
    question = asked(desk).get_attribute("id")
    desk.reload()
    expect(asked(settled(desk))).to_have_id(question)
    asked(desk).get_by_role("button", name="Shield").first.click()
    expect(asked(desk)).to_have_count(0)
    assert (wounds(game, wren), game.view("ana", "sheet")["slots"]["1"]["left"]) == ([0], 3)

    game.command("dee", "end_turn", actor=first)
    game.command("dee", "shove", actor=second, target=ilsa)
    expect(asked(phone)).to_contain_text("Strength")
    asked(phone).get_by_role("button").first.tap()
    expect(desk.locator(f"#hero-{ilsa}")).to_contain_text("Prone")

    game.command("dee", "end_turn", actor=second)
    desk.click("#action-end_turn")
    expect(asked(phone)).to_contain_text("Go ahead")
    expect(asked(phone).locator("time")).to_have_count(0)
    game.command("dee", "load_dice", faces=[15, 15, 1])
    phone.get_by_role("button", name="Do it").tap()
    expect(phone.locator("#turn")).to_contain_text("Action spent")
    assert wounds(game, first) == [4 + 1 + 3]


def test_a_fireball_asks_three_players_at_once_and_goes_on_without_the_silent_one(new_game):
    build = {"class": "wizard", "level": 5, "abilities": SCORES, "spells": ["fireball"]}
    cast = pack([{"key": "vex", "name": "Vex", "at": [11, 6], "build": build}], reeve={"at": [10, 0]})
    heroes = {"ana": "wren", "ben": "brom", "olga": "ilsa"}
    game = new_game(heroes, pack=cast, settings={"dice": "click", "decision_seconds": 7})
    party = [{"character": key, "side": "party", "initiative": 10 - n} for n, key in enumerate(heroes.values())]
    vex = {"character": "vex", "side": "foes", "controller": "dm", "initiative": 20}
    game.command("dee", "start_encounter", participants=[vex, *party], relations=AT_ODDS)
    ana, ben, olga = pages = [game.table(name) for name in heroes]

    # Whichever is rolled first, every save fails and the eight dice of fire come to 8.
    game.command("dee", "load_dice", faces=[1] * 11)
    game.command("dee", "cast", actor="vex", spell="fireball", at=[1, 2])
    for page in pages:
        expect(asked(page)).to_contain_text("Dexterity")
    for page in (ana, ben):
        asked(page).get_by_role("button").first.click()
    expect(ana.locator("#decisions")).to_have_text(re.compile(r"^\s*Waiting for Ilsa[^W]*$"))

    expect(asked(olga)).to_have_count(0)
    expect(ana.locator("#party .health b")).to_have_text(["4", "4", "4"])
    game.command("dee", "end_turn", actor="vex")
    expect(ana.locator("#turn")).to_contain_text("Your turn")
