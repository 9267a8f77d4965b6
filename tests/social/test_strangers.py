import pytest

from campaigns import views
from tests.cast import Table, pack

pytestmark = pytest.mark.django_db
MASKED = {"key": "masked", "name": "Vesper Quill", "seen_as": "a masked woman", "monster": "spy", "tier": "merchant"}


def test_a_masked_stranger_is_only_a_description_until_she_gives_her_name():
    table = Table(pack([MASKED | {"room": "snug", "items": ["dagger"], "gp": 5}], brom={"at": [11, 7]}), dm=True)
    table.dm.send("go", actor="masked", exit="south")
    table.dm.say("Good evening.", actor="masked", to="wren")
    table.dm.send("give", actor="masked", target="wren", gp=3)
    table.wren.send("buy", item="dagger")

    everything = str([table.wren.feed, table.memories("wren"), *map(table.wren.view, views.VIEWS)])
    assert ("a masked woman" in everything, "Vesper" in everything) == (True, False)
    assert table.wren.refused("introduce", who=table.row("masked").id) == "name_unknown"

    table.dm.send("introduce", actor="masked")
    assert ("Vesper Quill" in table.wren.sees, "a masked woman" in table.brom.sees) == (True, True)
    table.wren.send("introduce", who=table.row("masked").id, volume="shout")
    assert table.brom.last["text"] == "A masked woman is Vesper Quill."


def test_a_hero_with_a_description_is_a_stranger_to_npcs_until_introduced():
    table = Table(pack(wren={"seen_as": "a hooded youth"}))

    table.wren.say("Evening.")
    assert table.memories("reeve")[-1] == "A hooded youth says: “Evening.”"
    assert table.ilsa.last["text"] == "Wren says: “Evening.”"
    table.wren.send("introduce", to=table.reeve)
    table.wren.say("Evening.")

    assert table.memories("reeve")[-1] == "Wren says: “Evening.”"


def test_people_shows_the_attitude_last_seen(taproom):
    def attitude():
        return taproom.wren.view("people")["people"][0]["attitude"]

    taproom.wren.send("go", exit="north")
    taproom.dm.send("create_relationship", npc="reeve", toward="wren", regard=10)
    assert attitude() == "neutral"

    taproom.wren.send("go", exit="south")
    assert attitude() == "hostile"
    taproom.wren.send("go", exit="north")
    assert attitude() == "hostile"
