"""The DM's forms for a fight's sides, and a player with more than one creature to play."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, flaws, settled
from tests.cast import pack

TOLL = {
    "key": "toll",
    "name": "Toll collectors",
    "room": "taproom",
    "on_entry": False,
    "participants": [{"monster": "bandit", "side": "gang", "controller": "dm", "initiative": -5}],
    "relations": [["party", "gang", "hostile"]],
}
AWAY = {"room": "snug", "at": None}


def test_a_dm_starts_reinforces_and_recruits_and_the_player_is_handed_each_of_their_turns(new_game):
    game = new_game({"ana": "wren"}, pack=pack(encounters=[TOLL], ilsa=AWAY, brom=AWAY), settings={"dice": "auto"})
    dm, phone = game.table("dee"), game.table("ana", **PHONE)

    dm.click("#open-tools")
    dm.click("#tool-start_prepared")
    dm.get_by_role("button", name="Toll collectors (low, 25 XP)").click()
    expect(phone.locator("#turn")).to_contain_text("Your turn")

    dm.click("#open-tools")
    dm.click("#tool-reinforce")
    form = dm.locator("#fields-reinforce")
    form.get_by_label("Monster").select_option("wolf")
    expect(form.get_by_label("Character")).to_be_hidden()
    form.get_by_label("Side").fill("pack")
    form.get_by_label("Played by").select_option(label="The DM")
    form.get_by_label("Initiative").fill("-9")
    form.get_by_role("button", name="Add to relations").click()
    relation = form.locator('[data-field="relations"]')
    relation.get_by_label("Side", exact=True).fill("pack")
    relation.get_by_label("Other side").fill("party")
    relation.get_by_label("Stance").select_option("hostile")
    assert flaws(dm, ["light"]) == []
    form.get_by_role("button", name="Send in").click()
    expect(dm.locator(".order li")).to_have_count(3)

    _, bandit, wolf = game.view("dee", "encounter")["combatants"]
    assert (wolf["side"], wolf["stance"]) == ("pack", "hostile")
    dm.click(f"#order-{bandit['id']} button")
    menu, form = dm.locator(f"#about-{bandit['id']}"), dm.locator("#fields-recruit")
    menu.get_by_text("Sides…").click()
    menu.get_by_role("button", name="Recruit").click()
    expect(form.get_by_label("Played by")).to_be_hidden()
    form.get_by_label("For good").check()
    form.get_by_label("Played by").select_option(label="Their player")
    form.get_by_role("button", name="Recruit").click()
    expect(phone.locator("#open-cast")).to_contain_text("As Wren")

    # The wolf first acts in the second round.
    for then in ("Your turn", "Waiting for"):
        phone.tap("#action-end_turn")
        expect(phone.locator("#open-cast")).to_contain_text("Bandit")
        settled(phone).tap("#action-end_turn")
        expect(phone.locator("#open-cast")).to_contain_text("As Wren")
        expect(settled(phone).locator("#turn")).to_contain_text(then)
