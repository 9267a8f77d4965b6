import json

import pytest

from llm import drafts
from llm.narrator import questions
from tests.cast import Table
from tests.model_server import Answer
from tests.scenarios.test_secrets import PACK, planted

pytestmark = pytest.mark.django_db


def answers(player):
    return [entry["text"] for entry in player.feed if "question" in entry["data"] and entry["type"] == "narration"]


def test_a_question_is_answered_for_one_seat_from_what_their_hero_knows(model, work, frames, monkeypatch):
    monkeypatch.setattr(drafts, "EVERY_SECONDS", 0)
    table = Table(PACK, gm="ai")
    table.ilsa.say("The ferryman is called Osric.", volume="whisper", to=table.wren.id)
    for _ in range(questions.MOST_RECENT):
        table.wren.say("Hm.", volume="whisper", to=table.ilsa.id)
    model.script(Answer("He is Osric."))
    clock = table.wren.view("room")["time"]

    table.wren.send("ask", text="Who was the ferryman? Any traps? And what does being poisoned do, or Fire Bolt?")
    sent = frames(lambda: work(questions.JOB))

    assert sent.keys() == {table.wren.seat_id, table.dm.seat_id}
    assert [each["text"] for each in sent[table.wren.seat_id] if "draft" in each] == ["He", "He is", "He is Osric.", ""]
    assert [answers(each) for each in table.players] == [["He is Osric."], [], []]
    assert (table.dm.view("decisions")["decisions"], table.wren.view("room")["time"]) == ([], clock)
    assert "He is Osric." not in table.memories("wren")
    known = ("called Osric", "Poisoned (condition)", "Fire Bolt (spell)", "AC 18", "a stooped man", "Find out.")
    assert [each for each in known if each not in model.prompts[0]] == []

    for player in (table.ilsa, table.brom):
        player.send("ask", text="What is the clue, and who was the ferryman?")
    work(questions.JOB)

    assert [planted(body) for body in model.bodies] == [set(), {"clue"}, set()]
    assert "Osric" not in model.prompts[2]


def test_an_assisting_models_answer_waits_unseen_for_the_dm(model, work, frames):
    table = Table(gm="assisted")
    model.script(Answer("North."))
    table.wren.send("ask", text="Which way?")

    sent = frames(lambda: work(questions.JOB))

    assert "North." not in json.dumps([sent.get(table.wren.seat_id), table.wren.view("decisions")])
    assert "North." in table.dm.decision["prompt"]
    table.dm.answer(choice="approve")
    assert answers(table.wren) == ["North."]


@pytest.mark.parametrize("dm", [True, False])
def test_a_question_that_the_model_fails_is_left_to_the_dm_or_lapses(model, work, dm):
    table, model.default = Table(gm="ai", dm=dm), Answer(status=500)
    table.wren.send("ask", text="Which way?")

    work(questions.JOB)

    assert len(model.requests) == 2
    assert bool(table.wren.view("decisions")["waiting"]) is dm
    assert ("No ruling came" in table.wren.texts[-1]) is not dm
