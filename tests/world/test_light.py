"""Light, terrain, traces and frozen descriptions."""

import pytest

from campaigns import engine
from campaigns.refusals import Refusal
from tests.cast import Table, pack
from tests.desk.test_pages import Form, desk
from tests.scenarios.test_queries import count

DARK = {"atmospherics": ["DARKNESS"]}
_SCORES = {"str": 8, "dex": 14, "con": 12, "int": 16, "wis": 10, "cha": 10}
WIZARD = {"build": {"class": "wizard", "level": 1, "species": "human", "abilities": _SCORES}, "equipped": []}


def dark_table(items=("torch",), **changes):
    return Table(pack(taproom=DARK | changes.pop("taproom", {}), wren={"items": list(items)}, **changes))


def light(player):
    item = player.actions["light"]["fields"][0]["choices"][0]["value"]
    player.send("light", item=item)
    return item


def test_a_torch_shows_the_room_and_those_in_it_until_it_is_doused(db):
    table = dark_table(brom={"at": [11, 4]})
    wren, ilsa = table.wren, table.ilsa
    assert set(ilsa.sees) == {"Ilsa"}
    assert set("".join(ilsa.view("room")["sight"])) == {"-"}
    assert "Low beams" not in str(ilsa.feed)

    torch = light(wren)

    room = ilsa.view("room")
    assert ilsa.texts[-3:] == ["Wren lights the Torch.", "Low beams and a long bar.", "You see Wren and a stooped man."]
    assert room["sight"][1] == "bbbbbbdddd--"
    assert room["lights"] == [{"name": "Torch", "bright": 20, "dim": 20, "at": [1, 1], "bearer": wren.id}]
    assert "Brom" not in ilsa.sees
    assert "Ilsa" in table.brom.sees
    assert wren.refused("light", item=torch) == "no_change"
    assert ilsa.refused("douse", item=torch) == "not_found"

    wren.send("douse", item=torch)

    assert ilsa.last["text"] == "You are left in the dark."
    assert table.brom.last["text"] == "You lose sight of Wren, Ilsa and a stooped man."


def test_a_torch_burns_down_only_while_lit_and_shines_where_it_is_dropped(db):
    table = dark_table()
    wren = table.wren
    torch = light(wren)
    table.dm.send("pass_time", minutes=20)
    wren.send("douse", item=torch)
    table.dm.send("pass_time", minutes=600)
    light(wren)
    assert wren.view("room")["burning"] == [{"item": torch, "name": "Torch", "minutes": 40}]

    wren.send("drop", item=torch)
    wren.send("go", exit="north")
    assert [(each["at"], each["bearer"]) for each in table.ilsa.view("room")["lights"]] == [([1, 1], None)]

    before = table.rows()
    burnt = table.dm.send("pass_time", minutes=40)
    assert "The Torch burns out." in table.ilsa.texts
    assert (table.dm.view("room", table.ilsa.id)["lights"], table.rows()["LooseItem"]) == ([], [])
    table.dm.send("rewind", turn=burnt.turn)
    assert table.rows() == before


def test_a_lamp_goes_from_room_to_room_and_is_refilled_with_oil(db):
    table = dark_table(["lamp", "oil"], snug=DARK)
    wren = table.wren
    lamp = light(wren)

    wren.send("go", exit="north")
    assert any("One table, one candle." in text for text in wren.texts)
    assert table.dm.view("room", table.reeve)["lights"] == []

    table.dm.send("pass_time", minutes=360)
    light(wren)
    assert "oil" not in [each["slug"] for each in wren.sheet["items"]]
    table.dm.send("pass_time", minutes=360)
    assert wren.refused("light", item=lamp) == "no_fuel"


def test_the_light_spell_shines_from_its_bearer(db):
    table = dark_table(ilsa=WIZARD)

    table.ilsa.send("cast", spell="light", targets=[table.ilsa.id])
    assert "Ilsa" in table.wren.sees

    table.dm.send("pass_time", minutes=61)
    assert "You are left in the dark." in table.wren.texts


def test_darkness_changes_nothing_heard_and_a_torch_costs_speech_no_query(transactional_db):
    lit, dark = Table(), dark_table()
    for table in lit, dark:
        table.wren.say("Anyone there?")
    assert [each.brom.last["data"]["words"] for each in (lit, dark)] == ["Anyone there?"] * 2

    light(dark.wren)
    say = {"type": "say", "text": "There you are."}
    assert count(dark.wren, say) == count(lit.wren, say)


def test_the_dm_edits_terrain_and_lights_and_those_present_are_told(db):
    table = dark_table()
    edit = {"id": "taproom", "terrain": {"water": [[2, 2], [11, 7]]}}

    table.dm.send("edit_room", **edit, lights=[{"name": "Hearth", "at": [0, 0], "bright": 10, "dim": 5}])

    assert table.wren.last["text"] == "You see Ilsa."
    assert table.wren.view("room")["terrain"]["water"] == [[2, 2]]
    assert table.dm.refused("edit_room", id="taproom", lights=[{"at": [30, 0]}]) == "no_way"
    assert table.dm.refused("edit_room", id="taproom", terrain={"water": [[30, 0]]}) == "invalid"


def test_a_fight_charges_double_for_water_but_not_to_a_flier(db):
    table = Table(pack(taproom={"size": None, "map": ["...~~......."] * 8}))
    bat = table.fight(monster="giant-bat", at=[2, 7], controller="dm")

    assert table.wren.refused("move", to=[6, 1]) == "out_of_reach"
    table.wren.send("move", to=[5, 1])
    assert table.wren.view("encounter")["left"]["feet"] == 0

    table.wren.send("end_turn")
    table.dm.send("move", actor=bat, to=[6, 7])
    assert table.dm.view("encounter", bat)["left"]["feet"] == 40


def test_once_a_room_is_seen_only_the_dm_changes_its_description(db):
    table = Table()

    def generate(room):
        engine.execute_as_server(table.campaign.id, {"type": "edit_room", "id": room, "description": "Made up."})

    generate("snug")
    table.wren.send("go", exit="north")
    assert table.wren.view("room")["description"] == "Made up."
    for room in "snug", "taproom":
        with pytest.raises(Refusal) as caught:
            generate(room)
        assert caught.value.code == "frozen"

    table.dm.send("edit_room", id="snug", description="Rewritten.")
    assert table.wren.view("room")["description"] == "Rewritten."


def test_traces_are_read_on_entry_by_those_who_can_see_until_they_fade(db):
    table = dark_table()
    table.dm.send("edit_room", id="taproom", traces=["Blood on the bar."])
    table.dm.send("edit_room", id="snug", traces=["A chair is broken.", "Wax has pooled."])
    table.dm.send("pass_time", minutes=600)
    table.dm.send("edit_room", id="snug", traces=["A chair is broken.", "Ash."])
    assert table.wren.view("room")["traces"] == []

    table.wren.send("go", exit="north")
    assert "A chair is broken. Ash." in table.wren.texts
    assert "Blood" not in str(table.wren.feed)

    table.dm.send("pass_time", minutes=900)
    assert [each["text"] for each in table.wren.view("room")["traces"]] == ["Ash."]


def test_the_desk_draws_terrain_and_lists_lights(db):
    table = dark_table()
    typed = {"walls": "#:~\r\n...oO", "lights": "Hearth at 3, 3: 10 + 5", "traces": "Soot.", "biome": "cave"}

    assert Form(desk(table, "rooms/taproom/")).save(**typed).status_code == 302

    room = table.dm.view("room")
    assert room["terrain"] == {
        "difficult": [[1, 0]],
        "water": [[2, 0]],
        "half_cover": [[3, 1]],
        "three_quarters_cover": [[4, 1]],
    }
    assert room["lights"] == [{"name": "Hearth", "at": [3, 3], "bright": 10, "dim": 5, "bearer": None}]
    assert (room["biome"], room["traces"][0]["text"]) == ("cave", "Soot.")
    assert "Write a light like" in Form(desk(table, "rooms/taproom/")).save(lights="Hearth").text


def test_a_torch_that_the_dm_deletes_stops_shining(db):
    table = dark_table()
    light(table.wren)

    table.dm.send("edit_character", id="wren", items=[])

    assert table.ilsa.last["text"] == "You are left in the dark."


def test_a_fight_and_a_script_leave_traces(db):
    sooty = {"minutes": 5, "then": [{"trace": {"text": "Soot everywhere.", "room": "taproom"}}]}
    table = Table(pack() | {"threats": [{"key": "fire", "name": "Fire", "steps": [sooty]}]})

    table.dm.send("damage", target=table.fight(), parts=[{"amount": 50, "type": "fire"}])
    table.dm.send("pass_time", minutes=5)

    traces = [each["text"] for each in table.wren.view("room")["traces"]]
    assert traces == ["There are signs of a recent fight.", "Soot everywhere."]
