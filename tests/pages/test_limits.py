"""The rate limits as people and programs meet them."""

from functools import partial

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaigns import buckets, rates, tokens
from pages import throttling
from pages.accounts import doors, passwords
from tests.pages.visitors import PASSWORD, Visitor

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def limits(settings, monkeypatch):
    settings.RATE_SCALE = 1
    monkeypatch.setattr(buckets, "LOCAL", buckets.InProcess())
    monkeypatch.setattr(buckets, "SHARED", buckets.InRedis())


def use_up(settings, rate, who):
    """At this scale a burst is one, and the next use is minutes away at least."""
    settings.RATE_SCALE = 1e-6
    rate.count(who)


def at(address):
    visitor = Visitor()
    visitor.client.defaults["REMOTE_ADDR"] = address
    visitor.open("/accounts/login/")
    return visitor


def sign_in(visitor, password=PASSWORD):
    visitor.open("/accounts/login/")
    return visitor.submit(login="Olive", password=password).text


def program(user):
    return Client(headers={"Authorization": f"Bearer {tokens.issue(user)}"})


def limited(answer):
    return answer.status_code == 429 and int(answer["Retry-After"]) > 0 and "Try again in" in answer.text


@pytest.mark.parametrize("redis", ["up", "away"])
def test_a_stranger_who_guesses_is_stopped_and_locks_nobody_out(settings, tmp_path, redis):
    if redis == "away":
        settings.REDIS_URL = f"unix://{tmp_path}/none"
    User.objects.create_user("olive", password=PASSWORD)
    known, stranger = at("192.0.2.1"), at("192.0.2.1")
    sign_in(known)
    known.submit("/accounts/logout/")

    assert all("do not match" in sign_in(stranger, "a guess") for _ in range(5))
    assert "Too many wrong passwords. Try again in" in sign_in(stranger)
    assert "Welcome, olive" in sign_in(at("192.0.2.2"))

    for _ in range(passwords.FOR_A_NAME.burst * 2):
        passwords.FOR_A_NAME.count("olive")
    assert "Too many wrong passwords" in sign_in(at("192.0.2.3"))
    assert "Welcome, olive" in sign_in(known)


def test_an_invite_and_the_password_page_are_no_way_round_the_limit(host):
    olive, stranger = host.friend("olive"), Visitor()
    for _ in range(5):
        stranger.sign_up(host.link, "olive", "a mere guess")
    assert "Too many wrong passwords" in stranger.sign_up(host.link, "olive").text

    olive.open("/accounts/password/")
    new = {"password1": "a newer lantern", "password2": "a newer lantern"}
    assert all(passwords.NOT_CURRENT in olive.submit(oldpassword="a guess", **new).text for _ in range(5))
    assert "Too many wrong passwords" in olive.submit(oldpassword=PASSWORD, **new).text
    assert "Too many wrong passwords" in olive.submit("/accounts/delete/", password=PASSWORD).text


def test_sign_ups_from_one_address_are_limited(host, settings):
    use_up(settings, doors.SIGN_UPS, "127.0.0.1")

    assert limited(Visitor().sign_up(host.link, "sam"))
    assert not User.objects.filter(username="sam").exists()
    assert at("192.0.2.2").sign_up(host.link, "sam").path.endswith("/heroes/")


def test_wrong_links_and_tokens_are_limited_and_right_ones_cost_nothing(host, settings):
    settings.RATE_SCALE = 1e-6
    stranger, bot = Visitor(), program(User.objects.create_user("bot"))
    assert [stranger.open(host.link).status_code for _ in range(2)] == [200, 200]
    guess = partial(bot.post, "/api/v1/invites/wrong/accept/", {}, "application/json")
    assert stranger.open("/join/wrong/").status_code == guess().status_code == 404

    assert all(limited(stranger.open(path)) for path in (host.link, "/owner/wrong/", "/accounts/reset/wrong/"))
    buckets.LOCAL._full_at.clear()
    assert "links that do not exist" in guess().json()["detail"]
    assert host.open(host.link).status_code == 200

    wrong = Client(headers={"Authorization": "Bearer wrong"})
    assert wrong.get("/api/v1/campaigns/").status_code == 401
    assert limited(wrong.get("/api/v1/campaigns/"))
    assert bot.get("/api/v1/campaigns/").status_code == 200


def test_pages_and_the_desk_share_the_limit_on_commands_and_signing_out_is_free(host, settings):
    use_up(settings, rates.COMMANDS, host.user.pk)

    assert limited(host.submit(f"{host.table}desk/rooms/add/", name="Attic"))
    assert limited(host.submit(f"{host.table}settings/", name="Renamed"))
    assert host.open(f"{host.table}settings/").status_code == 200
    host.submit("/accounts/logout/")
    assert host.user.is_anonymous


def test_making_invites_is_limited(host, settings):
    use_up(settings, rates.INVITES, host.user.pk)

    assert "too many invites" in host.submit(f"{host.table}invites/").text
    assert host.campaign.invites.count() == 1


def test_all_heavy_work_is_limited(host, settings):
    bot, api = program(host.user), f"/api/v1{host.table}"
    use_up(settings, rates.HEAVY_WORK, host.user.pk)
    tries = [
        *(lambda name=name: host.open(reverse(name, args=[host.campaign.id])) for name in throttling.DOWNLOADS),
        lambda: host.submit("/", role="run", adventure="low-water"),
        lambda: host.submit(f"{host.table}desk/import/", file=SimpleUploadedFile("npcs.csv", b"name\nAda")),
        *(lambda path=path: bot.get(api + path) for path in ("export/", "story/")),
        *(lambda path=path: bot.post(path) for path in ("/api/v1/campaigns/", f"{api}imports/", f"{api}files/")),
        lambda: bot.post(f"{api}commands/", {"type": "add_adventure", "adventure": "low-water"}, "application/json"),
        lambda: bot.post(f"{api}commands/", {"type": "new_dungeon"}, "application/json"),
    ]
    settings.RATE_SCALE = 0
    bot.post(f"{api}commands/", {"type": "take_hero", "character": "brannoch"}, "application/json")
    settings.RATE_SCALE = 1e-6

    for send in tries:
        buckets.LOCAL._full_at.clear()
        answer = send()
        assert limited(answer), answer.text
        assert "made, uploaded or downloaded too much" in answer.text
