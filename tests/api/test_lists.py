"""Paging, filters, conditional requests, and the routes that match the pages."""

import pytest
from django.test import Client

from campaigns import tokens
from campaigns.desk.finding import FINDERS
from campaigns.models import Campaign, Job
from llm.models import ModelCall
from tests.cast import Table, pack

CASK = {"key": "cask", "name": "the Cask", "room": "snug", "at": [0, 0], "secret": "Full of 100% Brandy"}


class Program:
    def __init__(self, player):
        seat = player.seat
        self.client = Client(headers={"Authorization": f"Bearer {tokens.issue(seat.user)}"})
        self.root = f"/api/v1/campaigns/{seat.campaign_id}/"

    def __call__(self, method, path, body="", **headers):
        url = path if path.startswith(("http", "/")) else self.root + path
        return getattr(self.client, method)(url, body, content_type="application/json", headers=headers)

    def rows(self, path, field="key"):
        return [row[field] for row in self("get", path).json()["results"]]


@pytest.fixture
def dm(taproom):
    return Program(taproom.dm)


def test_a_row_is_neither_missed_nor_repeated_when_others_come_and_go_between_pages(dm):
    for name in "abcd":
        dm("post", "rooms/", {"name": name})
    first = dm("get", "rooms/?limit=5").json()
    dm("delete", "rooms/a/")
    dm("delete", "rooms/b/")
    dm("post", "rooms/", {"name": "e"})
    second = dm("get", first["next"]).json()

    assert [row["key"] for row in first["results"] + second["results"]] == ["taproom", "snug", "cellar", *"abcde"]
    assert second["next"] is None
    assert dm("get", first["next"].replace("rooms", "invites")).json()["code"] == "invalid"


def test_the_compendium_goes_on_after_the_last_entry_read(dm):
    whole = dm.rows("compendium/?kind=spell&limit=4", "slug")
    following = dm("get", "compendium/?kind=spell&limit=2").json()["next"]
    new = {"kind": "spell", "like": "acid-splash", "key": "aaa", "data": {"name": "Aaa"}}
    assert dm("post", "homebrew/", new).status_code == 201

    assert dm.rows("compendium/?kind=spell&limit=1", "slug") == ["aaa"]
    assert dm.rows(following, "slug") == whole[2:]


def test_rows_are_filtered_and_searched(db):
    table = Table(pack(brom={"room": "snug", "at": [1, 1]}) | {"features": [CASK]})
    dm = Program(table.dm)
    dm("post", "items/", {"name": "A spoon", "key": "spoon", "room": "snug", "at": [0, 1]})

    assert dm.rows("characters/?playable=true&room=taproom") == ["wren", "ilsa"]
    assert dm.rows("characters/?q=STOOPED+aldous") == dm.rows("characters/?monster=noble") == ["reeve"]
    assert dm.rows("characters/?q=stooped+wren") == dm.rows("characters/?room=nowhere") == []
    assert dm.rows(f"items/?holder={table.wren.id}&equipped=false", "slug") == ["rope"]
    assert dm.rows("items/?room=snug") == ["spoon"]
    assert dm.rows("exits/?hidden=true&room=taproom") == ["taproom:down"]
    assert dm.rows("features/?q=100%25+brandy&room=snug") == ["cask"]
    assert dm.rows("features/?q=secret") == dm.rows("features/?q=1%250") == []
    for plural in FINDERS:
        assert dm.rows(f"{plural}/?q=zzz") == dm.rows(f"{plural}/?key=zzz") == []
    for mistake in ("playble=true", "playable=perhaps", "q=%00", "limit=0"):
        assert dm("get", f"characters/?{mistake}").json()["problems"][0]["where"] == mistake.partition("=")[0]


def test_a_row_that_was_hit_since_it_was_read_is_not_overwritten(taproom, dm):
    etag = dm("get", "characters/reeve/")["ETag"]
    unchanged = dm("get", "characters/reeve/", **{"If-None-Match": etag})
    assert (unchanged.status_code, unchanged.content, unchanged["ETag"]) == (304, b"", etag)

    taproom.dm.send("damage", target="reeve", parts=[{"amount": 2, "type": "fire"}])
    for method in ("patch", "delete"):
        refused = dm(method, "characters/reeve/", {"hp": 9}, **{"If-Match": etag})
        assert (refused.status_code, refused.json()["code"]) == (412, "precondition_failed")
    fresh = dm("get", "characters/reeve/", **{"If-None-Match": etag})
    assert fresh.json()["hp"] == 7

    once = {"If-Match": f"W/{fresh['ETag']}", "Idempotency-Key": "k"}
    saved, again = (dm("patch", "characters/reeve/", {"hp": 3}, **once) for _ in range(2))
    assert saved.json()["hp"] == again.json()["hp"] == 3
    assert dm("delete", "characters/reeve/", **{"If-Match": saved["ETag"]}).status_code == 204


def test_the_name_and_the_settings_are_changed_conditionally(dm):
    for path, change in (("", {"name": "Tuesdays"}), ("settings/", {"dice": "click"})):
        known = {"If-Match": dm("get", path)["ETag"]}
        assert dm("patch", path, change, **known).json().items() >= change.items()
        assert dm("patch", path, change, **known).status_code == 412
    assert dm.rows("/api/v1/campaigns/?q=tues", "name") == ["Tuesdays"]
    assert dm.rows("/api/v1/campaigns/?q=wed", "name") == []


def test_an_invite_is_listed_until_it_is_revoked(dm):
    made = dm("post", "invites/").json()
    first = dm("get", "invites/?limit=1").json()
    assert first["results"] == [made]
    (older,) = dm.rows(first["next"], "code")

    assert dm("delete", f"invites/{made['code']}/").status_code == 204
    assert dm.rows("invites/", "code") == [older]
    assert dm("delete", f"invites/{Table().campaign.invites.get().code}/").status_code == 404


def test_the_owner_sees_who_is_seated_and_takes_the_dms_seat(taproom):
    Campaign.objects.update(owner=taproom.wren.seat.user)
    ana = Program(taproom.wren)

    assert ana("post", "take-dm-seat/").json()["seat"]["is_dm"]
    seats = ana("get", "seats/").json()["results"]
    assert [seat["name"] for seat in seats] == ["dee", "ana", "ivy", "ben"]
    own = {"id": taproom.wren.seat_id, "name": "ana", "is_dm": True, "is_owner": True, "you": True}
    assert seats[1] == own | {
        "is_spectator": False,
        "is_away": False,
        "heroes": [{"id": taproom.wren.id, "name": "Wren"}],
    }
    assert ana("post", "feed/read/", {"seq": 2}).status_code == 204
    assert ana("get", "").json()["seat"]["read"] == 2


def test_the_dm_searches_the_models_calls_and_is_not_told_the_sites_complaints(taproom, dm):
    job = Job.objects.create(campaign=taproom.campaign, kind="test")
    for role, prompt in (("voice", "The reeve"), ("narrator", "The snug"), ("voice", "The snug again")):
        ModelCall.objects.create(campaign=taproom.campaign, job=job, role=role, prompt=prompt, complaint="An address")

    assert dm.rows("calls/?q=SNUG", "prompt") == ["The snug again", "The snug"]
    assert dm.rows(dm("get", "calls/?role=voice&limit=1").json()["next"], "prompt") == ["The reeve"]
    assert "An address" not in dm("get", "calls/").text


def test_a_program_is_shown_what_a_new_level_asks(taproom):
    ana = Program(taproom.wren)
    assert ana("post", "level-preview/").json()["code"] == "no_level_ready"
    taproom.dm.send("grant_level", target="wren")

    asked = ana("post", "level-preview/", {"class": "wizard"}).json()

    assert any(question["kind"] == "spell" and question["options"] for question in asked["questions"])
    assert ana("post", "level-preview/", {"class": "plumber"}).json()["code"] == "unknown_slug"
    assert taproom.wren.sheet["level"] == 1
