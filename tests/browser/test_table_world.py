"""Place matters: each player's screen holds what their own hero perceives, and no more."""

from playwright.sync_api import expect

from tests.browser.inn import hero
from tests.browser.people import PHONE, flaws, settled

PLAYERS = {"ana": "wren", "ben": "brom", "olga": "ilsa"}
RUMOUR = "The miller waters the flour."


def cellar_inn(**more):
    down = {"direction": "north", "to": "cellar", "at": [3, 0], "arrive": [3, 5], "state": "closed"}
    locket = {"name": "Silver locket", "at": [1, 4], "hidden": True, "dc": 18}
    plan = ["........", "........", "......o.", "........", "..::..~~", "......~~"]
    return {
        "format": 1,
        "title": "The Inn",
        "rooms": [
            {"key": "taproom", "name": "Taproom", "map": plan, "exits": [down], "items": [locket]},
            {
                "key": "cellar",
                "name": "Cellar",
                "size": [12, 6],
                "atmospherics": ["DARKNESS"],
                "items": [{"name": "Dusty bottle", "at": [1, 1]}],
            },
        ],
        "characters": [
            hero("wren", [3, 1]) | {"gp": 3},
            hero("brom", [6, 1]),
            hero("ilsa", [3, 3]) | {"room": "cellar", "items": [{"slug": "torch", "count": 2}]},
            {
                "key": "odo",
                "name": "Odo",
                "monster": "commoner",
                "tier": "merchant",
                "at": [2, 1],
                "gp": 5,
                "items": [{"slug": "rope", "count": 2}, "spyglass"],
            },
        ],
        **more,
    }


def say(page, volume, words):
    page.get_by_role("radio", name=volume).check()
    page.fill("#words", words)
    page.press("#words", "Enter")


def test_three_players_in_two_rooms_each_see_what_their_hero_perceives(new_game):
    game = new_game(PLAYERS, pack=cellar_inn())
    wren, brom, ilsa = (game.table(name) for name in PLAYERS)
    expect(wren.locator("#around h2")).to_have_text("Taproom")
    expect(ilsa.locator("#around h2")).to_have_text("Cellar")
    expect(wren.locator(".hero.away .name")).to_have_text(["Ilsa"])
    expect(ilsa.locator(".hero.away .name")).to_have_text(["Wren", "Brom"])

    # A whisper is words to its speaker, a gesture across the room, and nothing next door.
    wren.get_by_label("To whom").select_option(label="To Odo")
    wren.get_by_role("radio", name="Whisper").check()
    wren.fill("#words", "The ledger is forged")
    expect(wren.locator("#earshot p:visible")).to_have_text("Near enough to overhear: Odo.")
    wren.press("#words", "Enter")
    expect(wren.locator("#log .whisper")).to_contain_text("The ledger is forged")
    expect(brom.locator("#log .glimpsed")).to_have_text("Wren whispers to Odo.")

    # A shout loses its words in a shut door.
    say(brom, "Shout", "Mind the third step")
    expect(wren.locator("#log .shout")).to_contain_text("Mind the third step")
    expect(brom.locator("#volume-talk input")).to_be_checked()
    expect(ilsa.locator("#log .speech")).to_have_count(1)
    expect(ilsa.locator("#log .glimpsed")).to_contain_text("Someone is shouting from the south")
    assert "third step" not in ilsa.content()
    assert "ledger" not in brom.content() + ilsa.content()

    # The dark keeps the bottle until a torch is lit, and the torch does not reach the far wall brightly.
    expect(ilsa.locator("#around .key")).to_contain_text("Out of sight")
    assert "Dusty bottle" not in ilsa.content()
    ilsa.locator('[data-tab="pack"]').click()
    expect(ilsa.locator("#pack-carried")).to_contain_text("Torch ×2")
    ilsa.get_by_role("button", name="Light: Torch").click()
    expect(ilsa.locator('.object[data-label="Dusty bottle"]')).to_be_visible()
    expect(ilsa.locator(".token.you .flame")).to_be_visible()
    expect(ilsa.locator("#around .key")).to_contain_text("Dim light: 24 squares")
    expect(wren.locator(".flame")).to_have_count(0)

    # What one hero finds is on their map alone, until they point it out.
    game.command("dee", "load_dice", faces=[20])
    wren.locator("#action-search").click()
    locket = '.object[data-label="Silver locket"]'
    expect(wren.locator(locket)).to_be_visible()
    assert "locket" not in brom.reload().text()
    wren.locator(locket).click()
    wren.locator(":popover-open").get_by_role("button", name="Point out").click()
    expect(brom.locator(locket)).to_be_visible()

    # A follower comes along, and a line that only they heard is retold in one press.
    brom.get_by_role("button", name="Follow: Wren").click()
    expect(wren.locator("#party")).to_contain_text("Following you")
    game.command("ana", "go", exit="north")
    expect(brom.locator("#around h2")).to_have_text("Cellar")
    wren.locator(".speech", has_text="third step").get_by_role("button", name="Retell this").click()
    expect(ilsa.locator("#log .words")).to_contain_text("Mind the third step")
    expect(brom.locator("#volume-talk input")).to_be_checked()
    assert "locket" not in ilsa.content()


def test_on_a_phone_a_player_buys_searches_the_journal_and_travels(new_game):
    facts = [{"key": "flour", "text": RUMOUR}, {"key": "tide", "text": "The tide turns at noon.", "known_by": ["wren"]}]
    game = new_game(PLAYERS, pack=cellar_inn(facts=facts))
    game.command("dee", "reveal_fact", fact="flour", target="wren", source="odo")
    game.command("ben", "say", text="I never trusted millers")
    page = game.table("ana", **PHONE)

    page.locator("#actions").get_by_role("button", name="Trade").tap()
    page.get_by_role("button", name="Buy Rope for 1 gp").tap()
    expect(page.locator(".purses")).to_have_text("You have 2 gp Odo has 6 gp")
    expect(page.get_by_role("button", name="Buy Spyglass")).to_be_disabled()
    assert flaws(page, ["light"]) == []
    page.get_by_role("button", name="Close").tap()
    page.locator('[data-tab="pack"]').tap()
    expect(page.locator("#pack-carried")).to_contain_text("Rope")

    page.locator('[data-tab="lore"]').tap()
    expect(page.locator("#facts")).to_contain_text("From Odo")
    page.get_by_role("searchbox").fill("miller")
    expect(page.locator("#found li p")).to_contain_text([RUMOUR, "I never trusted millers"])
    expect(page.get_by_role("paragraph", include_hidden=True).filter(has_text="The tide turns")).to_be_hidden()
    assert flaws(page, ["dark"]) == []

    game.command("ana", "go", exit="north")
    expect(page.locator("#where")).to_contain_text("Cellar")
    settled(page).locator('[data-tab="map"]').tap()
    page.get_by_role("button", name="Explored").tap()
    page.locator(".chamber", has_text="Taproom").tap()
    expect(page.locator("#where")).to_contain_text("Taproom")
