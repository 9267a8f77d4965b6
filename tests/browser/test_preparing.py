"""A DM with no staff flag prepares an evening at the desk alone, runs it, and takes it back."""

from playwright.sync_api import expect

from tests.browser.inn import hero
from tests.browser.people import flaws, settled
from tests.browser.test_desk import open_desk

SECRET = "She let the rats in herself."


def save(desk, said):
    desk.locator("main").get_by_role("button", name="Save").click()
    expect(desk.locator("main .notice")).to_contain_text(said)


def cell(plan, x, y, across):
    """The middle of a cell, in the window."""
    box = plan.bounding_box()
    size = box["width"] / across
    return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size


def test_a_scene_is_built_at_the_desk_played_and_rewound(new_game):
    bare = {"format": 1, "rooms": [{"key": "road", "name": "Road"}], "characters": [hero("wren", [1, 1])]}
    game = new_game({"ana": "wren"}, pack=bare, settings={"dice": "auto"})
    desk, table = open_desk(game, "rooms/add/"), game.table("ana")
    main = desk.locator("main")

    main.get_by_label("Name", exact=True).fill("Granary")
    main.get_by_role("group", name="Size").get_by_label("Across").fill("8")
    plan = desk.get_by_role("application", name="The room’s floor")
    plan.scroll_into_view_if_needed()
    desk.mouse.move(*cell(plan, 0, 0, 8))
    desk.mouse.down()
    desk.mouse.move(*cell(plan, 2, 0, 8))
    desk.mouse.up()
    for key in ("4", "ArrowDown", "Space", "Shift+ArrowRight", "Shift+ArrowRight", "Control+z"):
        plan.press(key)
    expect(desk.locator("#painter [role=status]")).to_have_text("4, 1: floor")
    assert flaws(desk, ["dark"]) == []
    save(desk, "The room is made")

    main.get_by_role("link", name="New room").click()
    main.get_by_label("Name", exact=True).fill("Mill Yard")
    main.get_by_role("button", name="Apply").click()
    main.get_by_role("link", name="New character").click()
    main.get_by_label("Name", exact=True).fill("Marta")
    main.get_by_label("Seen as").fill("a floury woman")
    main.get_by_label("Secret", exact=True).fill(SECRET)
    desk.get_by_role("button", name="Pick on the map").click()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        desk.get_by_role("application").press(key)
    save(desk, "The character is made")

    desk.goto(f"{game.url}desk/exits/add/")
    main.get_by_label("From", exact=True).select_option("Mill Yard")
    main.get_by_label("To", exact=True).select_option("Granary")
    save(desk, "The exit is made")

    desk.goto(f"{game.url}desk/rooms/granary/")
    with desk.expect_navigation():
        main.get_by_role("link", name="New encounter").click()
    rat = desk.locator('[data-list="participants"] > .rows > li')
    rat.get_by_label("Monster").fill("giant-rat")
    save(desk, "The encounter is made")

    desk.goto(f"{game.url}desk/characters/")
    main.get_by_label("Tick Wren").check()
    main.get_by_label("What to do").select_option("Move to a room")
    desk.get_by_role("button", name="Go on").click()
    main.get_by_label("Room").select_option("Mill Yard")
    desk.get_by_role("button", name="Move to a room").click()
    expect(table.locator("#people")).to_contain_text("floury woman")
    assert [each["at"] for each in game.view("ana", "room")["occupants"] if not each["you"]] == [[1, 1]]

    game.command("dee", "load_dice", faces=[20, 1])
    game.command("ana", "go", exit="north")
    expect(table.locator("#turn")).to_contain_text("Your turn")
    granary = game.view("ana", "room")
    assert granary["walls"] == [[0, 0], [1, 0], [2, 0]]
    assert granary["terrain"]["water"] == [[2, 1], [3, 1]]
    (foe,) = (each["id"] for each in granary["occupants"] if not each["you"])
    game.command("dee", "load_dice", faces=[15, 1])
    game.command("ana", "attack", target=foe, approach=True)
    expect(settled(desk).locator("#log")).to_contain_text("Giant Rat")
    assert SECRET not in table.content()
    assert SECRET in game.accounts["dee"].call(f"campaigns/{game.id}/characters/marta/")["secret"]

    desk.locator('#log [data-type="edit"]').last.get_by_role("button", name="Rewind to before this").click()
    desk.get_by_role("button", name="Rewind", exact=True).click()

    expect(table.locator("#log")).not_to_contain_text("Giant Rat")
    expect(table.locator(f"#token-{foe}")).to_have_count(0)
    assert game.view("ana", "room")["name"] == "Road"
    expect(desk.locator(".ledger tbody th")).to_have_text(["Wren", "Marta"])
