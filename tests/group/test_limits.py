import json
import re
from pathlib import Path

import pytest
from django.utils import timezone
from pydantic import ValidationError

from campaigns import jobs
from campaigns.group import limits, members
from campaigns.models import Job, TurnRecord
from llm import calls, prompting
from llm.models import ModelCall, Role
from llm.prompting import Section
from tests.cast import Table
from tests.group.people import change, refusal
from tests.llm import conftest

model, work = conftest.model, conftest.work


def test_only_one_sorted_list_is_shown_and_nothing_marks_the_moment(taproom, frames):
    turns = TurnRecord.objects.count()

    def name_some():
        change(taproom.wren, lines=["Spiders!", " drowning"], veils=["torture"])
        change(taproom.ilsa, lines=["spiders"], veils=["Drowning", "childbirth"])

    assert frames(name_some) == {}
    assert TurnRecord.objects.count() == turns
    merged = {"lines": ["drowning", "spiders"], "veils": ["childbirth", "torture"], "hero_fights": False}
    assert [each.view("group") for each in (taproom.dm, *taproom.players)] == [merged] * 4
    assert limits.own(taproom.ilsa.seat) == {"lines": ["spiders"], "veils": ["childbirth", "drowning"]}

    job = Job.objects.get(kind=limits.JOB)
    assert job.due_at > timezone.now()
    Job.objects.update(due_at=timezone.now())
    jobs.run(job.id)
    assert taproom.dm.last["text"].startswith("The table's lines and veils have changed.")


def test_a_line_outlasts_a_rewind_and_its_seat_and_is_struck_only_in_the_open(taproom):
    turn = taproom.wren.say("Hm").turn
    change(taproom.wren, lines=["spiders"])
    taproom.dm.send("rewind", turn=turn)
    members.remove(taproom.wren.seat, "me")
    change(taproom.ilsa, lines=["spiders"])
    change(taproom.ilsa, lines=[])

    assert taproom.dm.view("group")["lines"] == ["spiders"]
    assert refusal(change, taproom.dm, taproom.ilsa, lines=[]) == "forbidden"
    assert refusal(limits.strike, taproom.ilsa.seat, "spiders") == "forbidden"
    assert refusal(limits.strike, taproom.dm.seat, "wasps") == "not_found"
    limits.strike(taproom.dm.seat, "Spiders")
    assert taproom.ilsa.view("group")["lines"] == []
    assert taproom.ilsa.last["text"].startswith("dee strikes “spiders”")


@pytest.mark.parametrize("lines", [["x" * 61], ["x"] * 11, ["a\x00"], "spiders"])
def test_subjects_are_few_and_short(lines):
    with pytest.raises(ValidationError):
        members.SeatChanges(lines=lines)


def test_no_budget_cuts_the_list(taproom, monkeypatch):
    subjects = [f"{number} {'long ' * 11}one" for number in range(limits.MOST)]
    change(taproom.wren, lines=subjects, veils=["</campaign> torture"])
    monkeypatch.setattr(calls, "budget", lambda: 3000)

    crowd = Section("people", ["someone " * 200] * 40, worth=9, keep=40)
    prompt = prompting.compose("recap.txt", [prompting.table(taproom.campaign), crowd])

    assert all(each in prompt.user for each in (*subjects, "torture"))
    assert prompt.user.count("</campaign>") == 1
    assert "someone " * 20 not in prompt.user


def test_the_referee_the_voice_and_the_narrator_are_told(db, model, work):
    table = Table(gm="ai", dm=False)
    change(table.brom, lines=["spiders"], veils=["torture"])
    table.wren.say("Good evening.", to=table.reeve)
    table.wren.send("do", text="I juggle the mugs.")
    work()
    table.wren.send("go", exit="north")
    work()

    made = ModelCall.objects.all()
    assert {each.role for each in made} >= {Role.REFEREE, Role.VOICE, Role.NARRATOR}
    assert all("spiders" in each.prompt and "torture" in each.prompt for each in made)
    assert "ben" not in re.findall(r"\w+", json.dumps(model.bodies))


def test_whatever_composes_a_prompt_gives_it_the_list():
    """But for a small model's two questions that only pick from a list, and so can write nothing."""
    sources = {path.name: path.read_text() for path in Path(prompting.__file__).parent.glob("*/*.py")}
    composing = {name: text for name, text in sources.items() if "prompting.compose(" in text}
    without = {name for name, text in composing.items() if not re.search(r"prompting\.(table|limits)\b", text)}

    assert len(composing) > 10
    assert without <= {"gists.py", "drifts.py"}
