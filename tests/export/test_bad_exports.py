"""A state may come from anyone."""

import copy
import gzip
import json

import pytest
import yaml

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from packs.export import returning
from tests.export.journeys import Returned, as_pack, exported, paused_fight

pytestmark = pytest.mark.django_db
NOBODY = "f" * 16
GONE = object()


def waiting(body):
    return [{"step": "Approval", "proposals": [{"body": body, "says": "Harmless."}]}]


REWIND = {"type": "rewind", "turn": NOBODY}
# Where, what is put there, and words from the refusal.
FAULTS = [
    ("state", [], "set of fields"),
    ("state.version", 99, "Upgrade Wayside"),
    ("state.version", "1", "state.version"),
    ("state.seals", GONE, "required"),
    ("state.settings.dice", "loaded", "state.settings.dice"),
    ("state.files", {"a" * 32: "AAAA"}, "is damaged"),
    ("format", 2, "newer format"),
    ("rooms.0.name", "Lounge", "rooms: This was changed"),
    ("characters", GONE, "characters: This was changed"),
    ("quests", [], "delete “state”"),
    ("tables.seat", [], "no such table"),
    ("tables.clock", [], "one clock"),
    ("tables.room.0.campaign", NOBODY, "no such field"),
    ("tables.room.0.width", 61, "room[0].width"),
    ("tables.room.0.walls", [[1, "2"]], "room[0].walls"),
    ("tables.room.0.zones", [{"name": "Fog"}], "room[0].zones[0]"),
    ("tables.room.1.key", "taproom", "one_room_per_key"),
    ("tables.room.0.description", "a\x00b", "database refuses"),
    ("tables.room.0.id", "taproom", "room[0].id"),
    ("tables.character.0.hp", "12", "character[0].hp"),
    ("tables.character.0.hp", -1, "character[0].hp"),
    ("tables.character.0.hp", GONE, "required"),
    ("tables.character.0.xp", 2**40, "character[0].xp"),
    ("tables.character.0.ordinal", 2**52, "character[0].ordinal"),
    ("tables.character.0.name", "x" * 101, "character[0].name"),
    ("tables.character.0.name", "\ud800", "surrogate"),
    ("tables.character.0.life", "undead", "character[0].life"),
    ("tables.character.0.effects", [{"name": "Luck"}], "character[0].effects[0]"),
    ("tables.character.0.spent", {"rage": float("nan")}, "finite"),
    ("tables.character.0.build", {"class": "pirate"}, "pirate"),
    ("tables.character.0.monster", "wolf", "either a monster or a build"),
    ("tables.character.3.monster", "jabberwock", "jabberwock"),
    ("tables.item.0.slug", "vorpal-spoon", "vorpal-spoon"),
    ("tables.item.0.holder", NOBODY, "names no row of “character”"),
    ("tables.perception.0.how", "FULL", "perception[0].how"),
    ("tables.placement.0.x", 12, "outside “taproom”"),
    ("tables.exit.0.state", "ajar", "exit[0].state"),
    ("tables.quest", [{"id": NOBODY, "ordinal": 1, "key": "q", "spec": {"key": "q"}}], "quest[0].spec"),
    ("tables.flag", [{"id": NOBODY, "ordinal": 1, "name": n} for n in "ab"], "same id"),
    ("tables.homebrew", [{"id": NOBODY, "ordinal": 1, "kind": "item", "slug": "x", "name": "X", "data": {}}], "data"),
    ("tables.decision", [], "no open decision"),
    ("tables.resolution.0.stack", [], "one that waits"),
    ("tables.resolution.0.stack", [{"step": "Teleport"}], "no step “Teleport”"),
    ("tables.resolution.0.stack", [{"step": "Pause"}], "no step “Pause”"),
    ("tables.resolution.0.stack", [{"step": "Strike"}], "resolution[0].stack[0]"),
    ("tables.resolution.0.stack", waiting(REWIND), "No command “rewind”"),
    ("tables.resolution.0.stack", waiting({"type": "tell_passage"}), "No command “tell_passage”"),
    ("tables.resolution.0.stack", waiting({"type": "propose", "proposals": [{"body": REWIND}]}), "No command “rewind”"),
    ("tables.resolution.0.stack", waiting({"type": "say"}), "“say” is broken"),
    ("tables.combatant.1.queued", {"command": {"type": "begin"}, "label": "Dodge"}, "No command “begin”"),
]


def changed(document, where, value):
    *path, last = (int(each) if each.isdigit() else each for each in where.replace("tables", "state.tables").split("."))
    inner = document = copy.deepcopy(document)
    for each in path:
        inner = inner[each]
    inner[last] = value
    if value is GONE:
        del inner[last]
    return document


def test_a_broken_newer_or_edited_export_is_refused_with_its_cause_and_nothing_is_stored():
    document = exported(paused_fight())
    for where, value, cause in FAULTS:
        with pytest.raises(Refusal) as caught:
            Returned(changed(document, where, value))
        assert (caught.value.status, cause in caught.value.detail) == (400, True), (where, caught.value.detail)
    assert Campaign.objects.count() == 1


def test_the_title_and_premise_may_be_edited_and_saving_it_again_is_no_edit(taproom):
    document = exported(taproom) | {"title": "The Lounge", "premise": "It rains."}
    document["rooms"] = json.loads(json.dumps(document["rooms"], sort_keys=True), parse_int=float)

    back = Returned(document).campaign

    assert (back.name, back.premise) == ("The Lounge", "It rains.")


def test_an_id_of_another_campaigns_row_names_nothing_once_it_is_in(taproom):
    document, before = exported(taproom), taproom.rows()
    rows = document["state"]["tables"]
    rows["perception"][0] |= {"character": taproom.wren.id, "text": "You owe me gold."}
    rows["knowledge"][0]["subject"] = taproom.reeve
    rows["item"][0]["id"] = before["Item"][0]["id"]

    stored = json.dumps(Returned(document).rows(), default=str)

    assert "You owe me gold." in stored
    assert not any(each in stored for each in (taproom.wren.id, taproom.reeve, before["Item"][0]["id"]))
    assert taproom.rows() == before


def test_a_state_is_never_passed_over_where_only_a_pack_is_taken(taproom):
    document = exported(taproom)
    with pytest.raises(Refusal, match="only as JSON"):
        returning.read(yaml.safe_dump(document).encode(), "inn.yaml")
    with pytest.raises(Refusal, match="only start a campaign"):
        taproom.dm.send("add_adventure", pack=document)
    assert not isinstance(returning.read(as_pack(document), "pack"), returning.Saved)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (gzip.compress(b" " * 2_001), "too_large"),
        (gzip.compress(b"[]," * 300), "too_large"),
        (gzip.compress(b"format: 1")[:-9], "invalid"),
        (gzip.compress(b"format: 1") + b"more", "invalid"),
        (b"\x1f\x8bnonsense", "invalid"),
        (b'{"format": 1, "state": {"version": 1, "tab', "bad_pack"),
    ],
    ids=["vast", "crowded", "cut", "trailing", "damaged", "cut-json"],
)
def test_a_file_that_is_cut_short_or_unpacks_too_large_is_refused(content, code, monkeypatch):
    monkeypatch.setattr(returning, "MAX_UNPACKED", 2_000)
    monkeypatch.setattr(returning, "MAX_VALUES", 500)
    with pytest.raises(Refusal) as caught:
        returning.read(content, "inn.json.gz")
    assert caught.value.code == code
