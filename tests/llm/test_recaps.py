from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.models import TurnRecord
from campaigns.viewers import Viewer
from llm.narrator import chapters, recaps
from tests.cast import Table
from tests.llm.telling import slip_into_the_snug, wound
from tests.model_server import Answer
from tests.town.test_disguise import in_disguise
from world.story import journal

pytestmark = pytest.mark.django_db


def recaps_of(player):
    return [(each["data"]["source"], each["data"]["body"]) for each in player.feed if each["type"] == "recap"]


def chapters_of(player):
    return [(each["title"], each["text"]) for each in player.view("journal")["chapters"]]


@pytest.fixture
def confide(monkeypatch):
    """Wren and Ilsa whisper until a chapter falls due. Returns the last turn."""

    def whisper(table):
        for word in ("One.", "Two.", "Three.", "Four."):
            table.wren.say(word, volume="whisper", to=table.ilsa.id)
        with monkeypatch.context() as patch:
            patch.setattr(chapters, "EVERY_ENTRIES", 1)
            return table.wren.say("The word is heron.", volume="whisper", to=table.ilsa.id).turn

    return whisper


def test_a_masked_stranger_is_only_a_description_in_a_recap_and_its_prompt(request):
    table = in_disguise(reeve={"room": "snug", "at": [1, 1]})
    table.dm.send("open", actor="reeve", exit="south")
    table.dm.send("go", actor="reeve", exit="south")
    table.dm.say("Pots to mend!", actor="reeve", volume="shout")

    table.wren.send("recap")
    model, work = request.getfixturevalue("model"), request.getfixturevalue("work")
    table.wren.send("recap")
    work(recaps.JOB)

    (source, body), _ = recaps_of(table.wren)
    assert source == "template"
    for text in (body, model.prompts[0]):
        assert "A tinker shouts" in text
        assert "Pots to mend!" in text
        assert [each for each in ("PLANTED", "Old Tom") if each in text] == []
    assert recaps_of(table.ilsa) == []


def test_a_recap_is_paid_for_once_and_undone_with_what_it_tells_of(taproom, model, work):
    model.default = Answer("You heard the word.")
    told = taproom.ilsa.say("The word is heron.").turn
    for _ in range(2):
        taproom.wren.send("recap")
        taproom.wren.send("recap")
        work(recaps.JOB)
    assert (set(recaps_of(taproom.wren)), len(model.requests)) == ({("model", model.default.text)}, 1)

    taproom.ilsa.say("Or was it egret?")
    taproom.wren.send("recap")
    taproom.dm.send("rewind", turn=told)
    work(recaps.JOB)

    ((source, body),) = recaps_of(taproom.wren)
    assert (source, "Taproom" in body, "heron" in body) == ("template", True, False)
    assert taproom.dm.refused("recap", actor="reeve") == "nothing_to_recap"


def test_a_player_who_was_long_away_is_given_one_recap(taproom):
    recaps.welcome_back(taproom.wren.seat)
    assert recaps_of(taproom.wren) == []
    TurnRecord.objects.update(at=F("at") - timedelta(days=7))

    for _ in range(2):
        recaps.welcome_back(taproom.wren.seat)

    assert len(recaps_of(taproom.wren)) == 1


def test_the_dm_is_given_only_the_latest_chapters(taproom, work, confide, monkeypatch):
    confide(taproom)
    work(chapters.JOB)
    every = taproom.dm.view("journal")["chapters"]

    monkeypatch.setattr(journal, "MOST_CHAPTERS", 1)

    assert len(every) == 2
    assert taproom.dm.view("journal")["chapters"] == every[-1:]


def test_with_no_model_a_chapter_is_a_heros_own_memories_and_goes_only_when_they_do(taproom, work, confide):
    last = confide(taproom)
    later = wound(taproom)
    work(chapters.JOB)

    found = [[hit["kind"] for hit in journal.search(Viewer.at(each.seat), "herons")] for each in taproom.players]
    assert found == [["chapter", "memory"], ["chapter", "memory"], []]
    assert {each["of"] for each in taproom.dm.view("journal")["chapters"]} == {"Wren", "Ilsa"}

    taproom.dm.send("rewind", turn=later)
    assert [title for title, _ in chapters_of(taproom.wren)] == ["Chapter 1"]
    taproom.dm.send("rewind", turn=last)
    assert chapters_of(taproom.wren) == []


def test_the_models_chapter_reaches_later_prompts_only_for_its_own_hero(model, work, confide):
    table = Table(gm="ai")
    model.shaped("Summary", {"title": "A Word", "summary": "You told Ilsa."}, {"title": "B", "summary": "Wren told."})
    confide(table)
    work(chapters.JOB)
    work("narrate")
    assert chapters_of(table.wren) == [("A Word", "You told Ilsa.")]
    assert all("heron" in each for each in model.asked("Summary"))
    del model.bodies[:]

    wound(table)
    slip_into_the_snug(table.wren)
    table.wren.send("ask", text="What now?")
    table.brom.send("ask", text="What now?")
    work("narrate", "answer_question")

    assert ["You told Ilsa." in each for each in model.prompts] == [False, True, True, False]
