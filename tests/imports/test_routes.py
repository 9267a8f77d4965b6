"""The three ways in: REST, the desk and the command line."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

from campaigns import tokens
from campaigns.models import Campaign
from characters.models import Character
from packs.imports import waiting
from packs.models import WaitingImport
from tests.cast import Table

pytestmark = pytest.mark.django_db
SHEET = b"name,monster\n<b>Odo</b>,guard\n,guard\n"


def form(content=SHEET, **fields):
    return {"kind": "npcs", "file": SimpleUploadedFile("cast.csv", content)} | fields


def test_the_dm_imports_over_rest_and_nobody_else_does():
    table = Table()

    def post(who, body):
        headers = {"Authorization": f"Bearer {tokens.issue(who.seat.user)}"}
        answer = Client().post(f"/api/v1/campaigns/{table.campaign.id}/imports/", body, headers=headers)
        return answer.status_code, answer.json()

    refused = [
        (table.wren, form(), 403, "forbidden"),
        (table.dm, form(kind="spells"), 400, "invalid"),
        (table.dm, form(file="no file"), 400, "invalid"),
        (table.dm, form(dry_run="perhaps"), 400, "invalid"),
        (table.dm, form(room="at\x00tic"), 404, "not_found"),
        (table.dm, form(b"who\nOdo"), 400, "bad_file"),
        (table.dm, form(b"a" * (10 * 2**20 + 1)), 413, "too_large"),
    ]
    for who, body, *expected in refused:
        status, problem = post(who, body)
        assert [status, problem["code"]] == expected
    _, preview = post(table.dm, form(dry_run="true"))
    assert Character.objects.count() == 4

    status, report = post(table.dm, form())

    assert (status, report["created"]) == (200, [preview["created"][0] | {"id": table.row("bodob").id}])
    assert report["problems"] == preview["problems"] == [{"where": "line 3", "detail": "It has no name."}]


def test_the_desk_previews_a_file_and_imports_it_once(client):
    table = Table()
    url = f"/campaigns/{table.campaign.id}/desk/import/"
    client.force_login(table.wren.seat.user)
    assert [client.get(url + each).status_code for each in ("", "npcs.csv", "npcs.xlsx")] == [403] * 3
    client.force_login(table.dm.seat.user)
    assert "no column called" in client.post(url, form(b"who\nOdo")).text

    preview = client.post(url, form()).text
    assert all(each in preview for each in ("&lt;b&gt;Odo", "It has no name.", "Import 1 NPC"))
    assert Character.objects.count() == 4
    confirm = {"kind": "npcs", "name": "cast.csv", "digest": re.search(r'name="digest" value="(\w+)"', preview)[1]}

    assert client.post(url, confirm | {"digest": "another"}).status_code == 409
    assert "Imported 1 NPC, with 1 problem." in client.post(url, confirm, follow=True).text
    assert client.post(url, confirm).status_code == 409
    assert (Character.objects.count(), WaitingImport.objects.count()) == (5, 0)
    assert "<b>Odo</b>" in client.get(f"{url}npcs.csv").text


def test_a_previewed_file_waits_for_a_day():
    table = Table()
    old, fresh = waiting.keep(table.dm.seat, b"old"), waiting.keep(table.wren.seat, b"fresh")
    WaitingImport.objects.filter(digest=old).update(at=F("at") - waiting.KEPT)

    assert waiting.take(table.dm.seat, old) is None
    assert waiting.take(table.dm.seat, fresh) is None
    waiting.forget_old()
    assert WaitingImport.objects.count() == 1
    assert waiting.take(table.wren.seat, fresh) == b"fresh"


def test_check_import_prints_what_a_file_gives_and_stores_nothing(tmp_path, capsys):
    (file := tmp_path / "cast.csv").write_bytes(SHEET)

    with pytest.raises(CommandError, match="line 3: It has no name"):
        call_command("check_import", "npcs", str(file))

    assert capsys.readouterr().out == "<b>Odo</b> [bodob] Guard, offstage\nThat is 1 NPC.\n"
    assert not Campaign.objects.exists()
