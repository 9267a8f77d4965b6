import json
from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from campaigns import views
from tests.cast import Table, pack
from tests.lore.gallery import Caller, hang
from world.models import Picture

pytestmark = pytest.mark.django_db

PEDLAR = {"key": "pedlar", "character": "reeve", "seen_as": "a pedlar", "dc": 40}


def handouts(player):
    return [entry for entry in player.feed if entry["type"] == "handout"]


def everything(player):
    caller = Caller(player)
    return json.dumps([caller.get(caller.site).text, player.feed, *map(player.view, views.VIEWS)])


def test_a_portrait_is_on_the_token_beside_speech_and_in_people_for_those_who_have_met():
    table = Table(pack(reeve={"room": "snug", "at": [1, 1]}))
    face, wren, brom = hang(table, "face", "red", character="reeve"), Caller(table.wren), Caller(table.brom)
    assert not wren.gets(face)

    table.wren.send("go", exit="north")
    table.dm.say("Shut the door.", actor="reeve")

    assert table.wren.sees["a stooped man"]["portrait"] == table.wren.view("people")["people"][0]["portrait"] == face
    page = wren.get(wren.site).text
    for part in ('<image href="', 'class="said talk"', 'class="person"'):
        assert face in page.partition(part)[2][:300], part
    table.wren.send("go", exit="south")
    assert (wren.gets(face), brom.gets(face), face in everything(table.brom)) == (True, False, False)
    stranger = Caller(Table().dm)
    assert not stranger.gets(face)
    assert Client().get(f"{wren.site}files/{face}/").status_code == 404


def test_a_guise_shows_its_own_face_and_never_its_wearers():
    table = Table(pack() | {"guises": [PEDLAR]})
    true, wren = hang(table, "true", "red", character="reeve"), Caller(table.wren)
    table.dm.say("Pots mended.", actor="reeve")

    assert (table.wren.sees["a pedlar"]["portrait"], wren.gets(true)) == (None, False)
    false = hang(table, "false", "blue", guise="pedlar")
    assert (table.wren.sees["a pedlar"]["portrait"], wren.gets(false)) == (false, True)
    assert true not in everything(table.wren)
    assert table.dm.sees["Reeve Aldous"]["portrait"] == true

    table.dm.send("edit_guise", id="pedlar", known_by=["wren"])
    assert (wren.gets(true), Caller(table.ilsa).gets(true)) == (True, False)


def test_a_face_that_was_met_before_does_not_give_its_guise_away():
    table = Table(pack() | {"guises": [PEDLAR | {"worn": False}]})
    true = hang(table, "true", "red", character="reeve")
    table.wren.send("go", exit="north")
    table.dm.send("edit_guise", id="pedlar", worn=True)
    table.wren.send("go", exit="south")
    table.dm.say("Pots mended.", actor="reeve")

    faces = {each["label"]: each["portrait"] for each in table.wren.view("people")["people"]}
    assert faces == {"a stooped man": true, "a pedlar": None}
    wren = Caller(table.wren)
    assert true not in wren.get(wren.site).text.partition('class="said')[2][:400]
    assert table.wren.sees["a pedlar"]["portrait"] is None


def test_a_rooms_picture_is_shown_once_to_each_hero_who_sees_the_room():
    table = Table(pack(snug={"atmospherics": ["DARKNESS"]}))
    file = hang(table, "lair", "red", room="snug", name="The vampire's lair", description="One candle.")
    wren = Caller(table.wren)
    table.wren.send("go", exit="north")
    assert (handouts(table.wren), wren.gets(file)) == ([], False)

    table.dm.send("edit_room", id="snug", atmospherics=[])
    table.wren.send("go", exit="south")
    table.wren.send("go", exit="north")

    (shown,) = handouts(table.wren)
    assert (shown["text"], shown["data"]["file"]) == ("You are shown a picture of Snug.\nOne candle.", file)
    assert [each["title"] for each in table.wren.view("handouts")["pictures"]] == ["Snug"]
    assert "vampire" not in everything(table.wren)
    assert (wren.gets(file), Caller(table.brom).gets(file)) == (True, False)

    here = hang(table, "bar", "blue", room="taproom")
    assert [[each["data"]["file"] for each in handouts(player)] for player in table.players] == [[file], [here], [here]]
    table.dm.send("delete_picture", id="lair")
    assert wren.gets(file)


def test_a_player_gets_only_the_cells_of_a_map_that_their_hero_sees():
    table = Table(pack(taproom={"walls": [[8, y] for y in range(7)]}))
    whole, wren = hang(table, "map", "red", room="taproom", under_grid=True), Caller(table.wren)

    def reds(caller, name, query=""):
        copy = Image.open(BytesIO(caller.get(f"{caller.site}files/{name}/{query}").content))
        side = copy.width // 12
        return {
            (x, y)
            for x in range(12)
            for y in range(8)
            if copy.getpixel((x * side + side // 2, y * side + side // 2))[0] > 9
        }

    room = table.wren.view("room")
    seen = {(x, y) for y, row in enumerate(room["sight"]) for x, light in enumerate(row) if light != "-"}
    assert reds(wren, room["floor"]) == seen == reds(Caller(table.dm), room["floor"], "?as=wren")
    assert (10, 1) not in seen
    assert (table.dm.view("room")["floor"], wren.gets(whole), whole in everything(table.wren)) == (whole, False, False)

    table.brom.send("move", to=[10, 1])
    beyond = table.brom.view("room")["floor"]
    assert (10, 1) in reds(Caller(table.brom), beyond)
    assert not wren.gets(beyond)
    assert wren.get(f"{wren.site}files/{beyond}/?as={table.brom.id}").status_code == 404


def test_a_picture_from_a_pack_waits_for_its_file_and_goes_with_its_sitter():
    table = Table(pack() | {"pictures": [{"key": "face", "name": "Face", "character": "reeve", "file": "a" * 32}]})

    assert table.wren.sees["a stooped man"]["portrait"] is None
    assert table.dm.refused("hand_out", picture="face") == "no_file"
    table.dm.send("delete_character", id="reeve")
    assert not Picture.objects.exists()
