import re

import pytest
from django.contrib.auth.models import User
from django.urls import get_resolver

from campaigns import feeds
from tests.browser.walk import routes
from tests.pages.visitors import Host, Visitor, hero_ids

pytestmark = pytest.mark.django_db


def save(visitor, page, **changes):
    shown = dict(re.findall(r'name="initial-(\w+)" value="([^"]*)"', page.text))
    return visitor.submit(on=page, **{f"initial-{name}": value for name, value in shown.items()}, **shown | changes)


def told(visitor, words):
    return [entry["text"] for entry in feeds.read(visitor.user.seats.get()) if words in entry["text"]]


def test_a_change_is_announced_once(host):
    ana, page = host.friend("ana"), host.open(f"{host.table}settings/")

    for _ in range(2):
        save(host, page, dice="physical", decision_seconds=90)

    host.campaign.refresh_from_db()
    assert (host.campaign.dice, host.campaign.decision_seconds) == ("physical", 90)
    assert told(ana, "settings") == [
        "dee changes the settings. Players roll real dice and type the faces. A decision waits 90 seconds."
    ]


def test_the_telling_is_chosen_here_too(host):
    save(host, host.open(f"{host.table}settings/"), tone="wry", prose="brief", house_rules="No gore.\r\nBe kind.")

    host.campaign.refresh_from_db()
    assert (host.campaign.tone, host.campaign.prose, host.campaign.house_rules) == (
        "wry",
        "brief",
        "No gore.\nBe kind.",
    )


@pytest.mark.parametrize(("role", "gm", "is_dm"), [("assist", "assisted", True), ("play", "ai", False)])
def test_the_button_that_starts_a_campaign_chooses_its_game_master(role, gm, is_dm):
    host = Host("dee", role=role)

    assert (host.campaign.gm, host.user.seats.get().is_dm) == (gm, is_dm)


def test_an_old_page_does_not_undo_a_change_made_since(host):
    old = host.open(f"{host.table}settings/")
    save(host, host.open(f"{host.table}settings/"), dice="auto")

    save(host, old, name="Fridays")

    host.campaign.refresh_from_db()
    assert (host.campaign.name, host.campaign.dice) == ("Fridays", "auto")


@pytest.mark.parametrize(
    "bad",
    [
        {"name": " "},
        {"name": "x" * 101},
        {"dice": "loaded"},
        {"decision_seconds": 0},
        {"decision_seconds": 9**20},
        {"token_cap": 10**12},
    ],
)
def test_a_bad_setting_is_explained_and_changes_nothing(host, bad):
    page = save(host, host.open(f"{host.table}settings/"), gm="assisted", **bad)

    host.campaign.refresh_from_db()
    assert "errorlist" in page.text
    assert host.campaign.gm == "human"


def test_the_page_lists_who_plays_whom(host):
    ana = host.friend("ana")
    name = re.search(r">Play (.*?)<", ana.form.text)[1]
    ana.submit(hero=hero_ids(ana.form)[0])
    host.friend("ben")

    page = host.open(f"{host.table}group/").text

    assert re.search(rf"dee.*Runs the game.*ana.*Plays {name}.*ben.*No hero yet", page, re.DOTALL)


def test_an_owner_who_plays_takes_the_dms_seat_in_front_of_everyone():
    host = Host("dee", role="play")
    ana, page = host.friend("ana"), host.open(f"{host.table}group/")

    for _ in range(2):
        host.submit(on=page, make_dm="me")

    assert host.user.seats.get().is_dm
    assert len(told(ana, "dee takes the DM's seat")) == 1


def test_a_player_neither_reads_nor_changes_invites_and_settings(host):
    ana = host.friend("ana")

    for url in (f"{host.table}invites/", f"{host.table}settings/"):
        assert ana.open(url).status_code == ana.submit(url, name="Mine").status_code == 403
    assert host.campaign.invites.count() == 1
    ana.submit(f"{host.table}group/", make_dm="me")
    assert not ana.user.seats.get().is_dm


def test_to_an_outsider_no_page_of_the_campaign_exists(host):
    olga = Visitor(User.objects.create_user("olga"))
    olga.open("/")
    nothing = olga.open("/campaigns/nothing/")
    pages = [route for route in routes(get_resolver().url_patterns) if route.startswith("campaigns/")]
    assert "campaigns/<str:campaign_id>/invites/" in pages

    for route in pages:
        url = "/" + re.sub("<.*?>", "wren", route.replace("<str:campaign_id>", host.campaign.id))
        answers = [answer for answer in (olga.open(url), olga.submit(url)) if answer.status_code != 405]
        assert {(answer.status_code, answer.text) for answer in answers} == {(404, nothing.text)}, url


@pytest.mark.parametrize("page", ["heroes/", "invites/", "settings/"])
def test_someone_signed_out_is_asked_to_sign_in(host, page):
    assert Visitor().open(host.table + page).path == "/accounts/login/"
