"""Email, through a real SMTP server."""

import re
import runpy

import pytest
from django.test import Client

from campaigns import feeds
from campaigns.models import Campaign, Job
from pages.models import Mailbox, Site
from tests.mail_server import MailServer
from tests.pages.visitors import Visitor
from tests.post.tables import ByPost
from wayside.problems import Problem
from wayside.settings import mail

PAGE = "/accounts/email/"


@pytest.fixture
def server(settings):
    with MailServer() as running:
        settings.MAIL_FROM = "Wayside <inn@example.org>"
        settings.MAILERS = {"default": {"OPTIONS": {"host": "127.0.0.1", "port": running.port, "timeout": 10}}}
        yield running


def subscribe(player):
    user = player.seat.user
    Mailbox.objects.create(user=user, address=f"{user.username}@example.org", confirmed=True, time_zone="Asia/Tokyo")


def subjects(server):
    return [(*each.recipients, each["Subject"]) for each in server.messages]


def link_in(text):
    return re.search(r"/accounts/email/\w+/\?key=[\w-]+", text)[0]


def test_nothing_but_the_link_is_sent_until_the_address_is_confirmed_and_one_click_stops_it(server, later):
    table = ByPost(played_by="dm")
    ana, stranger = Visitor(table.wren.seat.user), Visitor()
    ana.open(PAGE)
    assert "Check your email" in ana.submit(do="start", address="ana@example.org", time_zone="Europe/Oslo").text
    link = link_in(server.messages.pop().get_content())
    assert link.partition("=")[2] not in ana.open(PAGE).text

    stranger.open(link)
    later(minutes=5)
    assert server.messages == []
    assert "Email is on" in stranger.submit(link).text

    later(hours=18)
    (message,) = server.messages
    stop = link_in(message.raw.decode())
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert (message["List-Unsubscribe"].endswith(f"{stop}>"), link_in(message.get_content())) == (True, stop)
    assert re.search(r"on \w+day \d+ \w+, \d\d:\d\d CES?T\.", message.get_content())
    assert "Stop these emails?" in stranger.open(stop).text

    Client(enforce_csrf_checks=True).post(stop, {"List-Unsubscribe": "One-Click"})
    assert "ana@example.org" not in ana.open(PAGE).text
    assert "no longer works" in stranger.open(link).text


def test_a_player_who_is_away_gets_one_email_and_one_reminder_until_they_return(server, later):
    table = ByPost()
    table.misses()
    subscribe(table.ilsa)
    turn, hurry = ("ivy@example.org", "Your turn in Test"), ("ivy@example.org", "Time is running out in Test")
    later(minutes=5)
    assert subjects(server) == []

    for _ in range(2):
        table.wren.send("end_turn")
        Job.objects.create(campaign=table.campaign, kind="mail_round")
        for length in ({"minutes": 5}, {"hours": 18}, {"hours": 6}):
            later(**length)
    assert (subjects(server), table.turn) == ([turn, hurry], (3, "Wren"))

    feeds.mark_read(table.ilsa.seat, table.ilsa.seat.last_seq)
    table.wren.send("end_turn")
    later(minutes=5)
    assert subjects(server) == [turn, hurry, turn]


def test_someone_who_has_read_it_or_is_playing_gets_no_email(server, later):
    table = ByPost()
    subscribe(table.wren)
    subscribe(table.ilsa)
    feeds.mark_read(table.wren.seat, table.wren.seat.last_seq)
    later(minutes=5)
    table.wren.send("end_turn")
    later(minutes=3)
    table.ilsa.send("dodge")
    later(minutes=3)

    assert server.connections == 0


def test_an_email_holds_only_what_its_seat_perceived_and_no_name_makes_a_header(server, later):
    table = ByPost(ogre={"secret": "heron"})
    subscribe(table.ilsa)
    Campaign.objects.update(name="Å <b>&\r\nBcc: a@example.org\u2028=?utf-8?q?=0ACc:_b@example.org?=")
    table.brom.say("marmalade", volume="whisper")
    table.wren.say("Mind the <rafters>\nBcc: c@example.org")
    table.wren.send("end_turn")

    later(minutes=5)

    (message,) = server.messages
    body = message.get_content()
    assert (message.recipients, message["Bcc"], message["Cc"]) == (["ivy@example.org"], None, None)
    assert message["Subject"].startswith("Your turn in Å <b>& Bcc: a@example.org = ?utf-8")
    assert message.get_content_type() == "text/plain"
    assert "Mind the <rafters>" in body
    assert "It is Ilsa's turn." in body
    assert "JST" in body
    assert "marmalade" not in body
    assert "heron" not in body


@pytest.mark.parametrize(("mood", "cause"), [("refusing", "the pigeons are asleep"), ("silent", "timed out")])
def test_a_failing_server_delays_no_turn_is_tried_four_times_and_the_owner_reads_why(
    server, later, settings, mood, cause
):
    server.mood = mood
    if mood == "silent":
        settings.MAILERS["default"]["OPTIONS"]["timeout"] = 0.05
    table = ByPost()
    Site.objects.create(pk=1, owner=table.dm.seat.user)
    subscribe(table.ilsa)

    table.wren.send("end_turn")
    assert (table.turn, server.connections) == ((1, "Ilsa"), 0)
    for _ in range(6):
        later(hours=1)
    assert Job.objects.filter(kind="mail_letter").count() == 4

    dee, ivy = Visitor(table.dm.seat.user), Visitor(table.ilsa.seat.user)
    assert cause in dee.open(PAGE).text
    assert cause not in ivy.open(PAGE).text
    assert ivy.submit(do="test", **{"test-address": "ivy@example.org"}).status_code == 403

    server.mood, settings.MAILERS["default"]["OPTIONS"]["timeout"] = "willing", 10
    assert cause not in dee.submit(do="test", **{"test-address": "dee@example.org"}).text
    assert subjects(server) == [("dee@example.org", "A test from Wayside")]


def test_bad_addresses_old_links_and_too_many_links_are_refused(server, later, taproom):
    ana = Visitor(taproom.wren.seat.user)
    ana.open(PAGE)
    for address in ("", "ana", "a@example.org\nBcc: b@example.org", "a@example.org, b@example.org", "a\0@example.org"):
        assert "errorlist" in ana.submit(do="start", address=address).text
    assert server.connections == 0

    pages = [ana.submit(do="start", address="ana@example.org", time_zone="../nowhere").text for _ in range(6)]
    assert (len(server.messages), "enough links" in pages[-1], Mailbox.objects.get().time_zone) == (5, True, "UTC")

    replaced, latest = (link_in(each.get_content()) for each in server.messages[-2:])
    assert "Turn on email?" in ana.open(latest).text
    later(days=3, minutes=1)
    for link in (replaced, latest, f"{PAGE}confirm/?key=%00", f"{PAGE}confirm/"):
        assert "no longer works" in ana.submit(link).text
    assert not Mailbox.objects.get().confirmed


def test_with_no_mail_server_none_is_offered_and_no_job_is_left(db):
    table = ByPost()
    assert "This site sends no email" in Visitor(table.wren.seat.user).open(PAGE).text
    assert not Job.objects.filter(kind__startswith="mail").exists()


def test_the_environment_names_the_server_and_a_mistake_in_it_is_explained(monkeypatch):
    def read(**given):
        usual = dict.fromkeys(["PORT", "SECURITY", "USER", "PASSWORD"], "")
        for name, value in (usual | {"HOST": "127.0.0.1", "FROM": "inn@example.org"} | given).items():
            monkeypatch.setenv(f"WAYSIDE_MAIL_{name}", value)
        return runpy.run_path(mail.__file__)["MAILERS"]["default"]["OPTIONS"]

    assert (read()["port"], read()["use_tls"]) == (587, True)
    assert (read(SECURITY="tls")["port"], read(SECURITY="tls")["use_ssl"]) == (465, True)
    for name, value in {"PORT": "70000", "SECURITY": "ssl3", "FROM": "", "USER": "inn"}.items():
        with pytest.raises(Problem, match=f"WAYSIDE_MAIL_{name}"):
            read(**{name: value})
