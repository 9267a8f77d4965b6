"""At a table where heroes do not die."""

import pytest

from tests.cast import Table, pack

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    data = pack() | {"companions": [{"key": "reeve", "character": "reeve", "hero": "wren"}]}
    return Table(data, hero_deaths=False)


def burn(table, target, amount):
    table.dm.send("damage", target=target, parts=[{"amount": amount, "type": "fire"}])
    return table.row(target).life


def test_massive_damage_and_blows_on_the_fallen_only_knock_out(table):
    assert burn(table, "wren", 500) == burn(table, "reeve", 500) == "stable"
    assert "You take 500 fire damage and are knocked out." in table.wren.texts
    assert [burn(table, "wren", 1) for _ in range(3)] == ["dying", "dying", "stable"]

    table.dm.send("pass_time", minutes=240)
    assert table.row("wren").life == "up"


def test_the_third_failed_death_save_leaves_a_hero_out_cold(table):
    burn(table, "wren", 12)
    table.load(2, 2, 2, 4)
    table.dm.send("pass_time", minutes=1)

    assert table.row("wren").life == "stable"
    assert any(each.endswith("the last failure. You are out cold, but alive.") for each in table.wren.texts)


def test_exhaustion_stops_short_of_death(table):
    for _ in range(7):
        table.dm.send("set_condition", target="wren", condition="exhaustion")

    assert (table.row("wren").exhaustion, table.row("wren").life) == (5, "stable")
    assert "You black out." in table.wren.texts


@pytest.mark.parametrize(("target", "life"), [("wren", "stable"), ("reeve", "dead")])
def test_magic_that_kills_outright_spares_only_the_party(target, life):
    table = Table(pack(extra=[{"key": "lich", "name": "Lich", "monster": "lich", "at": [3, 2]}]), hero_deaths=False)
    sides = [{"character": "lich", "side": "foes", "initiative": 20, "controller": "dm"}]
    sides += [{"character": each, "side": "party", "initiative": 1} for each in ("wren", "ilsa", "reeve")]
    table.dm.send("start_encounter", participants=sides, relations=[["party", "foes", "hostile"]])

    table.dm.send("cast", actor="lich", spell="power-word-kill", targets=[target])

    assert table.row(target).life == life
