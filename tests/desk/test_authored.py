import copy
import html
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from campaigns.authoring.clauses import LANGUAGES
from campaigns.authoring.kinds import KINDS
from campaigns.desk.controls import Rows
from campaigns.desk.outlines import outline
from campaigns.models import TurnRecord
from packs import reading
from tests.cast import Table, pack
from tests.desk.test_pages import Form, desk
from tests.desk.test_rest import caller
from tests.packs.samples import only_problem

TEXT = (Path(__file__).parent / "authored.yaml").read_text()
AUTHORED = yaml.safe_load(TEXT)
CAST = {"cellar": {"items": [{"name": "Ledger", "key": "ledger"}]}}
STAGE = {"key": "one", "text": "Go."}


@pytest.fixture
def table(db):
    return Table(pack(**CAST) | copy.deepcopy(AUTHORED))


def errors(page):
    found = re.findall(r'class="errorlist" id="id_(\S+)_error"[^>]*><li>(.*?)</li>', page.text)
    return {name: html.unescape(detail) for name, detail in found}


def test_every_field_of_every_kind_and_clause_has_a_control():
    def count(control, depth):
        inner = [control.each] if isinstance(control, Rows) else getattr(control, "fields", {}).values()
        return 1 + sum(count(each, depth - 1) for each in inner if depth)

    clauses = [clause for language in LANGUAGES.values() for clause in language.clauses.values()]
    for part in (*(kind.spec for kind in KINDS.values()), *clauses):
        assert count(outline(part), 5) > len(part.model_fields)


def test_every_kind_has_its_pages_and_an_untouched_form_changes_nothing(table):
    turns = TurnRecord.objects.count()

    for kind in KINDS.values():
        assert errors(Form(desk(table, f"{kind.plural}/add/")).save())
        for row in AUTHORED.get(kind.plural, ()):
            assert Form(desk(table, f"{kind.plural}/{row['key']}/")).save().status_code == 302
            assert f"1 {kind.noun}<" in desk(table, f"{kind.plural}/?q={row['key']}&o=1").text
    assert TurnRecord.objects.count() == turns
    assert "the hearth" in desk(table, "features/?room=snug").text
    assert "the hearth" not in desk(table, "features/?room=cellar").text


def test_rest_makes_reads_changes_and_deletes_and_its_schema_takes_what_a_pack_does(table, client):
    dm, quest = caller(table, "dee"), AUTHORED["quests"][0] | {"name": "A Second Debt"}
    del quest["key"]

    row = dm("post", "quests", quest).json()
    assert (row["key"], row["reward"]["from"]) == ("a-second-debt", "reeve")
    assert row["stages"][0]["then"][0]["if"]["else"] == [{"tell": {"text": "Nobody answers."}}]
    assert dm("patch", "quests/a-second-debt", {"summary": "Again."}).json() == row | {"summary": "Again."}
    assert dm("patch", "quests/a-second-debt", {"summary": "", "was": {"summary": ""}}).json()["code"] == "conflict"
    assert dm("delete", "quests/a-second-debt").status_code == 204
    assert caller(table, "ana")("get", "quests").status_code == 403

    schema = client.get("/api/v1/schema/").json()
    fits = Draft202012Validator(schema | {"$ref": "#/components/schemas/NewQuest"}).is_valid
    assert fits(quest)
    assert not fits(quest | {"stages": [STAGE | {"then": [{"if": {"when": [{"alive": 3}]}}]}]})


@pytest.mark.parametrize(
    ("kind", "new", "code", "where"),
    [
        ("quests", {"name": "the DEBT", "stages": [STAGE]}, "name_taken", "name"),
        ("quests", {"name": "Q", "key": "debt", "stages": [STAGE]}, "key_taken", "key"),
        ("quests", {"name": "Q", "stages": [STAGE | {"next": "two"}]}, "invalid", "stages.0.next"),
        (
            "quests",
            {"name": "Q", "stages": [STAGE | {"then": [{"learn": "tol"}]}]},
            "unknown_key",
            "stages.0.then.0.learn.fact",
        ),
        ("quests", {"name": "Q", "stages": [STAGE], "reward": {"items": ["roap"]}}, "unknown_key", "reward.items.0"),
        ("features", {"name": "a rug", "room": "snug", "at": [9, 9]}, "no_way", "at"),
        ("shops", {"keeper": "wren"}, "not_an_npc", "keeper"),
    ],
)
def test_a_fault_is_pinned_on_its_field_and_nothing_changes(table, kind, new, code, where):
    before = table.rows()

    refusal = caller(table, "dee")("post", kind, new).json()

    assert (refusal["code"], [each["where"] for each in refusal["problems"]]) == (code, [where])
    assert table.rows() == before


def test_what_is_named_cannot_be_taken_away_directly_or_with_its_room(table):
    dm, before = caller(table, "dee"), table.rows()
    users = {
        "facts/toll": ["the feature the hearth", "the quest The Debt"],
        "rooms/snug": ["the feature the hearth", "the quest The Debt"],
        "rooms/cellar": ["the quest The Debt"],
        "characters/reeve": ["the quest The Debt", "the shop stall"],
    }

    assert {path: sorted(dm("delete", path).json()["used_by"]) for path in users} == users
    assert table.dm.refused("edit_item", id="ledger", key="book") == "in_use"
    assert table.dm.refused("edit_room", id="snug", walls=[[1, 1]]) == "in_use"
    assert "the quest The Debt" in Form(desk(table, "facts/toll/delete/")).save().text
    assert table.rows() == before

    table.dm.send("edit_exit", id="taproom:north", lock_key="ledger")
    table.dm.send("edit_quest", id="debt", reward=None)
    assert dm("delete", "items/ledger").json()["used_by"] == ["the lock on the way north from Taproom"]


def test_a_form_sends_only_what_changed_in_the_order_of_the_page(table):
    form, dm = Form(desk(table, "quests/debt/")), caller(table, "dee")
    table.dm.send("edit_quest", id="debt", summary="Theirs")

    assert form.save(stages=["1", "0"]).status_code == 302

    row = dm("get", "quests/debt").json()
    assert ([stage["key"] for stage in row["stages"]], row["summary"]) == (["pay", "ask"], "Theirs")
    refused = form.save(summary="Mine.")
    assert errors(refused) == {"summary": "This has changed to Theirs meanwhile."}
    Form(refused).save()
    assert dm("get", "quests/debt").json()["summary"] == "Mine."


def test_errors_deep_in_a_form_stand_beside_their_fields_with_the_typing_kept(table):
    move = "stages.0.then.0.if.then.0.move"
    typed = {f"{move}.at.1": "", "stages.1.text": "", "secret": "<b>Mine</b>", "reward.xp": "many"}

    page = Form(desk(table, "quests/debt/")).save(**typed)

    assert set(errors(page)) == {f"{move}.at", "stages.1.text", "reward.xp"}
    assert "&lt;b&gt;Mine" in page.text
    mended = Form(page).save(**{f"{move}.at.1": 30, "stages.1.text": "Pay.", "reward.xp": 1})
    assert "outside Snug" in errors(mended)[f"{move}.at"]


def test_a_new_quest_can_name_itself(table):
    assert ">This quest<" in desk(table, "quests/add/?list=fails_when&kind=quest_done").text
    typed = {"name": "Own Goal", "stages": "a", "stages.a.key": "one", "stages.a.text": "Go.", "stages.a.then": "b"}
    typed |= {"stages.a.then.b": "fail_quest", "stages.a.then.b.fail_quest.quest": "_this_"}

    Form(desk(table, "quests/add/")).save(**typed)

    assert caller(table, "dee")("get", "quests/own-goal").json()["stages"][0]["then"] == [
        {"fail_quest": {"quest": "own-goal"}}
    ]


def test_an_odd_address_or_post_is_no_server_error(table):
    for query in ("list=", "list=name", "list=stages.0.zz", "list=requires&kind=zz", "list=stages.0"):
        assert desk(table, f"quests/add/?{query}").status_code == 404
    for query in ("q=%00", "room=%00", "o=9", "spec__secret=x"):
        assert desk(table, f"features/?{query}").status_code in (200, 302, 400)
    form = Form(desk(table, "quests/debt/"))
    assert form.save(requires="a").status_code == 400
    assert errors(form.save(name="a\x00", **{"reward.items.0": "a\x00"})).keys() == {"name", "reward.items.0"}


def test_another_campaign_is_in_no_list_choice_row_or_address(table):
    other = Table(pack(snug={"name": "Zanzibar"}) | {"facts": [{"key": "zanzibar", "text": "Zanzibar is far."}]})
    fact = caller(other, "dee")("get", "facts/zanzibar").json()["id"]
    pages = [
        "facts/",
        "features/",
        "features/add/",
        "quests/debt/",
        "items/add/",
        "quests/add/?list=requires&kind=knows",
    ]

    assert "Zanzibar" in desk(other, pages[-1]).text
    assert not [page for page in pages if "zanzibar" in desk(table, page).text.lower()]
    assert (
        desk(table, f"facts/{fact}/").status_code == caller(table, "dee")("delete", f"facts/{fact}").status_code == 404
    )
    assert desk(table, pages[-1], "olga").status_code == 404
    assert table.dm.refused("edit_quest", id="debt", requires=[{"knows": "zanzibar"}]) == "unknown_key"


@pytest.mark.parametrize(
    ("right", "wrong", "where", "said"),
    [
        (
            "label: Sift",
            "label: Sift\n        lable: Sift",
            "features[0].interactions[0].lable",
            "Did you mean “label”?",
        ),
        ("else:", "esle:", "quests[0].stages[0].then[0].if.esle", "Did you mean “else”?"),
        ("character: reeve", "charcter: reeve", "quests[0].stages[0].then[0].if.then[0].move.charcter", "“character”?"),
        ("- alive: reeve", "- alvie: reeve", "quests[0].stages[0].then[0].if.when[0]", "Did you mean “alive”?"),
        ("- alive: reeve", "- alive: reve", "quests[0].stages[0].then[0].if.when[0].alive.character", "“reeve”?"),
        ("from: reeve", "form: reeve", "quests[0].reward.form", "Did you mean “from”?"),
        ("at: [1, 1]", "at: [4, 1]", "features[0].at", "outside “snug”"),
        ("at: [0, 0]", "at: [0, 7]", "quests[0].stages[0].then[0].if.then[0].move.at", "outside “snug”"),
    ],
)
def test_a_slip_in_a_pack_is_found_on_its_line(right, wrong, where, said):
    rest = yaml.safe_dump(pack(**CAST))
    assert reading.read((TEXT + rest).encode(), "pack").quests
    text = TEXT.replace(right, wrong) + rest
    line = text[: text.index(wrong) + len(wrong)].count("\n") + 1

    place, detail = only_problem(text.encode())

    assert place == f"{where} (line {line})"
    assert said in detail
