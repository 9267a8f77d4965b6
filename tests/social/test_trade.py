import pytest

from campaigns.refusals import Refusal
from packs import reading
from tests.cast import pack
from tests.social.market import held, item, market, regard, shop

pytestmark = pytest.mark.django_db
BANDIT = {"key": "bandit", "name": "Bandit", "monster": "bandit", "at": [7, 5], "gp": 23}


def kill(table, key):
    table.dm.send("damage", target=key, parts=[{"amount": 500, "type": "slashing"}])


def test_looting_23_gp_and_buying_for_20_leaves_3_and_no_coin_item():
    table = market([BANDIT])
    kill(table, "bandit")
    before = held(table, "wren")

    table.wren.send("take", target=table.row("bandit").id)
    table.wren.send("buy", item=item(table, "pedlar", "Music box"), target=table.pedlar)

    assert [table.row(key).purse_cp for key in ("wren", "bandit", "pedlar")] == [300, 0, 7000]
    assert held(table, "wren") - before == {"Music box": 1}
    assert table.wren.last["text"] == "You buy the Music box from Pedlar for 20 gp."
    assert table.wren.sheet["items"][-1].items() >= {"slug": "", "description": "It limps.", "heat": None}.items()


def test_a_bodys_pockets_show_only_from_beside_it_and_the_living_are_not_looted():
    table = market([BANDIT | {"equipped": ["scimitar"], "items": [{"name": "Letter", "key": "letter"}]}])
    bandit = table.row("bandit").id
    assert table.wren.refused("take", target=bandit) == "not_helpless"
    assert table.wren.refused("take", item=item(table, "bandit", "Letter")) == "not_found"
    kill(table, "bandit")

    (far,) = table.wren.view("trade")["bodies"]
    table.wren.send("take", target=bandit, item="coin")
    (near,) = table.wren.view("trade")["bodies"]
    table.wren.send("take", item=near["items"][1]["id"])

    assert ([each["name"] for each in far["items"]], far["coin_cp"]) == (["Scimitar"], 0)
    assert (held(table, "bandit"), table.wren.sheet["purse_cp"]) == ({"Scimitar": 1}, 2300)


def test_a_merchant_asks_list_price_pays_half_and_both_follow_regard():
    table = market(wren={"gp": 10}, pedlar={"regard": {"ilsa": 80, "brom": 19}})

    def terms(player):
        counter = shop(player, table.pedlar)
        return counter["stock"][0]["price_cp"], next(
            o["price_cp"] for o in counter["offers"] if o["slug"] == "longsword"
        )

    assert (terms(table.wren), terms(table.ilsa)) == ((200, 750), (160, 937))
    assert (shop(table.brom, table.pedlar)["refusal"]["code"], shop(table.brom, table.pedlar)["stock"]) == (
        "hostile",
        [],
    )
    assert table.brom.refused("buy", item="dagger", target=table.pedlar) == "hostile"

    table.wren.send("buy", item=shop(table.wren, table.pedlar)["stock"][0]["id"], count=2)
    table.wren.send("sell", item=item(table, "wren", "Longsword"), target=table.pedlar)

    assert (table.wren.sheet["purse_cp"], held(table, "wren")["Dagger"]) == (1000 - 400 + 750, 2)
    stock = {each["name"]: each["count"] for each in shop(table.ilsa, table.pedlar)["stock"]}
    assert stock == {"Dagger": 1, "Longsword": 2, "Music box": 1}


def test_a_refused_deal_or_gift_says_why_and_changes_nothing():
    shops = [{"key": "arms", "keeper": "pedlar", "deals_in": ["weapon"]}]
    stock = [{"slug": "dagger", "count": 3}, {"slug": "dagger", "key": "murder-weapon", "name": "Stained dagger"}]
    table = market(shops=shops, wren={"gp": 1}, pedlar={"gp": 1, "items": stock})
    before, pedlar = table.rows(), table.pedlar
    attempts = [
        ("cannot_afford", "buy", {"item": "dagger", "target": pedlar}),
        ("too_few", "buy", {"item": "dagger", "target": pedlar, "count": 4}),
        ("not_found", "buy", {"item": item(table, "pedlar", "Stained dagger"), "target": pedlar}),
        ("no_trade", "buy", {"item": "dagger", "target": table.reeve}),
        ("self_target", "buy", {"item": "dagger", "target": table.wren.id}),
        ("not_wanted", "sell", {"item": "rope"}),
        ("keeper_cannot_afford", "sell", {"item": "longsword"}),
        ("not_now", "sell", {"item": "chain-mail"}),
        ("not_found", "give", {"item": item(table, "ilsa", "Shield"), "target": pedlar}),
        ("cannot_afford", "give", {"gp": 2, "target": pedlar}),
        ("invalid", "give", {"cp": -1, "target": pedlar}),
        ("invalid", "give", {"target": pedlar}),
        ("self_target", "steal", {"target": table.wren.id}),
        ("needs_consent", "steal", {"target": table.ilsa.id, "item": "coin"}),
    ]

    assert [table.wren.refused(kind, **fields) for _, kind, fields in attempts] == [code for code, *_ in attempts]
    assert table.rows() == before


def test_gifts_need_no_consent_and_raise_regard_within_the_daily_cap():
    table = market(wren={"gp": 100})

    table.wren.send("give", target=table.brom.id, item=item(table, "wren", "Shield"))
    assert (table.brom.last["text"], table.wren.sheet["ac"]) == ("Wren gives the Shield to you.", 16)
    gains = []
    for _ in range(3):
        table.wren.send("give", target=table.reeve, gp=10)
        gains.append(regard(table, "reeve"))

    assert (gains, table.row("reeve").purse_cp) == ([55, 60, 60], 3000)
    assert max(abs(a - b) for a, b in zip(table.wren.at, [5, 2], strict=True)) == 1


def test_coin_and_like_items_lie_in_a_room_and_are_dropped_and_taken():
    table = market(taproom={"items": [{"gp": 2.5, "at": [8, 1]}, {"slug": "torch", "count": 4, "at": [8, 2]}]})
    choices = {each["label"]: each["value"] for each in table.wren.actions["take"]["fields"][0]["choices"]}

    table.wren.send("take", item=choices["2 gp 5 sp"])
    table.wren.send("take", item=choices["Torch ×4"], count=3)
    table.wren.send("drop", cp=20)
    table.wren.send("drop", cp=30, item="torch", count=2)

    assert table.wren.last["text"] == "You drop Torch ×2 and 3 sp."
    assert (table.wren.sheet["purse_cp"], held(table, "wren")["Torch"]) == (200, 1)
    assert [each["cp"] for each in table.ilsa.view("trade")["coins"]] == [50]


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ([{"name": "A", "key": "k"}, {"name": "B", "key": "k"}], "same key"),
        ([{"slug": "rope", "key": "k", "count": 2}], "A key names one item"),
        ([{"gp": 3}], "Give a slug"),
        ([{"name": "   "}], "name"),
        ([{"name": "x" * 101}], "name"),
    ],
)
def test_a_packs_faulty_item_is_refused(items, cause):
    with pytest.raises(Refusal, match=cause):
        reading.read(pack(reeve={"items": items}), "pack")
