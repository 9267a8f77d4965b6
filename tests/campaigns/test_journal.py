import pgtrigger
import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, transaction

from campaigns import journal, rewind
from campaigns.models import Campaign, GameRow, Image
from characters.models import Character
from tests.cast import Table
from wayside.management.commands import migrate

# Rows that a rewind leaves alone. A new model belongs here, or else it is a GameRow.
UNJOURNALLED = {"Campaign", "Seat", "Invite", "Token", "TurnRecord", "EventRecord", "Entry", "Image", "Job"}
UNJOURNALLED |= {
    "Chore",
    "Draft",
    "Lease",
    "Limit",
    "Manuscript",
    "Motion",
    "SiteModel",
    "ModelCall",
    "PictureFile",
    "Report",
}
UNJOURNALLED |= {"WaitingImport"}
GAME_APPS = ["campaigns", "characters", "world", "social", "combat", "packs", "llm"]


def test_every_model_is_journalled_or_listed_as_not():
    models = [model for app in GAME_APPS for model in apps.get_app_config(app).get_models() if not model._meta.proxy]
    with_trigger = {model for model, trigger in pgtrigger.registered() if trigger.name == "journal"}

    assert {model.__name__ for model in models if model not in with_trigger} == UNJOURNALLED
    assert with_trigger == {model for model in models if issubclass(model, GameRow)}


def test_rows_that_outlive_a_rewind_have_no_foreign_key_to_one_that_may_not():
    for model in apps.get_models():
        targets = [field.related_model for field in model._meta.concrete_fields if field.is_relation]
        assert issubclass(model, GameRow) or not any(issubclass(target, GameRow) for target in targets)


@pytest.mark.parametrize("write", [lambda rows: rows.update(hp=1), lambda rows: rows.delete()])
def test_a_write_outside_a_command_is_refused(taproom, write):
    with pytest.raises(DatabaseError, match="only inside a command"), transaction.atomic():
        write(Character.objects.filter(campaign=taproom.campaign))


def test_a_write_into_another_campaign_is_refused(taproom):
    other = Table()
    journal.record_under(taproom.campaign.id, "some-turn")

    with pytest.raises(DatabaseError, match="only its own campaign"), transaction.atomic():
        Character.objects.filter(campaign=other.campaign).update(hp=1)


def test_the_journal_keeps_a_row_before_and_after(taproom):
    turn = taproom.dm.send("damage", target="wren", parts=[{"amount": 3, "type": "fire"}]).turn

    image = Image.objects.get(turn=turn, row_id=taproom.wren.id)
    assert (image.before["hp"], image.after["hp"]) == (12, 9)


def test_a_whole_campaign_can_be_deleted(taproom):
    taproom.fight()

    with journal.unjournalled():
        Campaign.objects.filter(id=taproom.campaign.id).delete()

    assert not any(taproom.rows().values())


def test_turns_from_before_a_migration_are_too_old_to_rewind(taproom, monkeypatch):
    old = taproom.wren.say("Before.").turn
    call_command("migrate", verbosity=0)
    assert rewind.preview(taproom.dm.seat, old)["turns"] == 1

    monkeypatch.setattr(migrate, "_game_tables_will_change", lambda: True)
    call_command("migrate", verbosity=0)

    assert taproom.dm.refused("rewind", turn=old) == "too_old"
    taproom.dm.send("rewind", turn=taproom.wren.say("After.").turn)
