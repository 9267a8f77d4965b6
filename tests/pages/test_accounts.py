import re
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.views.defaults import server_error

from campaigns import seating, tokens
from pages.models import Site
from tests.pages.visitors import PASSWORD, Visitor, at_once

pytestmark = pytest.mark.django_db


def manage(*args):
    call_command(*args, stdout=(printed := StringIO()))
    return printed.getvalue().strip()


def owner():
    visitor = Visitor()
    visitor.sign_up(manage("owner_link"), "olive")
    return visitor


def test_the_owner_link_is_the_same_until_it_is_used_and_then_is_not_printed(settings):
    settings.SITE_URL = "https://play.example.org"
    link = manage("owner_link")
    assert link.startswith("https://play.example.org/owner/")
    assert manage("owner_link") == link

    page = Visitor().sign_up(link, "olive")

    assert "Choose an adventure" in page.text
    assert Site.load().owner.username == "olive"
    assert manage("owner_link") == ""


def test_a_used_or_wrong_owner_link_makes_no_account():
    link, late = manage("owner_link"), Visitor()
    late.open(link)
    assert late.submit(link[:-2] + "/", username="lou", password1=PASSWORD).status_code == 404
    Visitor().sign_up(link, "olive")

    page = late.submit(link, username="lou", password1=PASSWORD)

    assert "has its owner already" in page.text
    assert "has its owner already" in late.open(link).text
    assert [user.username for user in User.objects.all()] == ["olive"]


@pytest.mark.django_db(transaction=True)
def test_of_several_who_race_for_the_owner_link_one_gets_an_account():
    link = manage("owner_link")
    visitors = [Visitor() for _ in range(4)]
    for visitor in visitors:
        visitor.open(link)

    pages = at_once(lambda n: visitors[n].submit(username=f"racer{n}", password1=PASSWORD), range(4))

    assert sorted(page.status_code for page in pages) == [200, 410, 410, 410]
    assert User.objects.get() == Site.load().owner


def test_an_account_made_for_a_token_does_not_own_the_site():
    manage("token", "robot")

    page = Visitor().sign_up(manage("owner_link"), "Robot")

    assert "Someone here has that name" in page.text
    assert Site.load().owner is None


def test_the_front_page_tells_a_stranger_what_to_do():
    page = Visitor().open("/")
    assert "./run manage owner_link" in page.text
    assert Site.load().owner_code not in page.text
    owner()
    assert "Ask whoever runs your game for an invite link" in Visitor().open("/").text


def test_sign_up_is_by_invite_until_the_owner_opens_it():
    olive, stranger = owner(), Visitor()
    stranger.open("/accounts/login/")
    assert "Sign-up is by invite" in stranger.submit("/accounts/signup/", username="sam", password1=PASSWORD).text
    assert not User.objects.filter(username="sam").exists()

    olive.open("/site/")
    olive.submit(open_signup="on")

    assert "Make an account" in stranger.open("/").text
    assert "Welcome, sam" in stranger.sign_up("/accounts/signup/", "sam").text
    assert stranger.submit("/site/").status_code == 403
    assert Site.load().open_signup


@pytest.mark.parametrize(
    ("name", "password", "complaint"),
    [
        ("<b>olive</b>", PASSWORD, "A name is one word"),
        ("o" * 31, PASSWORD, "at most 30 characters"),
        ("ol\x00ive", PASSWORD, "Null characters"),
        ("olive", "short", "too short"),
        ("olive", "password", "too common"),
    ],
)
def test_a_bad_name_or_password_is_explained_and_spends_nothing(name, password, complaint):
    page = Visitor().sign_up(manage("owner_link"), name, password)

    assert complaint in page.text
    assert "<b>" not in page.text
    assert not User.objects.exists()


def test_a_changed_password_signs_in_and_the_old_one_does_not():
    olive = owner()
    olive.open("/accounts/password/")
    olive.submit(oldpassword=PASSWORD, password1="a newer lantern", password2="a newer lantern")
    olive.submit("/accounts/logout/")

    olive.open("/accounts/login/")
    assert "do not match" in olive.submit(login="olive", password=PASSWORD).text
    assert "Welcome, olive" in olive.submit(login="OLIVE", password="a newer lantern").text


def test_wrong_passwords_are_slowed_down():
    owner()
    visitor = Visitor()
    visitor.open("/accounts/login/")
    for _ in range(5):
        visitor.submit(login="olive", password="misremembered")

    assert "Too many wrong passwords" in visitor.submit(login="olive", password=PASSWORD).text


def test_a_token_is_shown_once_and_works_until_it_is_revoked():
    olive = owner()
    form = olive.open("/accounts/tokens/")
    secret = re.search(r"way_[\w-]+", olive.submit(label="<i>bot</i>").text)[0]
    assert tokens.access_for(secret).user.username == "olive"

    reloaded = olive.submit(on=form, label="<i>bot</i>")
    assert secret not in reloaded.text
    assert "&lt;i&gt;bot" in reloaded.text
    token = olive.user.tokens.get()

    other = Visitor(User.objects.create_user("sam"))
    other.open("/accounts/tokens/")
    other.submit(revoke=token.id)
    assert tokens.access_for(secret)
    olive.submit(revoke=token.id)
    assert tokens.access_for(secret) is None


def test_a_token_can_be_limited_to_reading_one_of_your_own_campaigns():
    olive = owner()
    own = seating.open_campaign(olive.user, "Tuesdays").campaign_id
    other = seating.open_campaign(User.objects.create_user("sam"), "Fridays").campaign_id
    olive.open("/accounts/tokens/")

    assert "way_" not in olive.submit(campaign=other).text
    page = olive.submit(campaign=own, read_only="on").text
    assert tokens.access_for(re.search(r"way_[\w-]+", page)[0]) == tokens.Access(olive.user, own, read_only=True)
    assert "Only reads in Tuesdays" in page
    assert "last used" in olive.open("/accounts/tokens/").text


def test_a_stale_form_says_what_to_do():
    page = Client(enforce_csrf_checks=True).post("/accounts/login/")

    assert (page.status_code, "reload the page" in page.text) == (403, True)


def test_an_unknown_address_says_which_setting_names_it():
    page = Client().get("/", headers={"host": "elsewhere.example.org"})

    assert (page.status_code, "WAYSIDE_URL" in page.text) == (400, True)


def test_the_page_for_a_fault_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "Something broke" in server_error(rf.get("/")).text
