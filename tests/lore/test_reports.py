import json

import pytest
from django.contrib.auth.models import User

from campaigns import engine, tokens
from campaigns.models import Job
from llm import setup
from llm.models.reports import Report
from llm.reports import evidence, filing, reading
from tests.cast import Table, pack
from tests.llm import conftest
from tests.lore.gallery import Caller
from tests.model_server import Answer

model, work = conftest.model, conftest.work
pytestmark = pytest.mark.django_db

PAY = {"steps": [{"do": "give", "who": "ilsa", "gp": 1}]}


@pytest.fixture
def run_by_the_model(model):
    table = Table(pack(wren={"gp": 10}), gm="ai")
    Job.objects.update(status=Job.Status.CANCELLED)
    return table


def test_a_report_keeps_the_command_and_the_state_through_the_rewind_that_it_leads_to(taproom):
    dm, wren = Caller(taproom.dm), Caller(taproom.wren)
    turn = taproom.dm.send("damage", target="wren", parts=[{"amount": 3, "type": "fire"}]).turn
    entry, others = taproom.wren.last, taproom.ilsa.feed

    (filed,) = taproom.wren.send("report", seq=entry["seq"], note="I <b>resist</b> fire").entries

    assert (filed["text"], filed["data"], taproom.ilsa.feed) == ("Your report is filed for the DM.", {}, others)
    assert taproom.dm.last["text"].startswith("ana reports that this was wrong: “You take 3")
    (listed,) = dm.get(f"{dm.api}reports/").json()["results"]
    assert (listed["reporter"], listed["about"], listed["done"]) == ("ana", entry["text"], False)
    page, rest = (f"{root}reports/{listed['id']}/" for root in (f"{dm.site}desk/", dm.api))
    assert [wren.get(each).status_code for each in (page, f"{page}?download", rest, f"{rest}download/")] == [403] * 4
    other = Caller(Table().dm)
    assert other.get(f"{other.api}reports/{listed['id']}/").status_code == 404
    assert "I &lt;b&gt;resist" in dm.get(f"{dm.site}desk/reports/").text
    assert page in dm.get(dm.site).text

    assert dm.post(page, {"rewind": "another"}).status_code == 404
    after = dm.post(page, {"rewind": turn}, follow=True).text
    assert taproom.wren.sheet["hp"] == 12
    assert "hp from 12 to 9" in after
    assert "That turn has been undone already." in after

    download = dm.get(f"{page}?download")
    kept = download.json()
    assert download["Content-Disposition"].startswith("attachment;")
    assert kept == dm.get(f"{rest}download/").json()
    assert (kept["entry"], kept["turns"][0]["command"]["type"], kept["warning"]) == (entry, "damage", reading.WARNING)
    assert [
        (each["before"]["hp"], each["after"]["hp"]) for each in kept["rows"] if each["row_id"] == taproom.wren.id
    ] == [(12, 9)]
    assert kept["events"]

    dm.post(page, {"done": ""})
    assert dm.get(f"{dm.api}reports/?done=false").json()["results"] == []
    assert dm.patch(rest, {"done": False}, "application/json").json()["done"] is Report.objects.get().done is False


def test_reports_are_bounded_for_each_seat_and_in_size(taproom, monkeypatch):
    monkeypatch.setattr(filing, "MOST_OPEN", 2)
    monkeypatch.setattr(filing, "MOST_DONE", 1)
    monkeypatch.setattr(evidence, "MOST_ROWS", 1)
    wren = taproom.wren
    first, second, third = (wren.say(words).entries[0]["seq"] for words in ("One.", "Two.", "Three."))

    wren.send("report", seq=first)
    assert (wren.refused("report", seq=first), wren.refused("report", seq=999)) == ("already_reported", "not_found")
    wren.send("report", seq=second)
    assert wren.refused("report", seq=third) == "too_many_reports"
    Report.objects.update(done=True)
    wren.send("report", seq=third)

    kept = list(reading.of(taproom.campaign.id))
    assert [each.about for each in kept] == ["You say: “Three.”", "You say: “Two.”"]
    assert len(kept[0].evidence["rows"]) == 1
    assert kept[0].evidence["left_out"]["rows"] > 0


def test_a_report_has_the_prompts_behind_its_entry_and_its_download_names_nobody(run_by_the_model, model, work):
    table = run_by_the_model
    User.objects.filter(username="ana").update(username="ana.private@example.com")
    token, key = tokens.issue(table.wren.seat.user), setup.current().key
    model.shaped("Reading", PAY)
    table.wren.send("do", text="I hand Ilsa a coin")
    work("referee")

    table.ilsa.send("report", seq=table.ilsa.last["seq"], note=f"Ask ana.private@example.com: {token} {key}")
    table.ilsa.send("report", seq=table.wren.send("ooc", text="Hm.") and table.ilsa.last["seq"])

    talk, gift = map(reading.download, reading.of(table.campaign.id))
    assert [each["command"]["type"] for each in gift["turns"]] == ["do", "propose"]
    assert ("I hand Ilsa a coin" in gift["calls"][0]["prompt"], json.loads(gift["calls"][0]["answer"])["steps"]) == (
        True,
        PAY["steps"],
    )
    assert gift["note"] == "Ask [account 2]: [removed] [removed]"
    assert talk["about"] == "[account 2] (table talk): Hm."
    assert "private" not in json.dumps(talk)


def test_an_answer_that_is_invalid_twice_files_one_report_however_often_it_happens(run_by_the_model, model, work):
    table = run_by_the_model
    model.script(Answer("Not JSON."), Answer(json.dumps(PAY)))
    table.wren.send("do", text="I hand Ilsa a coin")
    work("referee")
    assert not Report.objects.exists()

    model.default = Answer("Not JSON.")
    for player in (table.wren, table.ilsa):
        player.send("do", text="I juggle")
        work("referee")

    report = Report.objects.get()
    assert (report.by_model, report.times, report.evidence["turns"][0]["command"]["text"]) == (True, 2, "I juggle")
    assert [(each["outcome"], each["answer"]) for each in report.evidence["calls"]] == [("invalid", "Not JSON.")] * 2


def test_a_refused_proposal_is_reported_when_it_was_the_game_masters_own(run_by_the_model, work, monkeypatch):
    table = run_by_the_model

    def propose(body, seat=""):
        engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": [{"body": body, "seat": seat}]})
        work(filing.JOB)

    propose({"type": "go", "exit": "west"}, table.wren.seat_id)
    assert not Report.objects.exists()

    healing = {"type": "heal", "target": "nobody", "amount": 1}
    propose(healing)
    propose(healing)
    monkeypatch.setattr(filing, "MOST_OPEN", 1)
    propose({"type": "hand_out", "lore": "nothing"})

    report = Report.objects.get()
    assert (report.times, report.evidence["refused"]["command"]) == (2, healing)
    assert report.evidence["turns"][-1]["command"]["type"] == "propose"
    dm = Caller(table.dm)
    assert "The model" in dm.get(f"{dm.site}desk/reports/{report.id}/").text
