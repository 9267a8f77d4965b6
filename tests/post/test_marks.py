"""Where a player learns that a game waits on them."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns import feeds, tokens
from tests.pages.visitors import Visitor
from tests.post.tables import ByPost


def seat_of(player):
    headers = {"Authorization": f"Bearer {tokens.issue(player.seat.user)}"}
    (campaign,) = Client().get("/api/v1/campaigns/", headers=headers).json()["results"]
    return campaign["seat"]


def wanted(table):
    return [name for name in ("wren", "ilsa", "brom", "dm") if seat_of(getattr(table, name))["your_turn"]]


def test_the_mark_follows_whoever_play_waits_on(db):
    table = ByPost(played_by="dm")
    feeds.mark_read(table.wren.seat, table.wren.seat.last_seq - 2)
    assert wanted(table) == ["wren"]
    assert (seat_of(table.wren)["deadline"], seat_of(table.wren)["unread"]) == (table.wren.decision["deadline"], 2)

    table.wren.send("do", text="I swing from the rafters.")
    assert wanted(table) == ["dm"]
    table.dm.answer(choice="deny")
    table.wren.send("end_turn")
    assert wanted(table) == ["ilsa"]
    table.ilsa.send("end_turn")
    assert (wanted(table), seat_of(table.dm)["deadline"]) == (["dm"], None)
    table.dm.send("pause")
    assert wanted(table) == []


def test_the_home_page_leads_with_what_waits_and_asks_no_more_for_more_campaigns(db):
    first = ByPost(pace="live")
    ana, ivy = Visitor(first.wren.seat.user), Visitor(first.ilsa.seat.user)
    assert "<title>Your turn · " in ana.open("/").text
    assert "Your turn" not in ivy.open("/").text
    with CaptureQueriesContext(connection) as one:
        ana.open("/")
    queries = len(one)

    second, third = ByPost(), ByPost()
    third.wren.send("end_turn")
    with CaptureQueriesContext(connection) as three:
        page = ana.open("/").text

    assert (len(three), page.count("data-your-turn"), page.count("data-local")) == (queries, 2, 1)
    assert page.index(second.campaign.id) < page.index(first.campaign.id) < page.index(third.campaign.id)


def test_someone_who_comes_back_reads_what_their_orders_did_and_a_recap_with_no_model(later):
    table = ByPost()
    table.misses()
    feeds.mark_read(table.wren.seat, table.wren.seat.last_seq)
    later(days=1)
    later(days=1)

    page = Visitor(table.wren.seat.user).open(f"/campaigns/{table.campaign.id}/").text

    assert page.index("New since you left") < page.index("Time has run out. You follow") < page.index("Previously…")
