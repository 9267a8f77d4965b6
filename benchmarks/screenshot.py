"""Plays the opening of Low Water with loaded dice, and saves a player's table as the README's picture."""

from playwright.sync_api import expect

from benchmarks.browsing import games
from tests.browser.people import settled
from tests.site import ROOT

PICTURE = ROOT / "docs/table.png"
WINDOW = {"viewport": {"width": 1240, "height": 800}, "color_scheme": "dark"}


def someone(game, name, label):
    return next(each["id"] for each in game.view(name, "room")["occupants"] if each["label"] == label)


def play(game):
    """Up to Wren's turn in the grain store, after Brannoch has struck the first blow."""
    innkeeper = next(each["id"] for each in game.view("ana", "room")["occupants"] if each["kind"] == "npc")
    game.command("ana", "say", text="You look like someone who needs a thing done.", to=innkeeper)
    game.command("dee", "load_dice", faces=[19, 1, 11, 1])
    for name in ("ben", "ana", "olga"):
        game.command(name, "go", exit="north")
    game.command("dee", "load_dice", faces=[17, 2, 3])
    for name in ("ben", "ana", "olga"):
        game.command(name, "end_turn")
    game.command("ben", "say", text="Stay behind me. The big one is mine.")
    game.command("ana", "say", text="You said that about the goose.", to=someone(game, "ana", "Brannoch"))
    game.command("olga", "ooc", text="the goose won, for the record")
    game.command("dee", "load_dice", faces=[16, 2])
    game.command("ben", "attack", target=someone(game, "ben", "Giant Rat"), approach=True)
    game.command("ben", "end_turn")


def main():
    with games() as (_, start):
        heroes = {"ana": "wren", "ben": "brannoch", "olga": "ilse"}
        game = start(heroes, name="Friday night", settings={"dice": "auto"})
        play(game)
        page, *_ = [game.table(name, **WINDOW) for name in (*heroes, "dee")]
        expect(page.locator("[data-online]")).to_have_count(len(heroes) + 1)
        expect(page.locator("#turn")).to_contain_text("Your turn")
        settled(page).screenshot(path=PICTURE)
    print(f"Saved {PICTURE.relative_to(ROOT)}, {PICTURE.stat().st_size // 1000} KB.")


if __name__ == "__main__":
    main()
