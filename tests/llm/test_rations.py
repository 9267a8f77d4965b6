"""One player's share of the model."""

import pytest

from campaigns.ids import new_id
from llm import rations
from tests.cast import Table
from tests.llm.telling import prose, wound


@pytest.fixture(autouse=True)
def two_calls_a_seat(db, settings):
    # Accounts' ids repeat from run to run, and counts are kept under the prefix.
    settings.CHANNEL_PREFIX += new_id()
    settings.RATE_SCALE = 2 / rations.SEAT.burst


def test_beyond_their_share_one_players_free_text_is_refused_and_the_others_play_on(model, work, settings):
    share, settings.RATE_SCALE = settings.RATE_SCALE, 0
    table = Table(gm="ai", dm=False)
    work()
    settings.RATE_SCALE = share
    before = len(model.requests)
    for _ in range(2):
        table.wren.send("ask", text="Which way?")
        work("answer_question")

    assert table.wren.refused("ask", text="And now?") == table.wren.refused("do", text="I jump") == "rate_limited"
    assert table.wren.view("status")["notice"] == rations.NOTICE
    table.wren.say("Good evening.", to=table.reeve)
    work()
    assert len(model.requests) == before + 2
    assert any("Good evening." in text for text in table.ilsa.texts)

    table.ilsa.send("ask", text="Which way?")
    work()
    assert (len(model.requests), table.ilsa.view("status")["notice"]) == (before + 3, "")


def test_beyond_the_share_prose_is_stock_and_a_question_waits_for_the_dm(model, work):
    table, turns = Table(gm="ai"), []
    for _ in range(3):
        turns.append(wound(table, amount=1))
        work()
    assert [prose(table.wren, turn)[0][0] for turn in turns] == ["model", "model", "template"]

    for _ in range(2):
        rations.SEAT.count(table.wren.seat_id)
    before = len(model.requests)
    table.wren.send("ask", text="Which way?")
    work()
    assert len(model.requests) == before
    assert "Which way?" in table.dm.decision["prompt"]
