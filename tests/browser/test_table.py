from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.inn import HEROES, inn, rat_fight
from tests.browser.people import PHONE, flaws, settled, transfers

MARKUP = "<img src=x onerror=alert(1)><b>\"x'</b>"


@pytest.fixture
def game(new_game):
    return new_game(HEROES, pack=inn())


def write(page, words, mode=None):
    if mode:
        page.get_by_role("radio", name=mode, exact=True).check()
    page.fill("#words", words)
    page.press("#words", "Enter")


def entries(game, name, type):
    return [entry for entry in game.feed(name) if entry["type"] == type]


def test_typing_survives_updates_a_reconnection_and_a_reload(game):
    page = game.table("ana")
    page.get_by_role("radio", name="Whisper").check()
    page.get_by_label("To whom").select_option(label="To Brom")
    page.locator("#words").press_sequentially("I think the ")

    game.command("dee", "damage", target="wren", parts=[{"amount": 3, "type": "fire"}])
    expect(page.locator("#sheet .health")).to_contain_text("9/12")
    page.keyboard.type("keeper ")
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    page.keyboard.type("lies")
    page.context.set_offline(False)
    settled(page).reload()

    expect(page.locator("#words")).to_have_value("I think the keeper lies")
    settled(page).press("#words", "Enter")
    expect(page.locator("#log .whisper")).to_contain_text("to Brom")


def test_what_is_sent_offline_arrives_once(game):
    page = game.table("ana")
    page.context.set_offline(True)
    write(page, "Anyone there?")
    expect(page.locator("#connection")).to_contain_text("One thing will be sent")
    page.context.set_offline(False)

    expect(page.locator("#log .speech")).to_have_count(1)
    assert len(entries(game, "ana", "speech")) == 1


def test_a_command_whose_answer_was_lost_is_resent_and_acts_once(game, windows, accounts):
    page, sockets = windows.open(accounts["ana"]), []

    def deaf_at_first(socket):
        server = socket.connect_to_server()
        if not sockets:
            server.on_message(lambda _: None)
        sockets.append(socket)

    page.route_web_socket("**/ws/**", deaf_at_first)
    page.goto(game.url)
    dm = game.table("dee")
    write(settled(page), "Once only")
    expect(dm.locator("#log .speech")).to_have_count(1)
    page.reload()

    expect(settled(page).locator("#log .speech")).to_have_count(1)
    assert len(entries(game, "ana", "speech")) == 1


def test_a_double_click_acts_once(game):
    game.command("dee", "load_dice", faces=[1, 1])
    game.command("dee", "start_encounter", **rat_fight("wren"))
    page = game.table("ana")

    # The second click comes after the answer, when the same button offers to end the next turn.
    page.locator("#action-end_turn").hover()
    page.mouse.down()
    page.mouse.up()
    expect(page.locator("#order")).to_contain_text("Round 2")
    settled(page).locator("#action-end_turn").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    write(page, "done", "Table talk")

    expect(page.locator("#log .ooc")).to_be_visible()
    assert game.view("ana", "encounter")["round"] == 2


def test_markup_in_names_and_lines_shows_as_text(new_game):
    game = new_game(HEROES, name=MARKUP, pack=inn(keeper=MARKUP, taproom=MARKUP))
    page = game.table("ana")
    write(page, MARKUP)
    write(page, MARKUP, "Table talk")
    game.command("dee", "narrate", text=MARKUP)

    for where in ("h1", "#where", "#around", "#people", ".speech", ".ooc", ".entry.narration:last-child"):
        expect(page.locator(where)).to_contain_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0
    assert page.reload().text().count("<img src=x") == 0


def test_older_entries_load_on_scroll_in_order(game):
    for number in range(120):
        game.command("ben", "ooc", text=f"line {number}")
    page = game.table("ana")
    assert page.locator(".entry").count() == 50

    while page.locator("#earlier").is_visible():
        held = page.locator(".entry").count()
        page.locator(".entry").first.scroll_into_view_if_needed()
        expect(page.locator(".entry")).not_to_have_count(held)

    ids = page.locator(".entry").evaluate_all("entries => entries.map((entry) => entry.id)")
    assert ids == [f"entry-{entry['seq']}" for entry in game.feed("ana")]


def test_a_first_visit_to_a_full_table_transfers_under_300_kb(new_game):
    game = new_game({"ana": "wren"})
    for _ in range(50):
        game.command("ana", "roll", dice="2d20kh1+5 to climb")
    fetched = transfers(game.table("dee"))

    assert sum(address.endswith(".ttf") for address in fetched) == 3
    assert sum(fetched.values()) < 300_000


def test_speech_out_of_earshot_offers_to_walk_over_or_speak_up(game):
    page = game.table("ana")
    page.get_by_label("To whom").select_option(label="To Odo")
    write(page, "Ale, please")
    expect(page.locator("#words")).to_have_value("Ale, please")
    page.get_by_role("button", name="Speak up").click()
    expect(page.locator("#log .shout")).to_contain_text("Ale, please")

    write(page, "And a room")
    page.get_by_role("button", name="Walk over and say it").click()
    expect(page.locator("#log .talk")).to_contain_text("And a room")
    expect(page.locator("#words")).to_have_value("")


def test_a_fight_is_played_by_keyboard_alone(game):
    game.command("dee", "start_encounter", **rat_fight("wren", at=(4, 1)))
    game.command("dee", "load_dice", faces=[1, 1, 19, 8])
    page = game.table("ana")

    def tab_to(selector):
        for _ in range(60):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    assert page.title().startswith("Your turn")
    tab_to(".floor")
    press("ArrowRight", "Enter")
    expect(page.locator(".token.you")).to_have_attribute("data-at", "2,1")
    press("ArrowRight", "ArrowRight", "Enter", "Enter")
    expect(page.locator(".outcome")).to_have_text(["miss"])
    tab_to("#action-end_turn")
    press("Enter")
    expect(page.locator("#order")).to_contain_text("Round 2")
    tab_to("#around li:has(.hostile) button")
    press("Enter", "Enter")

    expect(page.locator("#log [data-type=outcome]")).to_be_visible()
    assert game.view("ana", "encounter")["outcome"] == "victory"
    expect(page).to_have_title("A test · Wayside")


def test_the_map_follows_you_into_the_next_room(game):
    page = game.table("ana")
    page.locator(".way").click()
    page.locator(":popover-open").get_by_role("button", name="Go").click()

    expect(page.locator("#where")).to_contain_text("Snug")
    expect(page.locator(".token.you")).to_be_visible()
    expect(page.locator("#atlas li .name")).to_have_text(["Taproom", "Snug"])


def test_an_attack_takes_one_tap_and_real_dice_are_typed_in(new_game):
    game = new_game(HEROES, pack=inn(), settings={"dice": "physical"})
    game.command("dee", "start_encounter", **rat_fight("wren"))
    page = game.table("ana", **PHONE)

    page.locator(".token.hostile").tap()
    for die, face in ("d20", "17"), ("d10", "7"):
        page.get_by_placeholder(die, exact=True).fill(face)
        page.keyboard.press("Enter")

    expect(page.locator("#log [data-type=outcome]")).to_be_attached()
    assert [roll["data"]["faces"] for roll in entries(game, "ana", "roll")][-2:] == [[17], [7]]


def test_the_dm_starts_a_fight_rules_and_rewinds_without_leaving_the_table(game):
    dm, player = game.table("dee"), game.table("ana")
    write(player, "I juggle three mugs", "Do")
    dm.get_by_placeholder("What happens?").fill("The room applauds.")
    game.command("ben", "move", to=[2, 3])
    expect(dm.locator(".token[data-label=Brom]")).to_have_attribute("data-at", "2,3")
    dm.get_by_role("button", name="It works").click()
    expect(player.locator("#log")).to_contain_text("The room applauds.")

    dm.get_by_role("button", name="DM tools").click()
    dm.get_by_role("button", name="Start a fight").click()
    dm.locator("[data-field=monster] select").first.select_option("giant-rat")
    dm.locator("#fields-start_encounter").get_by_role("button", name="Start a fight").click()
    expect(player.locator("#order")).to_contain_text("Giant Rat")

    dm.locator(".entry[data-type=ruling]").get_by_role("button", name="Rewind to before this").click()
    expect(dm.locator("#preview")).to_contain_text("A fight begins")
    dm.get_by_role("button", name="Rewind", exact=True).click()
    expect(player.locator("#log")).not_to_contain_text("The room applauds.")
    expect(player.locator("#order")).not_to_contain_text("Giant Rat")


def test_the_dm_speaks_as_anyone_and_the_party_shows_who_is_online(game):
    dm, player = game.table("dee"), game.table("ana")
    expect(dm.locator("#party .presence")).to_have_text(["online", "away", "online"])

    dm.locator(".token[data-label=Odo]").click()
    dm.get_by_role("button", name="Act as", exact=True).click()
    expect(dm.locator("#sheet h2")).to_have_text("Odo")
    dm.get_by_role("radio", name="Say").check()
    dm.get_by_role("radio", name="Shout").check()
    write(dm, "Last orders!")

    expect(player.locator("#log .speaker")).to_contain_text("Odo")


def test_the_dm_deals_damage_in_parts_from_a_token(game):
    dm = game.table("dee")
    dm.locator(".token[data-label=Brom]").click()
    dm.locator(":popover-open").get_by_role("button", name="Damage").click()
    form = dm.locator("#fields-damage")
    form.get_by_label("Amount").fill("2")
    form.get_by_role("button", name="Add to parts").click()
    form.get_by_label("Amount").last.fill("3")
    game.command("ana", "move", to=[2, 1])
    expect(dm.locator(".token[data-label=Wren]")).to_have_attribute("data-at", "2,1")
    form.get_by_role("button", name="Damage").click()

    expect(dm.locator(".hero", has_text="Brom")).to_contain_text("7/12")


def test_dice_are_built_from_buttons_without_losing_a_sentence(game):
    game.command("dee", "load_dice", faces=[6, 5, 4])
    page = game.table("ana")
    page.fill("#words", "As I was saying")
    page.get_by_role("radio", name="Roll").check()
    page.get_by_role("button", name="Add a d6").dblclick()
    page.get_by_role("button", name="Add a d4").click()
    page.get_by_role("button", name="Send").click()
    page.get_by_role("radio", name="Say").check()

    expect(page.locator(".roll-card .die")).to_have_text(["6", "5", "4"])
    expect(page.locator("#words")).to_have_value("As I was saying")


def test_a_chosen_theme_and_chime_outlast_a_reload(game):
    page = game.table("ana", color_scheme="dark")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Switch between dark and light").click()
    page.get_by_label("Chime and vibrate").check()
    page.reload()

    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("#chime")).to_be_checked()


def test_a_player_whose_hero_is_rewound_away_returns_to_the_picker(new_game):
    game = new_game({"ana": None})
    taken = game.command("ana", "take_hero", character="wren")
    page = game.table("ana")
    game.command("dee", "rewind", turn=taken["turn"])

    page.wait_for_url("**/heroes/")


def test_every_state_of_the_table_is_accessible_and_fits_a_phone(new_game):
    game = new_game(HEROES, name="Unbroken" * 10, pack=inn(keeper="Odo " * 20), settings={"dice": "physical"})
    game.command("ana", "say", text="w" * 300)
    game.command("ana", "roll", dice="20d6kh3+2 for luck")
    game.command("ben", "ooc", text="Back soon")
    dm = game.table("dee", **PHONE)
    dm.get_by_role("button", name="DM tools").tap()
    dm.get_by_role("button", name="Start a fight").tap()
    assert flaws(dm, ["light"]) + dm.evaluate(CUT_OFF) == []
    dm.context.close()

    game.command("dee", "start_encounter", **rat_fight("wren", "brom"))
    page = game.table("ana")
    page.locator(".token.hostile").click()
    assert flaws(page) == []
    page.get_by_role("button", name="Attack: Longsword").click()
    expect(page.locator(".decision")).to_be_visible()
    page.get_by_role("button", name="Explored").click()
    assert flaws(page) == []

    page.set_viewport_size(PHONE["viewport"])
    for tab, scheme in zip(page.locator("#tabs button").all(), cycle(["dark", "light"])):
        tab.click()
        assert flaws(page, [scheme]) + page.evaluate(CUT_OFF) == [], tab.inner_text()
        for leaf in page.locator('.leaves [aria-pressed="false"]:visible').all():
            leaf.click()
            assert flaws(page, [scheme]) + page.evaluate(CUT_OFF) == [], f"the rest of {tab.inner_text()}"


# The table clips rather than scrolls, so what is too wide has to be looked for.
CUT_OFF = """() => [...document.querySelectorAll(".table, .masthead, .pane, .dock, .menu, #scroller")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.id || part.className)"""
