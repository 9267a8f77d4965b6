import pytest

from campaigns.models import Perception
from characters.models import Draft, Homebrew, Item
from packs.export import heroes
from tests.cast import Table, pack
from tests.export.test_round_trip import browser_of
from tests.packs.test_homebrew import CHARM, LASH, LURKER

WAND = {"name": "Rime Wand", "power": {"uses": {"max": 3}}, "casts": [{"spell": "rime-lash", "charges": 1}]}
WREN = {
    "build": {"class": "wizard", "level": 3, "spells": ["rime-lash"]},
    "secret": "She is the heir.",
    "description": "Ink on her cuffs.",
    "equipped": ["toad-charm", {"slug": "dagger", "name": "Needle"}],
    "items": ["rime-wand", {"name": "A letter", "key": "letter"}],
    "gp": 12.34,
}


@pytest.fixture
def home(db):
    table = Table(pack(wren=WREN) | {"homebrew": {"monsters": [LURKER], "items": [CHARM, WAND], "spells": [LASH]}})
    table.dm.send("edit_character", id="wren", xp=1234)
    return table


def brewed(table):
    return dict(Homebrew.objects.filter(campaign=table.campaign).values_list("slug", "data"))


def likeness(sheet):
    return [sheet[name] for name in ("level", "hp_max", "ac", "xp", "purse_cp", "skills", "slots")] + [
        [each["name"] for each in sheet[listed]] for listed in ("items", "attacks")
    ]


def test_a_players_copy_waits_for_the_dm_and_then_has_all_but_memories_and_secrets(home):
    away, before = Table(), home.rows()
    ana, wanted = browser_of(away.wren), {"campaign": home.campaign.id, "character": "wren", "name": "Wren the Elder"}

    made = ana.post(f"/api/v1/campaigns/{away.campaign.id}/hero-copies/", wanted, "application/json").json()

    assert made["hero"] is None
    assert away.wren.refused("create_hero", draft=made["draft"]) == "illegal_choice"
    assert brewed(away) == {}
    here, dm = f"/campaigns/{away.campaign.id}/builder/", browser_of(away.dm)
    assert "They bring homebrew: Toad Charm, Rime Wand, Rime Lash." in dm.get(f"{here}drafts/").text
    assert ana.get(f"{here}?draft={made['draft']}&step=review").status_code == 200
    dm.post(f"{here}drafts/", {"draft": made["draft"], "rule": ["copied", "as-written", "party-level", "unfinished"]})
    away.wren.send("create_hero", draft=made["draft"])
    copy = away.row(f"wren-the-elder-{made['draft'][:6]}")
    assert likeness(away.wren.view("sheet", copy.id)) == likeness(home.wren.sheet)
    assert (copy.secret, copy.description) == ("", "Ink on her cuffs.")
    assert not Item.objects.filter(holder=copy).exclude(key="").exists()
    assert not Perception.objects.filter(character=copy.id, turn__in=[each["turn"] for each in before["Perception"]])
    assert brewed(away) == {slug: data for slug, data in brewed(home).items() if slug != "bog-lurker"}
    assert home.rows() == before


def test_a_dms_copy_is_on_offer_at_once_and_homebrew_that_clashes_gets_a_number(home):
    away = Table(pack() | {"homebrew": {"items": [CHARM, WAND], "spells": [LASH | {"level": 9}]}})
    dm, page, theirs = browser_of(away.dm), f"/campaigns/{away.campaign.id}/builder/copy/", brewed(away)
    wanted = {"campaign": home.campaign.id, "character": home.wren.id}
    assert "Copy Wren" in dm.get(page).text
    assert "Another hero is called Wren." in dm.post(page, wanted | {"name": "Wren"}).text
    assert not Draft.objects.exists()

    assert dm.post(page, wanted | {"name": "Jenny"}).status_code == 302

    (free,) = away.brom.view("heroes")["heroes"]
    away.brom.send("take_hero", character=free["id"])
    assert likeness(away.brom.view("sheet", free["id"])) == likeness(home.wren.sheet)
    now = brewed(away)
    assert now.keys() - theirs.keys() == {"rime-lash-2", "rime-wand-2"}
    assert "rime-lash-2" in str(now["rime-wand-2"])
    assert "rime-lash-2" in str(away.brom.view("sheet", free["id"]))
    assert theirs.items() <= now.items()


def test_only_a_hero_whom_you_play_or_run_can_be_copied(home):
    away, strange = Table(), Table()
    strange.wren.seat.delete()

    def refused(player, campaign, character):
        wanted = {"campaign": campaign.campaign.id, "character": character, "name": "Someone"}
        route = f"/api/v1/campaigns/{away.campaign.id}/hero-copies/"
        return browser_of(player).post(route, wanted, "application/json").json()["code"]

    assert [each.id for each in heroes.on_offer(away.wren.seat)] == [home.wren.id]
    assert {refused(away.wren, home, each) for each in ("ilsa", "reeve", "nobody", "\x00")} == {"not_found"}
    assert refused(away.wren, strange, "wren") == refused(away.dm, home, "reeve") == "not_found"
    assert refused(away.wren, away, "wren") == "invalid"
    assert not Draft.objects.exists()
