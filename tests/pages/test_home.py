import json

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import engine, feeds
from campaigns.models import Campaign
from packs.documents import MAX_BYTES
from tests.pages.visitors import Host, Visitor, at_once, hero_ids

pytestmark = pytest.mark.django_db
FIGHTER = {"class": "fighter", "abilities": {"str": 16, "dex": 12, "con": 14, "int": 10, "wis": 10, "cha": 10}}


def pack(title="The Back Room", hero="Wren", secret=""):
    data = {
        "format": 1,
        "title": title,
        "premise": title or "",
        "rooms": [{"key": "snug", "name": "Snug", "secret": secret}],
        "characters": [
            {"key": "wren", "name": hero, "description": hero, "secret": secret, "playable": True, "build": FIGHTER},
            {"key": "reeve", "name": secret or "Reeve", "seen_as": "a stooped man", "monster": "noble"},
        ],
    }
    return SimpleUploadedFile("back-room.json", json.dumps(data).encode())


@pytest.fixture
def dee():
    visitor = Visitor(User.objects.create_user("dee"))
    visitor.open("/")
    return visitor


@pytest.mark.parametrize(("role", "is_dm", "page"), [("run", True, "invites"), ("play", False, "heroes")])
def test_one_press_starts_a_campaign_with_an_invite_ready(dee, role, is_dm, page):
    arrived = dee.submit(adventure="starter", role=role)

    seat = dee.user.seats.get()
    assert (seat.is_dm, arrived.path) == (is_dm, f"/campaigns/{seat.campaign_id}/{page}/")
    assert seat.campaign.invites.count() == 1


@pytest.mark.django_db(transaction=True)
def test_a_form_sent_four_times_at_once_starts_one_campaign(dee):
    form = dee.form

    pages = at_once(lambda _: dee.submit(on=form, adventure="starter", role="run"), range(4))

    assert {page.path for page in pages} == {f"/campaigns/{Campaign.objects.get().id}/invites/"}


def test_a_fresh_page_or_another_file_starts_another_campaign(dee):
    form = dee.form
    for title in ("One", "One", "Two"):
        dee.submit(on=form, pack=pack(title), role="run")
    dee.submit(on=dee.open("/"), pack=pack("One"), role="run")

    assert sorted(Campaign.objects.values_list("name", flat=True)) == ["One", "One", "Two"]


def test_a_pack_with_no_title_is_named_after_its_file():
    assert Host("dee", pack=pack(title=None)).campaign.name == "back-room"


def test_a_wrong_pack_shows_the_file_and_each_place_and_cause(dee):
    text = b"format: 1\nrooms:\n  - key: snug\n    <b>nmae</b>: Snug\n"

    page = dee.submit(pack=SimpleUploadedFile("snug.yaml", text), role="run")

    assert page.status_code == 400
    assert "snug.yaml could not be used" in page.text
    assert "<code>rooms[0].name (line 3)</code> This is required." in page.text
    assert "&lt;b&gt;nmae&lt;/b&gt; (line 4)</code> There is no such field." in page.text
    assert not Campaign.objects.exists()


@pytest.mark.parametrize(
    ("size", "words"), [(0, "The file is empty"), (10, "could not be used"), (MAX_BYTES + 1, "at most 10 MB")]
)
def test_a_file_that_is_no_pack_is_refused_in_words(dee, size, words):
    assert words in dee.submit(pack=SimpleUploadedFile("photo.jpg", b"\xff" * size), role="run").text
    assert not Campaign.objects.exists()


@pytest.mark.parametrize("fields", [{"role": "run"}, {"adventure": "starter"}, {"role": "run", "adventure": "none"}])
def test_an_incomplete_choice_starts_nothing(dee, fields):
    assert "The campaign was not started" in dee.submit(**fields).text
    assert not Campaign.objects.exists()


def test_home_shows_your_role_your_hero_and_what_is_unread():
    host = Host("dee", pack=pack())
    ana = host.friend("ana")
    assert "You have no hero yet" in ana.open("/").text
    ana.submit(f"{host.table}heroes/", hero="wren")
    seat = ana.user.seats.get()
    feeds.mark_read(seat, seat.last_seq)
    assert " new</span>" not in ana.open("/").text

    engine.execute(host.user.seats.get(), {"type": "ooc", "text": "Friday?"})

    page = ana.open("/").text
    assert "You play Wren" in page
    assert ">1 new<" in page
    assert "You are the DM" in host.open("/").text


def pages_seen_by(host):
    seen = [Visitor().open(host.link), host.open(f"{host.table}heroes/")]
    host.submit(hero=hero_ids(seen[-1])[0])
    return [
        page.text
        for page in seen + [host.open(url) for url in ("/", f"{host.table}invites/", f"{host.table}settings/")]
    ]


def test_markup_in_names_shows_as_text():
    for page in pages_seen_by(Host("dee", role="play", pack=pack(title='"><em>Inn', hero="<em>Wren"))):
        assert "&lt;em&gt;" in page
        assert "<em>" not in page


def test_an_owner_who_plays_sees_no_secret():
    host = Host("dee", role="play", pack=pack(secret="Zanzibar"))

    assert not any("Zanzibar" in page for page in pages_seen_by(host))
    host.submit(f"{host.table}group/", make_dm="me")
    assert "Zanzibar" in host.open(host.table).text
