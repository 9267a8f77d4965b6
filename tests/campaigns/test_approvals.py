"""The DM approves, trims, edits or rejects what an assisting model proposes."""

import pytest

from campaigns import engine
from tests.cast import Table
from tests.pages.test_table import get


@pytest.fixture
def table(db):
    return Table(gm="assisted")


def propose(table):
    wren = {"seat": table.wren.seat_id}
    rope = next(each["id"] for each in table.wren.sheet["items"] if each["slug"] == "rope")
    proposals = [
        {"body": {"type": "note", "text": "Bookkeeping"}},
        {"body": {"type": "give", "item": rope, "target": table.ilsa.id}, "says": "Wren gives Ilsa the rope.", **wren},
        {"body": {"type": "say", "actor": table.reeve, "text": "<b>Out!</b>"}, "says": "The reeve says “Out!”"},
        {
            "body": {"type": "heal", "target": table.wren.id, "amount": 3, "temporary": True},
            "says": "Wren takes heart.",
        },
    ]
    engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": proposals, "asker": table.wren.id})
    return table.dm.view("approvals")["approvals"][-1]


def has_rope(player):
    return "rope" in [each["slug"] for each in player.sheet["items"]]


def test_the_dm_edits_words_a_number_and_a_target(table):
    card = propose(table)
    give, say, _ = ({field["name"]: field for field in line["fields"]} for line in card["lines"])
    assert [line["line"] for line in card["lines"]] == [1, 2, 3]
    assert table.brom.id in [each["value"] for each in give["target"]["choices"]]
    assert say["text"]["default"] == "<b>Out!</b>"
    edits = [{"target": table.brom.id}, {"text": "Stay a while."}, {"amount": 5}]

    table.dm.send("approve", decision=card["id"], lines=[{"line": n, "fields": e} for n, e in enumerate(edits, 1)])

    assert (has_rope(table.brom), table.wren.sheet["temp_hp"]) == (True, 5)
    assert any("Stay a while." in text for text in table.ilsa.texts)
    assert "The DM has changed some of what follows." in table.wren.texts
    assert table.dm.view("approvals") == {"approvals": []}


def test_a_dropped_line_is_left_out_and_dropping_them_all_is_a_rejection(table):
    first, second, third = propose(table), propose(table), propose(table)

    table.dm.send("approve", decision=first["id"], lines=[{"line": n, "keep": False} for n in (1, 2, 3)])
    assert table.wren.last["data"] == {"code": "rejected"}
    table.dm.send("answer", decision=second["id"], choice="reject", text="Your hands are full.")
    assert table.wren.last["text"] == "Your hands are full."
    assert "Bookkeeping" not in table.wren.texts
    table.dm.send("approve", decision=third["id"], lines=[{"line": 1, "keep": False}])

    assert (has_rope(table.wren), table.wren.sheet["temp_hp"]) == (True, 3)
    assert "Bookkeeping" in table.wren.texts


def test_a_bad_edit_is_refused_like_any_command_and_the_card_stays(table):
    card, before = propose(table), table.rows()

    def edit(line, **fields):
        return table.dm.refused("approve", decision=card["id"], lines=[{"line": line, "fields": fields}])

    assert edit(3, amount=0) == edit(2, text=" ") == edit(2, type="damage") == edit(2, actor="wren") == "invalid"
    assert edit(1, target=table.wren.id) == "self_target"
    assert edit(3, target="nobody") == edit(0, text="Hidden") == edit(9) == "not_found"
    assert table.wren.refused("approve", decision=card["id"]) == "forbidden"
    assert table.rows() == before


def test_only_the_dm_reads_the_cards_one_at_a_time_and_without_json(table):
    propose(table), propose(table), propose(table)

    drawn = get(table, table.dm, "table/updates/", stale="approvals,decisions").json()["panels"]

    assert drawn["approvals"].split('<details class="backlog"')[0].count('class="approval"') == 1
    assert "2 more waiting" in drawn["approvals"]
    assert "&lt;b&gt;Out!" in drawn["approvals"]
    assert "JSON" not in drawn["approvals"]
    assert "proposes" not in drawn["decisions"]
    assert table.wren.view("approvals") == {"approvals": []}
    assert "Out!" not in get(table, table.wren).text
