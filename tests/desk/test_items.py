import pytest

from tests.cast import Table, pack
from tests.desk.test_pages import Form, desk
from tests.desk.test_rest import caller
from tests.story.tales import carried


def lying(player):
    return [item["name"] for item in player.view("room")["items"]]


def test_an_item_is_made_hidden_moved_and_deleted_and_is_in_one_place_at_a_time(taproom):
    dm = caller(taproom, "dee")
    new = {"name": "Ledger", "key": "ledger", "worth_cp": 5, "room": "taproom", "at": [2, 2], "hidden": True, "dc": 30}

    assert dm("post", "items", new).json().items() >= new.items()
    assert lying(taproom.wren) == []
    dm("patch", "items/ledger", {"hidden": False})
    assert lying(taproom.wren) == ["Ledger"]

    assert dm("patch", "items/ledger", {"holder": "wren"}).json()["room"] is None
    taproom.dm.send("edit_character", id="wren", items=[])
    assert ("Ledger" in carried(taproom.wren), lying(taproom.wren)) == (True, [])

    assert dm("patch", "items/ledger", {"room": "taproom"}).json()["holder"] is None
    assert ("Ledger" in carried(taproom.wren), lying(taproom.wren)) == (False, ["Ledger"])
    assert dm("delete", "items/ledger").status_code == 204
    assert lying(taproom.wren) == []


def test_armour_that_is_moved_or_changed_stops_counting(taproom):
    shield = next(item["id"] for item in taproom.wren.sheet["items"] if item["slug"] == "shield")
    form = Form(desk(taproom, f"items/{shield}/"))

    assert form.save(room="snug").status_code == 302
    assert taproom.wren.sheet["ac"] == 16
    assert "Lying in Snug" in desk(taproom, "items/?room=snug").text
    assert "changed meanwhile" in form.save(holder="brom").text

    taproom.dm.send("edit_item", id=shield, holder="wren", equipped=True)
    assert taproom.wren.sheet["ac"] == 18
    taproom.dm.send("edit_item", id=shield, slug="rope")
    assert taproom.wren.sheet["ac"] == 16


@pytest.mark.parametrize(
    ("new", "where"),
    [
        ({"slug": "rope"}, "room"),
        ({"room": "snug"}, "name"),
        ({"slug": "roap", "room": "snug"}, "slug"),
        ({"slug": "rope", "room": "snug", "holder": "wren"}, "holder"),
        ({"slug": "rope", "room": "snug", "at": [9, 9]}, "at"),
        ({"slug": "rope", "holder": "wren", "hidden": True}, "hidden"),
        ({"slug": "rope", "holder": "wren", "key": "coil"}, "key"),
    ],
)
def test_a_bad_item_is_refused_at_its_field(db, new, where):
    table = Table(pack(snug={"items": [{"slug": "rope", "key": "coil"}]}))
    before = table.rows()

    assert [each["where"] for each in caller(table, "dee")("post", "items", new).json()["problems"]] == [where]
    assert table.rows() == before


def test_conditions_are_set_in_front_of_whoever_is_there(taproom):
    Form(desk(taproom, "characters/wren/")).save(conditions=["prone"], exhaustion=2)

    assert taproom.wren.sheet["conditions"] == ["exhaustion", "prone"]
    assert any("prone" in text for text in taproom.memories("ilsa"))
    taproom.dm.send("edit_character", id="wren", conditions=[], exhaustion=0)
    assert taproom.wren.sheet["conditions"] == []


def test_each_characters_own_memories_can_be_read_and_searched(taproom):
    taproom.load(20, 1, 1)
    taproom.wren.say("The <b>key</b> is mine.", volume="whisper", to=taproom.ilsa.id)

    assert "The &lt;b&gt;key" in desk(taproom, "characters/ilsa/memories/?q=KEY").text
    assert "is mine" not in desk(taproom, "characters/ilsa/memories/?q=zebra&p=9").text
    assert "is mine" not in desk(taproom, "characters/brom/memories/").text
    assert desk(taproom, "characters/ilsa/memories/", "ivy").status_code == 403
    assert desk(Table(), f"characters/{taproom.ilsa.id}/memories/").status_code == 404
