"""Resetting a password, and deleting an account or a campaign."""

import html
import re

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns import deleting, jobs, seating, tokens
from campaigns.models import Campaign, Entry, Job, Limit, Seat
from characters.models import Draft
from llm import setup
from llm.models import ModelCall, SiteModel
from pages.accounts import resets
from pages.models import PasswordReset, Site
from tests.cast import Table
from tests.group.people import change, spectator
from tests.pages.test_accounts import manage, owner
from tests.pages.visitors import PASSWORD, Visitor
from world.models import PictureFile

pytestmark = pytest.mark.django_db

NEW = "a newer lantern"


def signed_in(player):
    user = player.seat.user
    user.set_password(PASSWORD)
    user.save()
    visitor = Visitor()
    visitor.open("/accounts/login/")
    visitor.submit(login=user.username, password=PASSWORD)
    return visitor


def deal_with(olive, user, deed, password=PASSWORD):
    olive.open(f"/site/people/{user.pk}/")
    return olive.submit(do=deed, **{f"{deed}-password": password})


def every_row():
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")
    models = [each for each in apps.get_models() if each._meta.app_label not in ("auth", "sessions")]
    return {model.__name__: set(model._base_manager.values_list("pk", flat=True)) for model in models}


def test_a_reset_link_works_once_and_everyone_whom_it_concerns_is_told(taproom):
    olive, ana = owner(), signed_in(taproom.wren)
    user, token = ana.user, tokens.issue(ana.user)
    assert f'/site/people/{user.pk}/">ana<' in olive.open("/site/people/").text
    assert "/accounts/reset/" not in deal_with(olive, user, "reset", "a guess").text
    link = re.search(r'value="(http\S+)"', deal_with(olive, user, "reset").text)[1]
    assert link.split("/")[-2] not in str(PasswordReset.objects.values())
    assert ana.user == user

    finder = Visitor()
    finder.open(link)
    assert "too short" in finder.submit(password="short").text
    home = finder.submit(password=NEW)

    told = "with a link from olive, the site's owner."
    assert (finder.user, tokens.access_for(token)) == (user, None)
    assert taproom.dm.texts[-1] == f"ana's password has been reset, {told}"
    assert told in html.unescape(home.text)
    assert told in html.unescape(finder.open("/").text)
    assert ana.open("/accounts/tokens/").path == "/accounts/login/"
    assert told in html.unescape(ana.submit(login="ana", password=PASSWORD).text)
    stranger = Visitor()
    stranger.open("/accounts/login/")
    assert "was reset" not in stranger.submit(login="ana", password=PASSWORD).text
    assert stranger.submit(link, password="yet another lantern").status_code == 404
    ana.submit(login="ana", password=NEW)
    assert ana.user == user


def test_a_link_ends_with_its_day_a_newer_link_or_a_change_of_password():
    olive = owner()
    first, second = manage("reset_link", "OLIVE"), manage("reset_link", "olive")
    assert [Visitor().open(link).status_code for link in (first, second)] == [404, 200]
    PasswordReset.objects.update(created_at=F("created_at") - resets.LIFE)
    assert Visitor().open(second).status_code == 404

    third = manage("reset_link", "olive")
    olive.open("/accounts/password/")
    olive.submit(oldpassword=PASSWORD, password1=NEW, password2=NEW)
    assert Visitor().open(third).status_code == 404
    with pytest.raises(CommandError, match="no account called nobody"):
        manage("reset_link", "nobody")


def test_a_deleted_campaign_leaves_no_row_in_any_table_and_takes_no_other_with_it(taproom):
    picture = {"name": "same", "width": 1, "height": 1, "content": b"x", "small": b"x"}
    PictureFile.objects.create(campaign=taproom.campaign, **picture)
    before = every_row()
    table = Table()
    table.wren.say("Farewell.")
    table.fight()
    table.wren.send("report", seq=1, note="Odd")
    change(table.wren, lines=["spiders"])
    tokens.issue(table.wren.seat.user, campaign_id=table.campaign.id)
    PictureFile.objects.create(campaign=table.campaign, **picture)
    Draft.objects.create(seat=table.wren.seat)
    job = Job.objects.create(campaign=table.campaign, kind="regroup")
    ModelCall.objects.create(campaign=table.campaign, job=job)
    assert sum(rows != before[name] for name, rows in every_row().items()) > 20

    with CaptureQueriesContext(connection) as queries:
        deleting.delete_campaign(table.dm.seat, " test ")

    assert every_row() == before
    read = {name for each in queries for name in re.findall(r'^SELECT .* FROM "(\w+)"', each["sql"])}
    assert read == {"campaigns_campaign", "campaigns_seat"}
    assert jobs.lease(job.id) is None
    taproom.wren.say("We are still here.")


def test_every_table_of_a_campaign_is_one_that_deleting_reaches():
    reached = {table for model in (Campaign, Seat) for table, _ in deleting._dependants(model)} | {"campaigns_campaign"}
    for model in apps.get_models():
        if any(each.is_relation and each.related_model._meta.db_table in reached for each in model._meta.fields):
            assert model._meta.db_table in reached


def test_deleting_a_campaign_takes_its_owner_and_its_name(taproom):
    path = f"/campaigns/{taproom.campaign.id}/delete/"
    dee, ana = signed_in(taproom.dm), signed_in(taproom.wren)
    assert "desk/export/file/" in dee.open(path).text
    change(taproom.dm, taproom.wren, is_owner=True)
    assert dee.submit(path, confirm="Test").status_code == 403

    page = ana.open(path).text
    assert "desk/export/file/" not in page
    assert "for dee, ivy, ben as well as for you" in page
    assert "nothing was deleted" in ana.submit(confirm="Tset").text
    assert "Test is deleted." in ana.submit(confirm="Test").text
    assert not Campaign.objects.exists()


def test_a_program_deletes_a_campaign_by_naming_it(taproom):
    bot = Client(headers={"Authorization": f"Bearer {tokens.issue(taproom.dm.seat.user)}"})
    path = f"/api/v1/campaigns/{taproom.campaign.id}/"

    assert bot.delete(path).json()["problems"][0]["where"] == "confirm"
    assert bot.delete(f"{path}?confirm=Test", headers={"If-Match": '"old"'}).status_code == 412
    unchanged = {"If-Match": bot.get(path)["ETag"]}
    assert bot.delete(f"{path}?confirm=Test", headers=unchanged).status_code == 204
    assert bot.delete(f"{path}?confirm=Test").status_code == 404


def test_an_account_goes_and_the_others_game_goes_on(taproom):
    dee = signed_in(taproom.dm)
    user = dee.user
    alone = seating.open_campaign(user, "Alone").campaign_id
    seating.open_campaign(user, "In the writing").delete()
    change(taproom.dm, lines=["spiders"])
    taproom.dm.send("ooc", text="It was a pleasure.")

    page = " ".join(dee.open("/accounts/delete/").text.split())
    assert "Goes on with no DM, and passes to ana." in page
    assert "Is deleted too" in page
    assert f"{alone}/desk/export/file/" in page
    assert "not your current password" in dee.submit(password="a guess").text
    assert "Your account is deleted." in dee.submit(password=PASSWORD).text

    assert not User.objects.filter(pk=user.pk).exists()
    assert list(Campaign.objects.values_list("id", "owner__username", "gm")) == [(taproom.campaign.id, "ana", "ai")]
    assert any("It was a pleasure." in text for text in taproom.wren.texts)
    assert any(text.endswith("ana is now the campaign's owner.") for text in taproom.ilsa.texts)
    assert not Entry.objects.filter(seat=taproom.dm.seat_id).exists()
    assert Limit.objects.get().text == "spiders"
    assert seating.open_invites(taproom.wren.seat).exists()
    taproom.wren.say("On we go.")
    every_row()


def test_a_campaign_passes_to_its_dm_and_at_the_last_to_a_spectator(taproom):
    sam = spectator(taproom)
    change(taproom.dm, taproom.brom, is_dm=True)
    for leaver, heir in ((taproom.dm, taproom.brom), (taproom.brom, taproom.wren), (taproom.wren, taproom.ilsa)):
        deleting.delete_account(leaver.seat.user)
        assert heir.seat.is_owner
    deleting.delete_account(taproom.ilsa.seat.user)

    assert (sam.seat.is_owner, sam.seat.is_spectator) == (True, False)
    sam.send("take_hero", character="wren")


def test_the_sites_owner_deletes_others_and_goes_only_after_handing_the_site_over(taproom):
    olive, ana = owner(), signed_in(taproom.wren)
    ivy = taproom.ilsa.seat.user
    assert "Hand it to someone else" in olive.open("/accounts/delete/").text
    olive.submit(password=PASSWORD)
    olive.submit(f"/site/people/{olive.user.pk}/", do="delete", **{"delete-password": PASSWORD})
    assert Site.load().owner == olive.user

    assert "not your current password" in deal_with(olive, ivy, "delete", "a guess").text
    assert "account is deleted" in deal_with(olive, ivy, "delete").text
    assert any("the site's owner has deleted their account. Their hero stays" in each for each in taproom.wren.texts)
    assert not seating.open_invites(taproom.dm.seat).exists()

    deal_with(olive, ana.user, "hand_over")
    assert (olive.open("/site/people/").status_code, ana.open("/site/people/").status_code) == (403, 200)
    assert "Your account is deleted." in olive.submit("/accounts/delete/", password=PASSWORD).text


def test_the_models_key_is_stored_encrypted_and_asked_for_again_under_another_secret(settings):
    olive = owner()
    user = olive.user
    SiteModel(pk=1, provider="anthropic", api_key="a-made-up-key").save()
    assert "a-made-up-key" not in str(SiteModel.objects.values().get())
    assert setup.of(SiteModel.load()).key == "a-made-up-key"

    settings.SECRET_KEY = "another secret"
    assert setup.of(SiteModel.load()).key == ""
    assert "The saved key cannot be read" in Visitor(user).open("/site/model/").text
