import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns import seating
from campaigns.models import Entry, Seat
from pages.table import atlas, offers, panels
from pages.templatetags.look import ago, initials, quoted

PARTS = ["", "table/updates/", "table/earlier/", "table/rewind/", "table/search/"]


def browser(user):
    client = Client()
    client.force_login(user)
    return client


def get(game, player, part="", **query):
    return browser(player.seat.user).get(f"/campaigns/{game.campaign.id}/{part}", query)


def numbers(html):
    return [int(seq) for seq in re.findall(r'id="entry-(\d+)"', html)]


def chatter(player, count):
    seat = player.seat
    lines = range(seat.last_seq + 1, seat.last_seq + 1 + count)
    Entry.objects.bulk_create(Entry(seat=seat, seq=seq, turn="t", type="note", text="Talk", data={}) for seq in lines)
    Seat.objects.filter(id=seat.id).update(last_seq=lines[-1])


@pytest.mark.parametrize("part", PARTS)
def test_an_outsider_gets_404_and_a_visitor_signs_in(taproom, part):
    url = f"/campaigns/{taproom.campaign.id}/{part}"
    assert browser(User.objects.create_user("olga")).get(url).status_code == 404
    assert Client().get(url).url.startswith("/accounts/login/")


def test_a_player_with_no_hero_is_sent_to_the_picker_unless_watching(taproom):
    client = browser(user := User.objects.create_user("late"))
    seating.accept(user, seating.invite(taproom.dm.seat).code)
    url = f"/campaigns/{taproom.campaign.id}/"

    assert client.get(url).url == f"{url}heroes/"
    assert client.get(f"{url}table/updates/").json() == {"leave": f"{url}heroes/"}
    assert "Choose a hero to join in" in client.get(url, {"watch": 1}).text


def test_a_player_cannot_look_through_other_eyes_or_preview_a_rewind(taproom):
    turn = taproom.wren.say("Hello").turn
    page = get(taproom, taproom.wren, place=taproom.dm.view("room")["rooms"][1]["id"], **{"as": taproom.reeve}).text

    assert "Reeve Aldous" not in page
    assert "One table, one candle." not in page
    assert "Reeve Aldous" in get(taproom, taproom.dm, **{"as": taproom.reeve}).text
    assert get(taproom, taproom.wren, "table/rewind/", turn=turn).status_code == 404
    assert "Hello" in get(taproom, taproom.dm, "table/rewind/", turn=turn).json()["preview"]


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("junk", ["", "-1", "9" * 5000, "\x00", "²", "<b>"])
def test_an_unreadable_query_is_no_error(taproom, part, junk):
    query = dict.fromkeys(["as", "place", "first", "after", "read", "stale", "turn", "q"], junk)
    assert get(taproom, taproom.dm, part, **query).status_code == 200


def test_an_update_holds_only_new_entries_and_stale_panels(taproom):
    held = taproom.wren.seat.last_seq
    taproom.ilsa.send("ooc", text="Hello")
    update = get(taproom, taproom.wren, "table/updates/", first=1, after=held, stale="people,map").json()

    assert numbers(update["entries"]) == [held + 1]
    assert set(update["panels"]) == {"people", "atlas", "party"}


def test_a_page_far_behind_gets_the_latest_entries_afresh(taproom):
    chatter(taproom.wren, 500)
    update = get(taproom, taproom.wren, "table/updates/", first=1, after=1).json()

    assert update["redrawn"]
    assert numbers(update["entries"]) == list(range(update["last"] - 49, update["last"] + 1))


@pytest.mark.parametrize("name", [name for name in panels.PANELS if name != "aim"])
def test_a_panel_declares_every_view_that_it_reads(taproom, name):
    taproom.fight()
    sight, read = panels.Sight.of(taproom.wren.seat, "", ""), set()
    view = sight.view
    sight.view = lambda each: read.add(each) or view(each)
    panels.PANELS[name].context(sight)

    assert read == panels.PANELS[name].views


def test_a_long_story_costs_no_more_queries_or_entries_than_a_short_one(taproom):
    client, url, counts = browser(taproom.wren.seat.user), f"/campaigns/{taproom.campaign.id}/", []
    for more in (1, 5000):
        chatter(taproom.wren, more)
        with CaptureQueriesContext(connection) as queries:
            page = client.get(url).text
        counts.append(len(queries))

    assert counts[0] == counts[1]
    assert len(numbers(page)) == 50


def test_a_line_marks_what_is_new_since_the_last_visit(taproom):
    client, url = browser(taproom.wren.seat.user), f"/campaigns/{taproom.campaign.id}/"
    client.post(f"{url}table/read/", {"seq": (read := taproom.wren.seat.last_seq)})
    assert "New since you left" not in client.get(url).text

    taproom.ilsa.send("ooc", text="Where were you?")
    assert numbers(client.get(url).text.partition("New since you left")[2]) == [read + 1]


def test_a_command_unknown_to_the_table_joins_the_menu_of_whoever_it_can_target():
    target = {"name": "target", "kind": "choice", "required": True, "choices": [{"value": "odo", "label": "Odo"}]}
    amount = {"name": "gp", "kind": "number", "required": True, "choices": None}
    actions = [
        {"type": "bow", "label": "Bow", "fields": [target]},
        {"type": "bribe", "label": "Bribe", "fields": [target, amount]},
    ]

    assert [(offer.command, offer.complete) for offer in offers.about("odo", actions)] == [
        ('{"type": "bow", "target": "odo"}', True),
        ('{"type": "bribe", "target": "odo"}', False),
    ]
    assert offers.about("pim", actions) == []


def test_explored_rooms_never_overlap():
    rooms = [{"id": name, "name": name, "here": False} for name in "abcd"]
    exits = [
        {"from": "a", "to": "b", "direction": "northeast", "state": "open"},
        {"from": "a", "to": "c", "direction": "up", "state": "open"},
    ]
    drawn = atlas.draw({"rooms": rooms, "exits": exits, "stubs": []})

    assert len({(room["x"], room["y"]) for room in drawn["rooms"]}) == 4


@pytest.mark.parametrize(
    ("name", "short"), [("Wren", "Wr"), ("Giant Rat 12", "G12"), ("a stooped man", "SM"), ("The", "Th"), ("?!", "?!")]
)
def test_initials(name, short):
    assert initials(name) == short


@pytest.mark.parametrize(("seconds", "told"), [(-5, "just now"), (5, "just now"), (7200, "2\xa0hours ago")])
def test_ago(seconds, told):
    assert ago(timezone.now() - timedelta(seconds=seconds)) == told


def test_a_quotation_inside_speech_takes_single_marks():
    assert quoted("“Thursday”, he said") == "“\u2018Thursday\u2019, he said”"


def test_a_move_is_told_by_whom_it_ends_beside_since_the_map_shows_where(taproom):
    taproom.wren.send("move", to=[4, 2])

    assert "<p>You move next to a stooped man.</p>" in get(taproom, taproom.wren).text
