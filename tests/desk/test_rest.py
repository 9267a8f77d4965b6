import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaigns import tokens
from tests.cast import Table

NEW = {
    "characters": ({"name": "Tam", "room": "snug", "at": [1, 1]}, "tam", {"seen_as": "a tall man", "hp": 2}),
    "rooms": ({"name": "Attic", "size": [3, 4]}, "attic", {"walls": [[0, 0]]}),
    "exits": ({"room": "snug", "to": "cellar", "direction": "east"}, "snug:east", {"state": "locked"}),
    "relationships": ({"npc": "reeve", "toward": "wren", "regard": 70}, "reeve:wren", {"regard": 10}),
}


def caller(table, name):
    client = Client(headers={"Authorization": f"Bearer {tokens.issue(User.objects.get_or_create(username=name)[0])}"})

    def call(method, path, body=None, **headers):
        url = f"/api/v1/campaigns/{table.campaign.id}/{path}/"
        return getattr(client, method)(url, body, content_type="application/json", headers=headers)

    return call


@pytest.mark.parametrize("kind", NEW)
def test_the_dm_creates_reads_changes_and_deletes(taproom, kind):
    dm, (new, key, change) = caller(taproom, "dee"), NEW[kind]

    made = dm("post", kind, new)
    row = made.json()
    assert (made.status_code, row["key"]) == (201, key)
    assert row.items() >= new.items()
    assert dm("get", f"{kind}/{key}").json() == dm("get", kind).json()["results"][-1] == row
    assert dm("patch", f"{kind}/{row['id']}", change).json().items() >= (new | change).items()
    assert dm("delete", f"{kind}/{key}").status_code == 204
    assert dm("get", f"{kind}/{row['id']}").status_code == 404


@pytest.mark.parametrize(("name", "status"), [("ana", 403), ("olga", 404)])
def test_nobody_else_may(taproom, name, status):
    call = caller(taproom, name)
    for kind in NEW:
        for method, path in [("get", ""), ("post", ""), ("get", "/reeve"), ("patch", "/reeve"), ("delete", "/reeve")]:
            assert call(method, kind + path).status_code == status


def test_another_campaigns_rows_do_not_exist(taproom):
    other, dm = Table(), caller(taproom, "dee")

    assert dm("get", f"characters/{other.reeve}").status_code == 404
    assert dm("delete", f"characters/{other.reeve}").status_code == 404
    assert dm("patch", "characters/reeve", {"room": other.dm.view("room")["id"]}).status_code == 404
    assert dm("post", "relationships", {"npc": other.reeve, "toward": "wren"}).status_code == 404
    assert len(dm("get", "characters").json()["results"]) == 4


def test_a_repeated_key_makes_one_row(taproom):
    dm = caller(taproom, "dee")

    first, second = (dm("post", "rooms", {"name": "Attic"}, **{"Idempotency-Key": "k"}) for _ in range(2))

    assert (second.status_code, second.json()) == (201, first.json())


def test_mistakes_name_their_field(taproom):
    dm = caller(taproom, "dee")

    for body, status in [({"hp": -1}, 400), ({"type": "x"}, 400), ({"hp": 1, "was": {"hp": 2}}, 409)]:
        answer = dm("patch", "characters/reeve", body)
        assert (answer.status_code, answer.json()["problems"][0]["where"]) == (status, next(iter(body)))
    assert dm("get", "characters/%00").status_code == 404
