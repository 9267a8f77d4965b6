"""Plays a little of the starter adventure with loaded dice, and saves the manual's pictures."""

import io

from PIL import Image
from playwright.sync_api import expect

from benchmarks.browsing import games
from tests.browser.people import PHONE, settled
from tests.site import ROOT

HEROES = {"ana": "petra", "ben": "hesk", "olga": "fitch"}
WINDOW = {"viewport": {"width": 1240, "height": 800}}


def save(name, part):
    path = ROOT / f"docs/{name}.png"
    Image.open(io.BytesIO(part.screenshot())).convert("RGB").quantize(dither=Image.Dither.NONE).save(
        path, optimize=True
    )
    print(f"Saved {path.relative_to(ROOT)}, {path.stat().st_size // 1000} KB.")


def reading_on(game, **options):
    """Petra's table, at the end of the story."""
    page = game.table("ana", **options)
    page.locator("#newer").dispatch_event("click")
    return settled(page)


def plead(game):
    """One good roll against the Warden, which is not enough."""
    game.command("dee", "move_party", room="hall")
    game.command("dee", "load_dice", faces=[15])
    warden = game.accounts["dee"].call(f"campaigns/{game.id}/characters/thole/")["id"]
    words = "Ten minutes in that room. If we find nothing, you have lost ten minutes."
    game.command("ana", "request", target=warden, request="see-room", skill="persuasion", text=words)


def wait_for(game, name):
    for other in HEROES:
        if not game.view(name, "encounter")["left"]:
            game.attempt(other, "end_turn")


def fight(game):
    """Up to Petra's turn against the wolves, after Hesk has struck the first blow."""
    game.command("dee", "load_dice", faces=[15, 20, 8, 2, 2, 2])
    game.command("dee", "move_party", room="stair")
    wait_for(game, "ben")
    game.command("ben", "say", text="Stay behind me. The big one is mine.")
    game.command("ana", "say", text="You said that about the goose.")
    game.command("olga", "ooc", text="the goose won, for the record")
    wolf = next(each["id"] for each in game.view("ben", "room")["occupants"] if each["kind"] == "monster")
    game.command("dee", "load_dice", faces=[16, 2])
    game.command("ben", "attack", target=wolf, approach=True)
    wait_for(game, "ana")


def main():
    expect.set_options(timeout=60_000)
    with games() as (_, start):
        game = start(HEROES, adventure="starter", name="Friday night", settings={"dice": "auto"})
        game.command("ana", "dismiss_hint")
        plead(game)
        page = reading_on(game, color_scheme="light", **WINDOW)
        save("request", page.locator(".book"))

        fight(game)
        page.emulate_media(color_scheme="dark")
        phone = reading_on(game, color_scheme="dark", **PHONE)
        desk = game.table("dee", color_scheme="light", **WINDOW)
        for name in ("ben", "olga"):
            game.table(name)
        expect(page.locator("[data-online]")).to_have_count(len(HEROES) + 1)
        expect(page.locator("#turn")).to_contain_text("Your turn")
        save("table", settled(page))
        save("phone", phone)

        desk.goto(f"{game.url}desk/rooms/gate/")
        expect(desk.locator("#log .roll").last).to_be_visible()
        save("desk", desk)


if __name__ == "__main__":
    main()
