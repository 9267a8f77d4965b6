"""What the table's page makes of the model's work."""

import re

import pytest

from pages.table import story
from tests.cast import Table
from tests.model_server import Answer
from tests.pages.test_table import chatter, get

pytestmark = pytest.mark.django_db


def passages(html):
    return re.findall(r'id="entry-(\d+)"[^>]*>\s*<p class="told" data-source="\w+">(.*?)</p>', html)


def panel(table, player, name):
    return get(table, player, "table/updates/", stale="decisions,actions").json()["panels"][name]


def modes(table, player):
    drawn = re.findall(r'<label id="mode-(\w+)"([^>]*)>', panel(table, player, "modes"))
    return [mode for mode, attributes in drawn if "absent" not in attributes]


def test_a_passage_told_again_stands_in_its_first_place_live_on_reload_and_in_older_pages(model, work):
    table = Table()
    table.wren.send("go", exit="north")
    work()
    first, own = (next(e for e in each.feed[::-1] if "passage" in e["data"]) for each in (table.wren, table.dm))
    held = table.wren.seat.last_seq
    table.dm.send("edit_passage", seq=own["seq"], text="A draught.")
    table.dm.send("edit_passage", seq=own["seq"], text="A cold <draught>.")
    expected = (str(first["seq"]), "A cold &lt;draught&gt;.")

    live = story.since(table.wren.seat, 1, held, 0)
    assert (live["redrawn"], passages(live["entries"])[-1]) == (True, expected)
    assert passages(story.latest(table.wren.seat, 0)["entries"])[-1] == expected
    chatter(table.wren, story.PAGE)
    table.dm.send("edit_passage", seq=own["seq"], text="Stillness.")
    assert passages(story.latest(table.wren.seat, 0)["entries"]) == []
    assert passages(story.before(table.wren.seat, held + 1, 0)["entries"])[-1] == (expected[0], "Stillness.")
    assert "data-edit-passage" in story.latest(table.dm.seat, 0)["entries"]
    assert "data-edit-passage" not in live["entries"]


def test_a_table_with_no_dm_has_a_passage_retold_for_its_readers_alone(model, work):
    table = Table(dm=False)
    table.wren.send("go", exit="north")
    work()
    model.default = Answer("One candle, and no company.")

    assert table.wren.refused("propose_retelling", seq=1) == "not_a_passage"
    table.wren.send("propose_retelling", note="shorter")
    work()

    assert "shorter" in model.asked()[-1]
    assert [each["text"] for each in table.wren.feed if "replaces" in each["data"]] == ["One candle, and no company."]
    assert "One candle, and no company." not in table.ilsa.texts


def test_a_ruling_is_the_dms_task_only_once_the_model_has_given_up(model, work):
    table = Table(gm="assisted")
    work()
    table.wren.send("do", text="I juggle")

    assert "Take over" in panel(table, table.dm, "decisions")
    for player in table.dm, table.wren:
        assert not re.search("data-countdown|data-your-turn", panel(table, player, "decisions"))
        assert "thinking" in panel(table, player, "status")
    model.default = Answer(status=529)
    work()
    assert "data-your-turn" in panel(table, table.dm, "decisions")
    assert "data-countdown" in panel(table, table.wren, "decisions")


def test_do_comes_first_with_a_model_and_is_absent_with_nobody_to_answer(model):
    table, unruled = Table(dm=False), Table(dm=False, gm="human")

    assert modes(table, table.wren) == ["do", "say", "ask", "ooc", "roll"]
    assert modes(unruled, unruled.wren) == ["say", "ooc", "roll"]
