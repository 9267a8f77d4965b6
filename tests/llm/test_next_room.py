import pytest

from campaigns import engine
from tests.cast import Table, pack
from world.models import Exit, Room

pytestmark = pytest.mark.django_db

LOFT = {"name": "Apple Loft", "biome": "interior", "size": "small", "floor": "low_cover", "acoustics": "quiet"}
LOFT |= {"dark": False, "description": "Racks of russets.", "secret": "One rack swings.", "item": "plate-armor"}
LOFT |= {"onward": [{"direction": each, "shut": True, "hint": "A chute."} for each in ("south", "east")]}


@pytest.fixture
def table(model):
    snug = {"secret": "PLANTED", "exits": [{"direction": "north", "hint": "It smells of apples."}]}
    table = Table(pack(snug=snug), gm="ai", dm=False)
    table.wren.send("go", exit="north")
    return table


def test_the_next_room_is_written_once_while_a_hero_is_next_door(table, model, work):
    model.shaped("NextRoom", LOFT | {"name": "Snug"}, LOFT)
    table.ilsa.send("go", exit="north")
    work("write_room")
    table.wren.send("go", exit="north")

    room = Room.objects.get(name="Apple Loft")
    assert table.wren.view("room")["description"] == "Racks of russets."
    assert (room.secret, list(room.terrain), room.looseitems.count()) == ("One rack swings.", ["half_cover"], 0)
    assert [(way.direction, way.state) for way in Exit.objects.filter(room=room)] == [("east", "closed")]
    first, corrected = map(str, model.asked("NextRoom"))
    assert all(each in first for each in ("smells of apples", "One table, one candle", "Low beams"))
    assert "Write a different one" in corrected
    assert "PLANTED" not in first
    assert "swings" not in str(table.wren.feed)


def test_tables_make_a_room_that_is_not_ready_and_it_stays(table, model, work):
    table.wren.send("go", exit="north")
    made, way = table.wren.view("room")["name"], Exit.objects.get(hint__contains="apples")
    engine.execute_as_server(table.campaign.id, {"type": "make_room", "exit": way.id, "room": LOFT})
    work("write_room")

    assert table.wren.view("room")["name"] == made
    assert table.wren.view("room")["description"].startswith("It smells of apples.")
    assert not Room.objects.filter(secret=LOFT["secret"]).exists()
    assert not any("What is known of it" in prompt for prompt in model.prompts)
