"""The cost of the commonest commands in round trips, which is most of their time."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import engine, seating
from tests.cast import Table, fighter, pack


def count(player, body):
    seat = player.seat
    with CaptureQueriesContext(connection) as captured:
        engine.execute(seat, body, "a-key")
    return len([query for query in captured if query["sql"] not in ("BEGIN", "COMMIT")])


@pytest.fixture(params=[0, 6], ids=["four seats", "ten seats"])
def table(request, transactional_db):
    table = Table(pack([fighter(f"extra{n}", [n, 6]) for n in range(request.param)]))
    for n in range(request.param):
        seating.accept(User.objects.create_user(f"extra{n}"), seating.invite(table.dm.seat).code, f"extra{n}")
    return table


def test_say(table):
    assert count(table.wren, {"type": "say", "text": "Evening, all."}) == 7


def test_attack(table):
    rat = table.fight()
    table.load(15, 1)

    assert count(table.wren, {"type": "attack", "target": rat}) == 11
