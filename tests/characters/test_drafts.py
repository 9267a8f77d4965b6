"""The builder, as a program uses it."""

import json

import pytest
from django.test import Client

from campaigns import tokens
from characters.compendium.classes import class_slugs
from characters.models import Character
from tests.cast import Table

AS_WRITTEN = {
    "abilities": {"str": 8, "dex": 14, "con": 14, "int": 18, "wis": 12, "cha": 10},
    "spells": ["cure-wounds"],
    "written": {
        "classes": [{"name": "Tinker", "level": 5}],
        "species": "Clockwork",
        "slots": {"1": 4, "2": 2},
        "attacks": [{"name": "Spring bolt", "hit": 7, "damage": "2d8 force", "range": 120}],
        "features": [{"name": "Bright idea", "text": "It helps.", "uses": {"max": 4}, "roll": "1d6"}],
    },
}


class Builder:
    def __init__(self, player, **first):
        seat = player.seat
        self.client = Client(headers={"Authorization": f"Bearer {tokens.issue(seat.user)}"})
        self.drafts = f"/api/v1/campaigns/{seat.campaign_id}/drafts/"
        self.id = first.pop("id", None) or self.call("POST", self.drafts, first)["id"]

    def call(self, method, url, body):
        answer = self.client.generic(method, url, json.dumps(body))
        return answer.json() if answer.content else None

    def read(self):
        return self.call("GET", f"{self.drafts}{self.id}/", {})

    def change(self, **body):
        return self.call("PATCH", f"{self.drafts}{self.id}/", body)

    def discard(self):
        return self.call("DELETE", f"{self.drafts}{self.id}/", {})

    def post(self, act, **body):
        return self.call("POST", f"{self.drafts}{self.id}/{act}/", body)


def wizard(player, **more):
    builder = Builder(player, answers={"class": ["wizard"]}, **more)
    builder.post("choose-for-me")
    return builder


def rules(draft):
    return {problem["rule"] for problem in draft["problems"]}


def test_every_class_is_made_for_you_and_arrives_ready_to_play(taproom):
    for class_ in class_slugs():
        builder = Builder(taproom.wren, answers={"class": [class_]})
        draft = builder.post("choose-for-me")
        assert draft["problems"] == []

        sheet = taproom.wren.view("sheet", builder.post("finish")["hero"])

        assert class_ in sheet["summary"]
        assert (sheet["hp"], sheet["ac"]) == (draft["sheet"]["hp_max"], draft["sheet"]["ac"])
        assert any(item["equipped"] for item in sheet["items"])
        assert sheet["purse_cp"] == 100 * draft["sheet"]["gp"] > 0
        assert Character.objects.get(id=sheet["id"]).switches == {"*": "ask"}
    assert sheet["name"] in taproom.ilsa.sees


def test_choosing_one_step_leaves_the_others_open(taproom):
    draft = Builder(taproom.wren, answers={"class": ["rogue"], "species": ["dwarf"]}).post(
        "choose-for-me", step="origin"
    )

    assert (draft["build"]["species"], bool(draft["build"]["background"])) == ("dwarf", True)
    assert {problem["step"] for problem in draft["problems"]} >= {"abilities", "skills", "equipment", "story"}


def test_an_illegal_choice_names_its_rule_and_keeps_the_rest(taproom):
    builder = wizard(taproom.wren, name="Mira")
    before = builder.read()["build"]

    draft = builder.change(answers={"wizard.cantrips": ["fire-bolt", "light", "fireball"]})

    assert "spell-level" in rules(draft)
    assert draft["build"] | {"choices": {}} == before | {"choices": {}}
    refusal = builder.post("finish")
    assert (refusal["code"], "Fireball is a level 3 spell" in refusal["detail"]) == ("illegal_choice", True)


@pytest.mark.parametrize(
    ("change", "code", "said"),
    [
        ({"answers": {"species": ["dwraf"]}}, "unknown_slug", "dwarf"),
        ({"answers": {"wizard.cantrip": ["light"]}}, "unknown_slug", "wizard.cantrips"),
        ({"level": 2, "multiclass": ["rouge"]}, "unknown_slug", "rogue"),
        ({"items": ["longswrod"]}, "unknown_slug", "longsword"),
        ({"build": {"class": "wizrd"}}, "unknown_slug", "wizard"),
        ({"multiclass": ["rogue"]}, "invalid", "shorter"),
        ({"abilities": {"str": 99}}, "invalid", "abilities.str"),
        ({"goal": "\x00"}, "invalid", "goal"),
        ({"build": {"class": "wizard", "choices": {"\x00": ["a"]}}}, "invalid", "NUL"),
    ],
)
def test_nonsense_is_refused_and_changes_nothing(taproom, change, code, said):
    builder = wizard(taproom.wren)
    before = builder.read()

    refusal = builder.change(name="Changed", **change)

    assert (refusal["status"], refusal["code"], said in refusal["detail"]) == (400, code, True)
    assert builder.read() == before


def test_scores_are_rolled_once_even_for_someone_who_starts_again(taproom):
    first = wizard(taproom.wren)
    draft = first.post("roll")
    scores = [sum(sorted(roll["faces"])[1:]) for roll in draft["rolls"]]
    assert sorted(draft["build"]["abilities"].values()) == sorted(scores)
    assert first.post("roll")["rolls"] == draft["rolls"]

    first.discard()
    second, third = wizard(taproom.wren), wizard(taproom.wren)

    assert second.post("roll")["rolls"] == third.post("roll")["rolls"] == draft["rolls"]
    told = f"ana rolls the scores of a new hero: {', '.join(map(str, scores))}."
    assert [text for text in taproom.ilsa.texts if "rolls the scores" in text] == [told]


def test_rolls_cannot_be_stated(taproom):
    build = {"class": "wizard", "method": "rolled", "rolled": [18] * 6, "abilities": {"int": 18}}

    assert "rolled-scores" in rules(Builder(taproom.wren, build=build).read())


def test_a_hero_starts_at_the_partys_level_unless_the_dm_says_otherwise(taproom):
    for key in ("wren", "ilsa"):
        taproom.dm.send("edit_character", id=key, build={"class": "fighter", "level": 3})
    builder = wizard(taproom.brom)
    assert builder.read()["build"]["level"] == 3

    builder.change(level=5)
    assert rules(builder.post("choose-for-me")) == {"party-level"}
    assert builder.post("waive", rules=["party-level"])["status"] == 403
    assert builder.post("ask")["asking"]
    assert "ben asks for a rule to be waived" in taproom.dm.last["text"]
    Builder(taproom.dm, id=builder.id).post("waive", rules=["party-level"])

    sheet = taproom.brom.view("sheet", builder.post("finish")["hero"])
    assert (sheet["level"], sheet["xp"]) == (5, 6500)
    assert any("has rules waived" in text and "party's level, 3" in text for text in taproom.wren.texts)


def test_a_hero_as_written_needs_a_waiver_and_then_has_what_was_written(taproom):
    overrides = {"numbers": {"ac": {"value": 17, "label": "brass plating"}}}
    builder = Builder(taproom.wren, name="Tock", build=AS_WRITTEN, overrides=overrides, items=["Rope"], gp=12)
    needed = rules(builder.read())
    assert needed == {"as-written", "overrides", "party-level"}
    assert builder.post("finish")["code"] == "illegal_choice"

    Builder(taproom.dm, id=builder.id).post("waive", rules=list(needed))
    sheet = taproom.wren.view("sheet", builder.post("finish")["hero"])

    assert (sheet["summary"], sheet["ac"], sheet["purse_cp"]) == ("Level 5 clockwork tinker", 17, 1200)
    assert sheet["workings"]["ac"][-1]["label"] == "brass plating"
    assert (sheet["attacks"][0]["to_hit"], sheet["slots"]["2"]["max"]) == (7, 2)
    assert [(each["name"], each["uses"]["max"]) for each in sheet["features"]] == [("Bright idea", 4)]
    assert any("entered as written" in text for text in taproom.ilsa.texts)


def test_with_no_dm_the_owner_waives_and_sees_no_backstory(db):
    table = Table(dm=False)
    builder = wizard(table.wren, level=2, backstory="PLANTED", goal="PLANTED")

    seen = Builder(table.dm, id=builder.id).post("waive", rules=["party-level"])

    assert seen["ready"]
    assert "PLANTED" not in json.dumps(seen)


def test_a_draft_is_its_players_and_the_dms_alone(taproom):
    builder = wizard(taproom.wren, backstory="PLANTED", goal="PLANTED")
    other, dm = Builder(taproom.ilsa, id=builder.id), Builder(taproom.dm, id=builder.id)

    assert {other.read()["status"], other.change(name="Mine")["status"], other.post("finish")["status"]} == {404}
    assert other.call("GET", other.drafts, {})["results"] == []
    assert dm.read()["backstory"] == "PLANTED"
    assert {dm.change(name="Mine")["status"], dm.post("finish")["status"]} == {403}

    hero = builder.post("finish")["hero"]
    assert taproom.wren.view("sheet", hero)["goal"] == "PLANTED"
    assert "PLANTED" not in json.dumps([taproom.ilsa.feed, taproom.ilsa.view("party"), taproom.ilsa.view("room")])


def test_a_name_is_checked_only_against_other_heroes(taproom):
    builder = wizard(taproom.wren)

    assert rules(builder.change(name="ILSA")) == {"name-taken"}
    assert Builder(taproom.dm, id=builder.id).post("waive", rules=["name-taken"])["code"] == "unknown_slug"
    assert rules(builder.change(name="Reeve Aldous")) == set()
    assert builder.post("finish")["hero"]


def test_finishing_twice_makes_one_hero_and_a_rewind_opens_the_draft_again(taproom):
    builder = wizard(taproom.wren)

    turn = taproom.wren.send("create_hero", draft=builder.id).turn
    assert taproom.wren.send("create_hero", draft=builder.id).entries == []
    assert taproom.wren.seat.characters == [taproom.wren.id, builder.id]
    assert builder.change(name="Late")["code"] == "draft_finished"

    taproom.dm.send("rewind", turn=turn)
    assert taproom.wren.seat.characters == [taproom.wren.id]
    assert builder.change(name="Again")["hero"] is None
    assert builder.post("finish")["hero"] == builder.id
