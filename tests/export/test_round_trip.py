import gzip
import io
import json
import os
import re

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from campaigns import engine, tokens
from campaigns.models import Campaign, Decision, Job
from combat.models import Combatant
from packs import bundled, install, reading
from packs.export import returning, writing
from tests.cast import Player, Table, pack
from tests.export.journeys import Returned, as_pack, exported, paused_fight
from tests.llm import conftest
from tests.llm.test_tactics import plan, refereed
from tests.packs.test_homebrew import CHARM, LASH, LURKER, WIZARD
from tests.scenarios import test_secrets
from tests.scenarios.improviser import Improviser
from tests.scenarios.test_random_play import stranded
from tests.tactics.fields import run
from world.lore import files

model, work = conftest.model, conftest.work
pytestmark = pytest.mark.django_db
SEEDS = range(int(os.environ.get("WAYSIDE_TEST_SEEDS", 1)))


def ids_in(table):
    return set(re.findall(r"(?<![0-9a-f])[0-9a-f]{16}(?![0-9a-f])", json.dumps(table.rows(), default=str)))


def there_and_back(table):
    """Checks all that holds for any campaign, and returns the one that came back."""
    document = exported(table)
    back = Returned(document)
    assert exported(back) == document
    assert {name: len(rows) for name, rows in back.rows().items()} == {k: len(v) for k, v in table.rows().items()}
    assert not ids_in(table) & ids_in(back)
    reading.read(as_pack(document), "pack")
    return back


def browser_of(player):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(player.seat.user)}"})
    client.force_login(player.seat.user)
    return client


def test_low_water_comes_back_after_play_and_its_pack_starts_afresh():
    pack, table = bundled.load("low-water"), Table.__new__(Table)
    seat = install.start_campaign(User.objects.create(username="dee"), "Tuesdays", pack, rehearsal=True, dice="auto")
    table.campaign, table.dm = seat.campaign, Player(seat)
    tansy = Returned.join(table, "ana", "tansy")
    tansy.say("Good evening.")
    tansy.send("cast", spell="mage-armor", targets=[tansy.id])
    tansy.send("search")
    tansy.send("go", exit=tansy.view("room")["exits"][0]["id"])
    table.dm.send("pass_time", minutes=180)

    back = there_and_back(table)

    assert back.memories("tansy") == table.memories("tansy") != []
    assert "Tansy" in " ".join(each["name"] for each in back.dm.view("heroes")["heroes"])
    assert back.join("ivy", "tansy").sheet["ac"] == tansy.sheet["ac"]
    afresh = reading.read(as_pack(exported(table)), "pack")
    assert [(each.key, each.grid) for each in afresh.rooms] == [(each.key, each.grid) for each in pack.rooms]
    assert {each.key for each in afresh.characters} == {each.key for each in pack.characters}
    assert (afresh.quests, afresh.encounters) == (pack.quests, pack.encounters)
    assert install.start_campaign(seat.user, "Again", afresh)


def test_a_paused_fight_comes_back_twice_and_each_plays_on_by_itself():
    table = paused_fight()
    before, started = table.rows(), timezone.now()
    first, second = there_and_back(table), Returned(exported(table))
    wren, ilsa = first.join("ivy", "wren"), first.join("ana", "ilsa")

    assert (first.campaign.dice, first.campaign.levelling) == ("physical", "milestone")
    assert wren.decision["prompt"] == table.wren.decision["prompt"]
    wren.answer(faces=[2])
    wren.send("end_turn")
    ilsa.answer(choice="run")

    assert "Dodge" in " ".join(ilsa.texts)
    assert table.rows() == before
    assert exported(second) == exported(table) != exported(first)
    waiting = Decision.objects.get(campaign=second.campaign)
    job = Job.objects.get(campaign=second.campaign, kind="deadline")
    assert (job.data, job.due_at) == ({"decision": waiting.id}, waiting.deadline)
    assert (waiting.deadline - started).total_seconds() >= waiting.seconds


def test_what_was_done_once_this_turn_is_still_marked_against_the_same_turn(taproom):
    rat = taproom.fight()
    taproom.load(2)
    taproom.wren.send("attack", target=rat)

    back = there_and_back(taproom)

    marks = Combatant.objects.get(character=back.row("wren")).once
    assert marks
    assert all(each.startswith(back.rows()["Encounter"][0]["id"]) for each in marks)


def test_a_fight_that_waits_for_the_models_tactics_asks_again(model, work):
    table = refereed()
    run(table)
    back = Returned(exported(table), gm="ai")
    assert exported(back) == exported(table)
    table.campaign.jobs.all().delete()
    wren = back.join("ivy", "wren")
    model.shaped("Tactics", plan(grey=["dodge"], dun=["dodge"]))

    work("tactics")

    assert len(model.asked("Tactics")) == 1
    assert sum("dodge" in each["text"].lower() for each in wren.feed if each["type"] != "narration") == 2


def test_a_waiting_proposal_is_carried_out_for_whoever_now_plays_the_hero():
    table = Table(gm="assisted")
    rope = next(each["id"] for each in table.wren.sheet["items"] if each["slug"] == "rope")
    give = {
        "body": {"type": "give", "item": rope, "target": table.ilsa.id},
        "says": "Rope.",
        "seat": table.wren.seat_id,
    }
    engine.execute_as_server(table.campaign.id, {"type": "propose", "proposals": [give], "asker": table.wren.id})

    back = there_and_back(table)
    back.join("ben", "wren")
    back.dm.answer(choice="approve")

    assert "rope" in [each["slug"] for each in back.dm.view("sheet", "ilsa")["items"]]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_comes_back_and_goes_on(seed):
    game = Improviser(seed + 1)
    for _ in range(2):
        for _ in range(15):
            game.act()
        back = game.table = there_and_back(game.table)
        game.everyone = [
            back.dm,
            *(back.join(key, key) for key in ("wren", "ilsa", "brom") if back.row(key).life != "dead"),
        ]
        assert not stranded(back.dm)


def test_every_kind_of_secret_homebrew_and_a_guise_come_back():
    data = test_secrets.PACK | {"homebrew": {"monsters": [LURKER], "items": [CHARM], "spells": [LASH]}}
    data["guises"] = [{"key": "hood", "character": "spy", "seen_as": "a hooded figure"}]
    data["characters"] = [
        *data["characters"],
        {"key": "mab", "name": "Mab", "reserve": True, "build": WIZARD, "items": ["toad-charm"]},
        {"key": "bog", "name": "Bog", "monster": "bog-lurker", "room": "snug", "items": [{"name": "Key", "key": "k"}]},
    ]
    data["rooms"] = [*data["rooms"], {"key": "vault", "name": "Vault"}]
    data["rooms"][-1]["exits"] = [{"direction": "east", "to": "snug", "state": "locked", "lock_key": "k"}]
    table = Table(data)
    test_secrets.play(table)
    table.dm.send("edit_character", id="bog", room=None)

    there_and_back(table)

    readable = as_pack(exported(table))
    assert test_secrets.planted(json.dumps(readable)) >= test_secrets.planted(json.dumps(data))
    assert [each["room"] for each in readable["characters"] if each["key"] == "bog"] == ["offstage"]
    assert [each["key"] for each in readable["homebrew"]["spells"]] == ["rime-lash"]


def test_pictures_travel_when_an_upload_has_space_for_them(taproom, monkeypatch):
    upload = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(upload, "PNG")
    file = files.store(taproom.campaign.id, upload.getvalue())
    taproom.dm.send("create_picture", key="face", name="The reeve", file=file.name, character="reeve")

    assert bytes(files.of(there_and_back(taproom).campaign.id).get().content) == file.content

    monkeypatch.setattr(writing, "MAX_BYTES", writing.SLACK)
    assert "came without a file: 1" in there_and_back(taproom).dm.texts[-1]
    assert writing.download(taproom.campaign.id)[1] == "-without-pictures.json"
    assert writing.document(taproom.campaign.id, bounded=False)["state"]["files"][file.name]


def test_words_that_look_like_ids_stay_as_they_were_written():
    number = "4111111111111111"
    table = Table(pack(reeve={"secret": number}) | {"facts": [{"key": "code", "text": number}]})
    table.wren.say(number)

    back = Returned(exported(table))

    assert back.row("reeve").secret == back.dm.view("journal")["facts"][0]["text"] == number
    assert number in back.memories("ilsa")[-1]


def test_an_export_is_one_query_and_its_return_takes_no_more_for_more_rows(taproom):
    def queries():
        with CaptureQueriesContext(connection) as out:
            document = exported(taproom)
        with CaptureQueriesContext(connection) as back:
            Returned(document)
        return len(out), len(back)

    queries()
    few = queries()
    taproom.fight(count=6)

    assert queries() == few
    assert few[0] == 1


def test_the_dm_alone_exports_and_rest_takes_it_back_plain_or_packed(taproom):
    dm, player, api = browser_of(taproom.dm), browser_of(taproom.wren), "/api/v1/campaigns/"
    document = exported(taproom)
    for path in (f"{api}{taproom.campaign.id}/export/", f"/campaigns/{taproom.campaign.id}/desk/export/file/"):
        assert player.get(path).status_code == 403
        assert dm.get(path).json() == document
    body = json.dumps({"name": "Test", "pack": document}).encode()

    for sent in (body, gzip.compress(body)):
        made = player.post(api, sent, "application/json").json()
        assert player.get(f"{api}{made['id']}/export/").json() == document

    chosen = {"name": "Mine", "pack": document, "dm": False, "settings": {"dice": "click"}}
    made = player.post(api, chosen, "application/json").json()
    assert (made["settings"]["dice"], made["settings"]["gm"], made["seat"]["characters"]) == ("click", "ai", [])


def test_a_long_campaign_is_downloaded_packed_and_the_front_page_takes_it(taproom, monkeypatch):
    monkeypatch.setattr(writing, "MAX_BYTES", 3_000)
    monkeypatch.setattr(returning, "MAX_BYTES", 3_000)
    dm = browser_of(taproom.dm)
    download = dm.get(f"/campaigns/{taproom.campaign.id}/desk/export/file/")
    assert download["Content-Disposition"] == 'attachment; filename="test.json.gz"'

    def upload(content):
        return dm.post("/", {"role": "run", "pack": SimpleUploadedFile("test.json.gz", content)})

    assert "import_campaign" in upload(gzip.decompress(download.content)).text
    assert upload(download.content).status_code == 302
    assert writing.document(Campaign.objects.latest("created_at").id) == exported(taproom)


def test_the_management_commands_have_no_limit(taproom, tmp_path, monkeypatch):
    monkeypatch.setattr(returning, "MAX_BYTES", 100)
    monkeypatch.setattr(returning, "MAX_UNPACKED", 100)
    file, printed = tmp_path / "inn.json.gz", io.StringIO()

    call_command("export_campaign", taproom.campaign.id, file, stdout=printed)
    call_command("import_campaign", file, "ana", stdout=printed)

    assert writing.document(printed.getvalue().split()[-1]) == exported(taproom)
    for cause, arguments in {
        "File exists": ["export_campaign", taproom.campaign.id, file],
        "no such campaign": ["export_campaign", "nothing", tmp_path / "other.json"],
        "no account": ["import_campaign", file, "nobody"],
        "No such file": ["import_campaign", tmp_path / "other.json", "ana"],
    }.items():
        with pytest.raises(CommandError, match=cause):
            call_command(*arguments)
