import pytest

from tests.desk.test_pages import Form, desk
from tests.desk.test_rest import caller
from tests.social.market import DAY, held, item, market, regard, shop

pytestmark = pytest.mark.django_db


def rob_the_pedlar(table, face, name="Longsword"):
    """Wren has +1. The reeve's passive Perception is 11, and everyone else's is 10 unless a test says otherwise."""
    wanted = item(table, "pedlar", name)
    table.load(face)
    table.wren.send("steal", target=table.pedlar, item=wanted)
    return wanted


def thefts(table, key):
    return [each for each in table.memories(key) if "steal" in each]


def test_each_learns_only_their_own_version_of_a_theft():
    table = market(ilsa={"room": "snug"}, brom={"room": "snug", "at": [0, 0]})

    rob_the_pedlar(table, 9)

    assert thefts(table, "wren") == ["You steal the Longsword from Pedlar."]
    assert thefts(table, "reeve") == ["Wren steals the Longsword from Pedlar."]
    assert thefts(table, "pedlar") == thefts(table, "mags") == thefts(table, "ilsa") == []
    assert [regard(table, npc) for npc in ("pedlar", "reeve", "mags")] == [50, 35, 50]


def test_a_caught_thief_gets_nothing_and_only_witnesses_who_care_think_less_of_them():
    table = market(reeve={"regard": {"pedlar": 30}})

    rob_the_pedlar(table, 2)

    assert thefts(table, "pedlar") == ["Wren tries to steal from you, but the attempt is noticed."]
    assert (len(thefts(table, "reeve")), len(thefts(table, "mags")), held(table, "pedlar")["Longsword"]) == (1, 1, 1)
    assert [regard(table, npc) for npc in ("pedlar", "reeve", "mags")] == [15, 50, 50]
    assert table.wren.refused("buy", item="dagger", target=table.pedlar) == "hostile"


def test_pockets_are_never_listed_and_are_picked_blind():
    table = market(reeve={"items": [{"name": "Sealed letter"}], "equipped": ["rapier", "breastplate"], "gp": 30})
    assert "Sealed" not in str([table.wren.actions, table.wren.view("trade"), table.wren.view("room")])
    assert "Rapier (a stooped man)" in str(table.wren.actions["steal"])
    marks = {each["id"]: [row["name"] for row in each["items"]] for each in table.wren.view("trade")["marks"]}
    assert marks == {table.reeve: ["Rapier"], table.pedlar: ["Dagger", "Longsword", "Music box"], table.mags: []}
    assert table.wren.refused("steal", target=table.reeve, item="breastplate") == "not_now"
    assert table.wren.refused("steal", target=table.reeve, item="nothing") == "not_found"
    table.load(20, 20, 20)

    table.wren.send("steal", target=table.reeve, item=item(table, "pedlar", "Dagger"))
    assert table.wren.last["text"] == "You try to steal from a stooped man, with nothing to show for it."
    table.wren.send("steal", target=table.reeve)
    table.wren.send("steal", target=table.reeve, item="coin")

    assert (held(table, "wren")["Sealed letter"], table.row("wren").purse_cp, table.row("reeve").purse_cp) == (
        1,
        2500,
        500,
    )


def test_stolen_goods_cool_and_each_buyer_has_their_limit(frames):
    smith = {"key": "smith", "name": "Smith", "monster": "commoner", "tier": "merchant", "at": [9, 6], "gp": 50}
    table = market([smith])
    sword, keepers = rob_the_pedlar(table, 20), [table.mags, table.row("smith").id, table.pedlar]

    def offers():
        rows = [next(each for each in shop(table.wren, keeper)["offers"] if each["id"] == sword) for keeper in keepers]
        heat = next(each["heat"] for each in table.wren.sheet["items"] if each["id"] == sword)
        return heat, *(each["price_cp"] or each["refusal"]["code"] for each in rows)

    assert offers() == ("burning", "too_hot", "stolen_goods", "own_goods")
    assert table.wren.refused("sell", item=sword, target=table.mags) == "too_hot"
    sent = frames(lambda: table.dm.send("pass_time", minutes=DAY))
    assert "sheet" in sent[table.wren.seat_id][0]["stale"]
    assert offers() == ("hot", 600, "stolen_goods", "own_goods")
    for _ in range(4):
        table.dm.send("pass_time", minutes=6 * DAY)
    assert offers() == ("cold", 600, 750, "own_goods")

    table.wren.send("sell", item=sword, target=table.mags)
    assert table.wren.sheet["purse_cp"] == 600


def test_a_victim_is_made_a_fence_only_after_two_weeks_and_never_takes_their_own_goods():
    table = market()
    sword, dm = rob_the_pedlar(table, 20), caller(table, "dee")
    fence = {"key": "stall", "keeper": "pedlar", "fence": True}
    for minutes in (7 * DAY, 7 * DAY - 1):
        table.dm.send("pass_time", minutes=minutes)
    before = table.rows()

    refused = dm("post", "shops", fence)
    assert (refused.status_code, refused.json()["code"], table.rows()) == (409, "recently_robbed", before)
    page = Form(desk(table, "shops/add/")).save(key="stall", keeper="pedlar", fence="on")
    assert ("was robbed in the last 14 days" in page.text, table.rows()) == (True, before)
    assert dm("post", "shops", fence | {"fence": False}).status_code == 201
    assert dm("patch", "shops/stall", {"fence": True}).json()["code"] == "recently_robbed"
    assert dm("post", "shops", fence | {"key": "second", "fence": False}).json()["code"] == "keeps_a_shop"
    table.dm.send("pass_time", minutes=1)

    assert dm("patch", "shops/stall", {"fence": True}).status_code == 200
    assert table.wren.refused("sell", item=sword, target=table.pedlar) == "own_goods"


def test_goods_are_recognised_once_when_carried_openly_and_are_clean_when_returned():
    table = market()
    sword = rob_the_pedlar(table, 9)

    table.wren.send("give", target=table.brom.id, item=sword)
    assert regard(table, "pedlar", "brom") == 50
    table.brom.send("equip", item=sword)
    table.brom.send("move", to=[1, 5])
    assert [regard(table, npc, "brom") for npc in ("pedlar", "reeve", "mags")] == [30, 45, 50]
    assert "Pedlar looks hard at the Longsword, and then at you." in table.brom.texts

    table.brom.send("give", target=table.pedlar, item=sword)

    assert regard(table, "pedlar", "brom") == 40
    assert [each["heat"] for each in table.dm.view("sheet", "pedlar")["items"] if each["id"] == sword] == [None]


def test_robbing_a_sleeper_is_theft_in_plain_view_and_another_players_hero_is_safe():
    table = market()
    for key in ("pedlar", "ilsa"):
        table.dm.send("set_condition", target=key, condition="unconscious", on=True)

    table.wren.send("take", target=table.pedlar)

    assert table.wren.refused("take", target=table.ilsa.id) == "needs_consent"
    assert {each["heat"] for each in table.wren.sheet["items"] if each["name"] == "Dagger"} == {"burning"}
    assert (regard(table, "reeve"), regard(table, "pedlar"), table.row("wren").purse_cp) == (35, 50, 5000)


def test_with_physical_dice_the_thief_types_the_roll():
    table = market(dice="physical")

    table.wren.send("steal", target=table.pedlar, item="dagger")
    assert held(table, "wren")["Dagger"] == 0
    table.wren.answer(faces=[19])

    assert held(table, "wren")["Dagger"] == 1


def test_the_desk_offers_to_allow_a_robbed_keeper_to_be_a_fence():
    table = market()
    rob_the_pedlar(table, 20)
    page = Form(desk(table, "shops/add/")).save(key="stall", keeper="pedlar", fence="on")
    assert 'name="allow" value="recently_robbed"' in page.text

    assert Form(page).save(allow="recently_robbed").status_code == 302

    assert caller(table, "dee")("get", "shops/stall").json()["fence"]
