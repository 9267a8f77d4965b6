import pytest

from campaigns.authoring.kinds import KINDS
from campaigns.authoring.walking import references
from characters.models import Character
from packs.desk.names import Names
from social.models import Relationship
from tests.cast import Table
from world.models import Exit, Quest, Room

pytestmark = pytest.mark.django_db

ANNEX = {
    "format": 1,
    "rooms": [{"key": "snug", "name": "Snug", "exits": [{"direction": "north"}]}],
    "characters": [
        {"key": "reeve", "name": "Reeve Aldous", "monster": "guard"},
        {"key": "wren", "name": "Wren", "monster": "scout", "playable": True},
    ],
    "facts": [{"key": "debt", "text": "Wren owes him.", "subject": "wren", "known_by": ["reeve"]}],
    "features": [{"key": "bell", "name": "the bell", "room": "snug", "at": [1, 1], "examined": [{"set_flag": "rung"}]}],
}


def test_an_adventure_added_twice_is_two_adventures_and_one_rewind_takes_one_back():
    table = Table()
    table.dm.send("add_adventure", adventure="low-water")
    before = table.rows()
    added = table.dm.send("add_adventure", adventure="low-water", room="snug", heroes=True, minutes=30)

    way = Exit.objects.get(room__key="snug", to__key="taproom-3")
    assert (way.to.name, way.minutes) == ("The Eel and Bucket 2", 30)
    assert Exit.objects.get(to__key="chapel-2").lock_key == "iron-key-2"
    assert table.row("marl-2").placement.room.key == "taproom-3"
    old = {(noun, row["key"]) for noun, kind in KINDS.items() for row in before[kind.model.__name__]}
    old |= {(model.lower(), row["key"]) for model in ("Room", "Character", "Item") for row in before[model]}
    new = [
        kind.written(row)
        for noun, kind in KINDS.items()
        for row in kind.model.objects.all()
        if (noun, row.key) not in old
    ]
    named = {(noun, key) for spec in new for _, noun, key in references(spec)}
    assert len(named) > 20
    assert not named & old
    assert not Names(table.campaign.id).missing(named)
    assert [each.key for each in Quest.objects.filter(status="active")] == ["mill", "mill-2"]
    assert Relationship.objects.get(npc__key="odo-2", toward=table.wren.id).regard == 60
    assert "Wren 2" in [each["name"] for each in table.wren.view("heroes")["heroes"]]
    assert table.wren.texts.count("A new way leads to the east.") == 1

    table.dm.send("rewind", turn=added.turn)
    assert table.rows() == before
    assert not Character.objects.filter(key="tansy").exists()


def test_an_npc_can_take_a_part_and_a_hero_whom_the_story_names_stays_offstage():
    table = Table()
    table.dm.send("add_adventure", pack=ANNEX, direction="east", recast={"reeve": "reeve"})
    table.dm.send("add_adventure", pack=ANNEX, direction="west")

    assert (table.row("reeve").placement.room.key, table.row("reeve").monster) == ("snug-2", "noble")
    assert (table.row("wren-2").playable, hasattr(table.row("wren-2"), "placement")) == (False, False)
    flags = [row.spec["examined"] for row in KINDS["feature"].model.objects.all()]
    assert flags == [[{"set_flag": {"name": "rung"}}], [{"set_flag": {"name": "rung-2"}}]]
    table.wren.send("go", exit="east")
    assert table.wren.view("room")["name"] == "Snug 2"


def test_what_cannot_be_added_changes_nothing():
    table = Table()
    before = table.rows()
    assert table.wren.refused("add_adventure", adventure="low-water") == "forbidden"
    for code, fields in [
        ("not_found", {"adventure": "nothing"}),
        ("not_found", {"pack": ANNEX, "room": "nowhere"}),
        ("bad_pack", {"pack": {"format": 1}}),
        ("bad_pack", {"pack": ANNEX | {"rooms": [{"key": "other", "name": "Other"}]}}),
        ("exit_taken", {"pack": ANNEX, "direction": "north"}),
        ("exit_taken", {"pack": ANNEX, "direction": "south"}),
        ("invalid", {"pack": ANNEX, "recast": {"reeve": "wren"}}),
    ]:
        assert table.dm.refused("add_adventure", **fields) == code
    assert table.rows() == before
    assert Room.objects.count() == 3
