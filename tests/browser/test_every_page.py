"""Every page passes axe in both themes, and fits a screen 360 px wide."""

from django.urls import get_resolver

from tests.browser.walk import Walk, routes

# The widest name that the site accepts, with nowhere to break it.
LONG_NAME = "W" * 100


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button).first.click()


def test_no_page_has_a_flaw(site, accounts, windows, new_game):
    game = new_game(heroes={"ana": "wren"}, name=LONG_NAME)
    game.command("ana", "say", text="Is anybody in?", volume="talk")
    game.command("dee", "create_homebrew", kind="monster", like="wolf", data={"name": LONG_NAME}, shared=True)
    game.command("dee", "create_lore", key="page", name=LONG_NAME, text=f"# Tolls\n\n{LONG_NAME}")
    game.command("dee", "hand_out", lore="page")
    game.command("ana", "report", seq=game.feed("ana")[-1]["seq"], note=LONG_NAME)
    walk = Walk(site.url, game.id, routes(get_resolver().url_patterns))
    walk.learn(site.owner_link)
    walk.learn(f"{game.url}files/none/")
    walk.learn(f"{game.url}desk/rooms/taproom/plan/")
    walk.learn(game.invite["url"])
    ticked = f"?do=move-to-a-room&id={game.view('ana', 'sheet')['id']}"
    walk.paths["campaigns/<str:campaign_id>/desk/characters/bulk/"] += ticked
    stranger, owner = windows.open(), windows.open()
    walk.everywhere(stranger)

    owner.goto(site.owner_link)
    owner.get_by_label("Name").fill("two words")
    owner.get_by_label("Password").fill("short")
    press(owner, "Create my account")
    walk.check(owner)
    owner.get_by_label("Name").fill(LONG_NAME[:30])
    owner.get_by_label("Password").fill("a lantern in the rain")
    press(owner, "Create my account")
    owner.goto(f"{site.url}/site/")
    owner.get_by_label("Anyone may make an account").check()
    press(owner, "Save")
    owner.goto(f"{site.url}/site/people/")
    owner.get_by_role("link", name="ben").click()
    owner.get_by_label("Your password").first.fill("a lantern in the rain")
    press(owner, "Make a reset link")
    walk.check(owner)
    walk.learn(owner.url)
    walk.learn(owner.get_by_label("The reset link").input_value())
    owner.goto(f"{site.url}/accounts/tokens/")
    press(owner, "Make a token")
    walk.check(owner)
    owner.goto(site.url)
    owner.locator("[name=pack]").set_input_files({"name": LONG_NAME, "mimeType": "text/plain", "buffer": b"rooms: 3"})
    with owner.expect_navigation():
        owner.get_by_role("button", name="Run it").last.click()
    walk.check(owner)

    for page in (windows.open(accounts["dee"]), windows.open(accounts["ana"]), owner, stranger):
        walk.everywhere(page)

    assert not walk.unreached + walk.flaws, "\n".join(walk.unreached + walk.flaws)


def test_the_walk_reports_what_is_wrong_and_what_it_cannot_reach(site, windows):
    page = windows.open()
    walk = Walk(site.url, "nothing", ["campaigns/<str:campaign_id>/lost/", "lore/<slug:topic>/"])
    walk.everywhere(page)
    assert walk.unreached == ["campaigns/<str:campaign_id>/lost/", "lore/<slug:topic>/"]
    assert walk.flaws == []

    page.evaluate("""() => {
        document.querySelector("h1").style.color = "light-dark(#fff, #000)";
        document.querySelector("main").style.minWidth = "400px";
        document.querySelector("header img").removeAttribute("alt");
    }""")
    walk.check(page)

    found = "\n".join(walk.flaws)
    for look in ("360 px, dark", "1440 px, light"):
        assert f"{look}: color-contrast at h1" in found
        assert (f"{look}: the page scrolls sideways" in found) == look.startswith("360")
    assert "image-alt" in found
