import re
from datetime import timedelta

import pytest
import segno
from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.html import escape

from campaigns.models import Invite, Seat
from tests.pages.visitors import PASSWORD, Host, Visitor, at_once, hero_ids

pytestmark = pytest.mark.django_db


def test_a_friend_picks_a_name_takes_a_hero_and_is_at_the_table(host):
    ana = Visitor()
    assert escape(host.campaign.name) in ana.open(host.link).text

    picker = ana.submit(username="ana", password1=PASSWORD)
    hero = hero_ids(picker)[0]

    assert ana.submit(hero=hero).path == host.table
    assert Seat.objects.get(user=ana.user).characters == [hero]
    assert ana.open(host.link).path == host.table


def test_someone_with_an_account_joins_with_it(host):
    ana = Visitor(User.objects.create_user("ana"))
    assert "Join as ana" in ana.open(host.link).text
    assert not ana.user.seats.exists()

    assert ana.submit().path == f"{host.table}heroes/"


def test_a_taken_name_gets_in_only_with_its_password(host):
    User.objects.create_user("ana", password=PASSWORD)
    visitor = Visitor()

    assert "Someone here has that name" in visitor.sign_up(host.link, "Ana", "another password").text
    assert not visitor.user.is_authenticated
    assert visitor.sign_up(host.link, "Ana").path == f"{host.table}heroes/"
    assert visitor.user.username == "ana"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"revoked": True}, "was withdrawn"),
        ({"uses_left": 0}, "has been used up"),
        ({"expires_at": timezone.now() - timedelta(seconds=1)}, "has expired"),
    ],
)
def test_a_spent_invite_says_so_and_makes_no_account(host, change, words):
    ana = Visitor()
    ana.open(host.link)
    Invite.objects.update(**change)

    for page in (ana.submit(username="ana", password1=PASSWORD), ana.open(host.link)):
        assert f"This invite {words}. Ask whoever sent it for a new link." in page.text
    assert not User.objects.filter(username="ana").exists()
    assert "No invite link is open" in host.open(f"{host.table}invites/").text


@pytest.mark.parametrize("code", ["cut-short", "%00", "x" * 500])
def test_a_mangled_invite_says_so(code):
    page = Visitor().open(f"/join/{code}/")

    assert (page.status_code, "whole link was copied" in page.text) == (404, True)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("names", "statuses"), [(["ana", "ben"], [200, 409]), (["ana", "ana"], [200, 200])])
def test_the_last_use_of_an_invite_makes_one_account_however_many_ask_at_once(host, names, statuses):
    Invite.objects.update(uses_left=1)
    visitors = [Visitor(), Visitor()]
    for visitor in visitors:
        visitor.open(host.link)

    pages = at_once(lambda n: visitors[n].submit(username=names[n], password1=PASSWORD), range(2))

    assert sorted(page.status_code for page in pages) == statuses
    assert User.objects.count() == Seat.objects.count() == 2


def test_a_new_link_is_made_once_and_an_old_one_works_until_withdrawn(host):
    form = host.open(f"{host.table}invites/")
    host.submit(on=form)
    page = host.submit(on=form)
    assert Invite.objects.count() == 2
    assert host.link in page.text
    assert Visitor().open(host.link).status_code == 200

    page = host.submit(withdraw=host.link.split("/")[-2])

    assert host.link not in page.text
    assert "was withdrawn" in Visitor().open(host.link).text
    assert Invite.objects.filter(revoked=False).count() == 1


def test_another_campaigns_link_cannot_be_withdrawn(host):
    Host("olga").submit(withdraw=host.link.split("/")[-2])

    assert not Invite.objects.filter(revoked=True).exists()


def test_the_qr_code_holds_the_link(host):
    drawn = re.findall(r' d="([^"]+)"', segno.make_qr(host.link, error="m").svg_inline())[-1]

    assert drawn in host.open(f"{host.table}invites/").text


@pytest.mark.parametrize(
    ("address", "command"),
    [
        ("http://127.0.0.1:8000", "./run --host 0.0.0.0"),
        ("http://localhost:8100", "./run --host 0.0.0.0 --port 8100"),
        ("http://[::1]:8000", "./run --host 0.0.0.0"),
        ("http://192.168.1.20:8000", None),
        ("https://play.example.org", None),
    ],
)
def test_a_link_for_this_machine_alone_comes_with_the_command_that_fixes_it(host, settings, address, command):
    settings.SITE_URL = address

    page = host.open(f"{host.table}invites/").text

    assert f'value="{address}/join/' in page
    assert re.findall("<pre><code>(.*?)</code>", page) == ([command] if command else [])
