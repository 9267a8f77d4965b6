import pytest

from campaigns.models import TurnRecord
from characters.models import Item
from tests.cast import Table, pack


def edit(table, who, **fields):
    return table.dm.send("edit_character", id=who, **fields)


def test_an_edit_is_a_line_for_the_dm_and_none_for_the_players(taproom):
    told = taproom.wren.texts

    edit(taproom, "reeve", hp=4, secret="He sold the toll twice.")

    assert taproom.dm.last["text"] == "You edit Reeve Aldous: secret and HP from 9 to 4."
    assert taproom.wren.texts == told
    assert taproom.wren.sees["a stooped man"]["bloodied"]


@pytest.mark.parametrize("verb", ["create", "edit", "delete"])
@pytest.mark.parametrize("noun", ["character", "room", "exit", "relationship"])
def test_only_the_dm_may_edit_and_no_button_offers_it(taproom, verb, noun):
    assert taproom.wren.refused(f"{verb}_{noun}") == "forbidden"
    assert f"{verb}_{noun}" not in taproom.dm.actions


@pytest.mark.parametrize("change", [{"secret": "x"}, {"greeting": "Hm."}, {"hp": 8}, {"name": "Bob"}, {"xp": 5}])
def test_what_no_player_can_tell_sends_them_no_frame(taproom, frames, change):
    assert list(frames(lambda: edit(taproom, "reeve", **change))) == [taproom.dm.seat_id]


def test_a_change_reaches_those_who_met_the_npc_elsewhere_and_nobody_else(db, frames):
    table = Table(pack(ilsa={"room": "snug"}))
    edit(table, "brom", room="cellar")

    sent = frames(lambda: edit(table, "reeve", seen_as="a tall man"))

    (here,), (away,) = sent[table.wren.seat_id], sent[table.brom.seat_id]
    assert here["entries"] == away["entries"] == []
    assert {"people", "room"}.intersection(here["stale"]) == {"people", "room"}
    assert {"people", "room"}.intersection(away["stale"]) == {"people"}
    assert table.ilsa.seat_id not in sent


def test_a_change_to_a_field_that_moved_meanwhile_is_refused(taproom):
    taproom.dm.send("damage", target="reeve", parts=[{"amount": 3, "type": "fire"}])
    turns = TurnRecord.objects.count()

    assert taproom.dm.refused("edit_character", id="reeve", hp=8, secret="x", was={"hp": 9}) == "conflict"

    assert (taproom.row("reeve").hp, taproom.row("reeve").secret, TurnRecord.objects.count()) == (6, "", turns)


def test_hp_keeps_within_the_maximum_and_the_unhurt_stay_unhurt(taproom):
    for change, hp in [({"hp": 500}, 9), ({"overrides": {"hp_max": 20}}, 20), ({"hp": 15}, 15), ({"overrides": {}}, 9)]:
        edit(taproom, "reeve", **change)
        assert taproom.row("reeve").hp == hp


def test_life_follows_hp(taproom):
    edit(taproom, "reeve", hp=0)
    edit(taproom, "wren", hp=0)

    assert (taproom.row("reeve").life, taproom.row("wren").life) == ("dead", "dying")


def test_the_dead_get_up_beside_whoever_stands_on_them(taproom):
    edit(taproom, "reeve", hp=0)
    taproom.wren.send("move", to=[5, 2])

    edit(taproom, "reeve", hp=2)

    reeve = taproom.wren.sees["a stooped man"]
    assert reeve["life"] == "up"
    assert reeve["at"] != taproom.wren.at == [5, 2]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " wren "}, "name_taken"),
        ({"name": ""}, "invalid"),
        ({"name": None}, "invalid"),
        ({"monster": "gobblin"}, "unknown_slug"),
        ({"monster": None}, "invalid"),
        ({"monster": "wolf", "build": {"class": "fighter"}}, "invalid"),
        ({"build": {"class": "plumber"}}, "unknown_slug"),
        ({"items": ["ray gun"]}, "unknown_slug"),
        ({"room": "moon"}, "not_found"),
        ({"at": [40, 40]}, "no_way"),
        ({"room": None, "at": [1, 1]}, "invalid"),
        ({"key": "other"}, "invalid"),
    ],
)
def test_a_wrong_edit_changes_nothing(taproom, change, code):
    rows = taproom.rows()

    assert taproom.dm.refused("edit_character", id="reeve", secret="x", **change) == code
    assert taproom.rows() == rows


def test_a_name_alone_makes_a_commoner_who_arrives_in_the_room(taproom):
    taproom.dm.send("create_character", name="Old Tam", room="taproom", at=[1, 1], gp=1.5)

    tam = taproom.row("old-tam")
    assert (tam.monster, tam.hp, tam.purse_cp) == ("commoner", 4, 150)
    assert taproom.wren.last["text"] == "Old Tam arrives."
    assert taproom.wren.sees["Old Tam"]["at"] != taproom.wren.at


def test_items_that_stay_are_the_same_items(taproom):
    before = {item["slug"]: item["id"] for item in taproom.wren.sheet["items"]}

    edit(taproom, "wren", equipped=["Chain Mail", "dagger"], items=["shield"])

    after = {item["slug"]: item["id"] for item in taproom.wren.sheet["items"]}
    assert set(after) == {"chain-mail", "dagger", "shield"}
    assert (after["shield"], after["chain-mail"]) == (before["shield"], before["chain-mail"])
    assert taproom.wren.sheet["ac"] == 16
    assert not Item.objects.filter(id=before["rope"]).exists()


def test_a_moved_hero_takes_in_the_new_room(taproom):
    edit(taproom, "wren", room="snug")

    assert taproom.wren.last["data"]["title"] == "Snug"
    assert "Wren leaves." in taproom.ilsa.texts


@pytest.mark.parametrize("command", [("delete_character", {}), ("edit_character", {"room": None})])
def test_a_seat_whose_hero_goes_chooses_again(taproom, command):
    taproom.dm.send(command[0], id="wren", **command[1])

    assert taproom.wren.seat.characters == []


def test_a_played_hero_stays_playable(taproom):
    assert taproom.dm.refused("edit_character", id="wren", playable=False) == "hero_taken"


def test_a_rewind_undoes_every_kind_of_edit_exactly(taproom):
    taproom.wren.send("drop", item=taproom.wren.sheet["items"][-1]["id"])
    rows = taproom.rows()
    first = edit(taproom, "ilsa", name="Ilse", items=["rope"], room="snug", hp=3).turn
    taproom.dm.send("create_room", name="Attic")
    taproom.dm.send("create_exit", room="snug", to="attic", direction="up")
    taproom.dm.send("create_relationship", npc="reeve", toward="wren", regard=90)
    taproom.dm.send("edit_room", id="taproom", size=[3, 3], walls=[[1, 1]])
    taproom.dm.send("delete_character", id="reeve")
    taproom.dm.send("delete_room", id="cellar")

    taproom.dm.send("rewind", turn=first)

    assert taproom.rows() == rows
