"""Waiting for an hour of the day. A campaign begins at eight in the morning."""

import pytest

from tests.cast import Table, pack

pytestmark = pytest.mark.django_db
AWAY = {"room": "snug", "at": None}


def alone(**lists):
    return Table(pack(ilsa=AWAY, brom=AWAY) | lists)


def time(table):
    return table.dm.view("room")["time"]


@pytest.mark.parametrize(("hour", "then"), [(13, "Day 1, 13:00"), (9, "Day 1, 09:00"), (8, "Day 2, 08:00")])
def test_the_clock_runs_to_the_next_time_that_it_shows_the_hour_and_nobody_heals(hour, then):
    table = alone()
    table.hurt("wren", 3)
    table.dm.send("pass_time", minutes=20)

    table.wren.send("wait_until", hour=hour)

    assert (time(table), table.wren.last["text"], table.wren.sheet["hp"]) == (then, f"Time passes. It is {then}.", 9)


def test_the_hours_on_offer_begin_with_the_next(taproom):
    taproom.dm.send("pass_time", minutes=20)

    choices = taproom.wren.actions["wait_until"]["fields"][0]["choices"]

    assert choices[0] == {"value": "9", "label": "09:00, in 40 minutes"}
    assert [each["value"] for each in choices[-2:]] == ["7", "8"]


def test_the_other_players_in_the_room_are_asked_and_one_no_calls_it_off():
    table = Table(pack(brom=AWAY))
    for choice, then in (("no", "Day 1, 08:00"), ("yes", "Day 1, 12:00")):
        table.wren.send("wait_until", hour=12)
        assert table.ilsa.decision["prompt"] == "Wren wants to wait until 12:00."
        table.ilsa.answer(choice=choice)
        assert time(table) == then


@pytest.mark.parametrize(("room", "then"), [("taproom", "Day 1, 11:00"), ("snug", "Day 1, 18:00")])
def test_only_a_sign_that_the_hero_perceives_ends_it_early(room, then):
    step = {"minutes": 150, "signs": [{"text": "A whistle blows.", "rooms": [room]}]}
    table = alone(threats=[{"key": "sailing", "name": "The captain sails", "steps": [step]}])

    table.wren.send("wait_until", hour=18)

    assert time(table) == then


def test_a_roll_that_interrupts_it_ends_it():
    step = {"minutes": 120, "then": [{"save": {"ability": "dex", "dc": 10, "who": "party"}}]}
    table = Table(
        pack(ilsa=AWAY, brom=AWAY) | {"threats": [{"key": "quake", "name": "Quake", "steps": [step]}]}, dice="physical"
    )

    table.wren.send("wait_until", hour=18)
    for player in table.players:
        player.answer(faces=[12])

    assert time(table) == "Day 1, 10:00"


def test_it_is_refused_in_a_fight(taproom):
    taproom.fight()

    assert taproom.wren.refused("wait_until", hour=12) == "fight_in_progress"
