from html.parser import HTMLParser

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns.models import TurnRecord
from tests.cast import Table, pack


class Form(HTMLParser):
    """What a browser would send from a page, untouched."""

    def __init__(self, response):
        super().__init__()
        self.client, self.url, self.data, self.open = response.client, response.request["PATH_INFO"], {}, None
        self.feed(response.text.partition("<main")[2].partition("</main>")[0])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.data.setdefault(given["name"], []).append(given.get("value", "on" if "checked" in given else ""))
        elif tag in ("select", "textarea") and "name" in given:
            self.open = tag, given["name"]
        elif tag == "option" and self.open and ("selected" in given or self.open[1] not in self.data):
            self.data[self.open[1]] = given["value"]

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.data[self.open[1]] = text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None

    def save(self, **typed):
        return self.client.post(self.url, self.data | typed)


def desk(table, path="", name="dee", **account):
    client = Client()
    client.force_login(User.objects.get_or_create(username=name, defaults=account)[0])
    return client.get(f"/campaigns/{table.campaign.id}/desk/{path}")


def test_only_the_dm_gets_in(taproom):
    for path in ("", "characters/", "characters/add/", "characters/reeve/", "rooms/snug/delete/"):
        assert desk(taproom, path).status_code == 200
        assert desk(taproom, path, "ana").status_code == 403
        assert desk(taproom, path, "root", is_staff=True, is_superuser=True).status_code == 404
        assert Client().get(f"/campaigns/{taproom.campaign.id}/desk/{path}").url.startswith("/accounts/login/")


def test_no_list_choice_search_or_address_shows_another_campaign(taproom):
    other = Table(pack(reeve={"name": "Zanzibar", "regard": {"wren": 5}}, snug={"name": "Zanzibar Hall"}))

    for kind in ("characters", "rooms", "exits", "relationships"):
        assert "Zanzibar" in desk(other, f"{kind}/?q=zanz").text
        for page in ("", "?q=zanz", "add/"):
            assert "Zanzibar" not in desk(taproom, f"{kind}/{page}").text
    assert desk(taproom, f"characters/{other.reeve}/").status_code == 404


def test_an_untouched_form_changes_nothing(db):
    reeve = {"description": "One.\nTwo.", "overrides": {"ac": 3, "resistances": []}, "regard": {"wren": 5}}
    wren = {"build": {"class": "Rogue", "skills": ["Sleight of Hand"]}}
    table = Table(pack(reeve=reeve, wren=wren, snug={"walls": [[0, 0]], "atmospherics": ["FOG"]}))
    turns = TurnRecord.objects.count()

    for path in ("characters/reeve", "characters/wren", "rooms/snug", "exits/taproom:down", "relationships/reeve:wren"):
        assert Form(desk(table, f"{path}/")).save().status_code == 302

    assert TurnRecord.objects.count() == turns


def test_a_form_opened_before_a_hit_does_not_undo_it(taproom):
    form = Form(desk(taproom, "characters/reeve/"))
    taproom.dm.send("damage", target="reeve", parts=[{"amount": 3, "type": "fire"}])

    form.save(description="Singed.")
    assert (taproom.row("reeve").hp, taproom.row("reeve").description) == (6, "Singed.")

    refused = form.save(hp=8, secret="Typed with care.")
    assert "This has changed to 6 meanwhile." in refused.text
    assert (taproom.row("reeve").hp, taproom.row("reeve").secret) == (6, "")

    Form(refused).save()
    assert (taproom.row("reeve").hp, taproom.row("reeve").secret) == (8, "Typed with care.")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"hp": "many"}, "Enter a whole number"),
        ({"name": "Wren"}, "There is a character called Wren already"),
        ({"items": ["Roap"]}, "The nearest are: rope"),
        ({"at_0": ""}, "Give both numbers"),
        ({"opened": "nonsense"}, "could not be checked"),
    ],
)
def test_an_invalid_form_says_why_keeps_the_typing_and_logs_nothing(taproom, typed, said):
    turns = TurnRecord.objects.count()

    page = Form(desk(taproom, "characters/reeve/")).save(secret="<b>Mine</b>", **typed)

    assert said in page.text
    assert "&lt;b&gt;Mine" in page.text
    assert TurnRecord.objects.count() == turns


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("characters/add/", {"name": "Tam"}),
        ("characters/reeve/", {"hp": 2}),
        ("characters/reeve/delete/", {}),
        ("rooms/add/", {"name": "Attic"}),
        ("exits/add/", {"room": "snug", "to": "cellar", "direction": "east"}),
        ("relationships/add/", {"npc": "reeve", "toward": "wren", "regard": 9, "cause": "an old debt"}),
    ],
)
def test_a_double_click_acts_once(taproom, path, typed):
    form, turns = Form(desk(taproom, path)), TurnRecord.objects.count()

    assert [form.save(**typed).status_code for _ in range(2)] == [302, 302]
    assert TurnRecord.objects.count() == turns + 1


def test_builds_overrides_and_walls_are_real_fields(taproom):
    Form(desk(taproom, "characters/reeve/")).save(made_from="build", level=3, ac=19, resistances=["fire"], room="snug")
    Form(desk(taproom, "rooms/taproom/")).save(size_0=5, walls="#...#...#\r\n\r\n.#")

    reeve = taproom.dm.view("sheet", "reeve")
    assert (reeve["summary"], reeve["ac"]) == ("Level 3 human fighter", 19)
    assert taproom.row("reeve").overrides == {"ac": 19, "resistances": ["fire"]}
    assert taproom.wren.view("room")["walls"] == [[0, 0], [1, 2], [4, 0]]


def test_an_occupied_room_says_why_it_stays(taproom):
    assert "Wren and 3 more are in Taproom" in Form(desk(taproom, "rooms/taproom/delete/")).save().text


@pytest.mark.parametrize("query", ["p=99", "p=x", "o=9.x", "q=%00", "room=%00", "kind=x", "secret=%00", "_to_field=x"])
def test_an_odd_address_is_no_server_error(taproom, query):
    assert desk(taproom, f"characters/?{query}").status_code in (200, 302, 400)


def test_a_list_filters_and_pages_in_a_fixed_number_of_queries(taproom):
    crowd = Table(pack([{"key": f"n{n}", "name": f"Nob {n}", "monster": "commoner"} for n in range(60)]))
    counts = []
    for table in (taproom, crowd):
        with CaptureQueriesContext(connection) as queries:
            page = desk(table, "characters/?kind=NPCs&room=taproom")
        counts.append(len(queries))

    # A list of several pages first reads which ids are on this one.
    assert counts[0] + 1 == counts[1]
    assert "1 to 50 of 61 characters" in page.text
    assert "Wren" not in page.text


def test_an_empty_campaign_opens_at_the_desk_which_says_what_to_do_next(taproom):
    client = desk(taproom).client

    page = client.post("/", {"title": " The  Salt Road ", "role": "run"}, follow=True)

    assert (page.context["campaign"].name, page.resolver_match.view_name) == ("The Salt Road", "desk:index")
    assert "Nobody is here yet" in page.text
    assert "Nobody is here yet" not in desk(taproom).text
    assert client.post("/", {"title": "x" * 101, "role": "run"}).status_code == 400


def test_a_heros_backstory_is_edited_at_the_desk(taproom):
    Form(desk(taproom, "characters/wren/")).save(backstory="Raised by eels.")

    assert taproom.row("wren").backstory == "Raised by eels."
