"""Features and spells that bear on turns, sight and the way across a room."""

import pytest


def test_a_miss_gives_a_studied_fighter_advantage_on_the_next_attack(duel):
    table = duel("fighter", 13, ["longsword"])

    table.load(1, 1, 19, 4)
    for _ in range(2):
        table.wren.send("attack", target=table.ogre)

    assert table.dealt > 0


def test_relentless_rage_gets_harder_each_time(duel):
    table = duel("barbarian", 11)
    table.wren.send("use", power="rage")

    left = []
    for _ in range(2):
        table.load(6)
        table.dm.send("damage", target="wren", parts=[{"amount": table.row("wren").hp, "type": "fire"}])
        left.append(table.row("wren").hp)

    assert left == [22, 0]


def test_a_survivor_rallies_on_an_eighteen(duel):
    table = duel("fighter", 18)
    table.dm.send("damage", target="wren", parts=[{"amount": table.row("wren").hp, "type": "fire"}])

    table.dm.send("end_turn", actor="ogre")
    table.load(18, 2)
    table.ilsa.send("end_turn")

    assert table.row("wren").life == "up"


def test_a_great_healer_heals_the_most_and_is_healed_too(duel):
    table = duel("cleric", 17, spells=["healing-word"])
    table.dm.send("damage", target="ogre", parts=[{"amount": 50, "type": "fire"}])
    table.dm.send("damage", target="wren", parts=[{"amount": 10, "type": "fire"}])
    before = table.row("wren").hp

    table.load(1, 1)
    table.cast("healing-word", table.ogre, slot=1)

    wisdom = table.dm.view("sheet", "wren")["abilities"]["wis"]["modifier"]
    assert (table.dealt, table.row("wren").hp - before) == (50 - 8 - wisdom - 3, 3)


def test_a_foe_slayers_mark_is_a_d10_and_no_blow_shakes_it(duel):
    table = duel("ranger", 20, ["longsword"])
    table.cast("hunters-mark", table.ogre)

    table.load(19, 19, 1, 10)
    table.wren.send("attack", target=table.ogre)
    table.dm.send("damage", target="wren", parts=[{"amount": 70, "type": "fire"}])

    assert any("1d10" in each["data"].get("formula", "") for each in table.wren.feed if each["type"] == "roll")
    assert "end_concentration" in table.wren.actions


@pytest.mark.parametrize(("face", "acts"), [(3, False), (9, True)])
def test_the_confused_do_what_the_die_says(duel, face, acts):
    table = duel("wizard", 7, spells=["confusion"])
    table.load(1)
    table.cast("confusion", at=[4, 4])

    table.load(face)
    table.wren.send("end_turn")

    assert table.dm.view("encounter", "ogre")["left"]["action"] == acts


def test_the_confused_may_wander_off(duel):
    table = duel("wizard", 7, spells=["confusion"], foe={"at": [5, 5]})
    table.load(1)
    table.cast("confusion", at=[6, 6])

    table.load(1, 7)
    table.wren.send("end_turn")

    assert next(each["at"] for each in table.dm.view("room")["occupants"] if each["id"] == table.ogre) == [11, 5]


def test_a_polymorphed_creature_is_a_beast_until_its_temporary_hit_points_are_gone(duel):
    table = duel("wizard", 7, spells=["polymorph", "fire-bolt"])
    table.cast("polymorph", table.wren.id, option="brown-bear")
    assert (table.row("wren").temp_hp, table.wren.sheet["attacks"][0]["name"]) == (22, "Bite")
    assert table.wren.refused("cast", spell="fire-bolt", targets=[table.ogre]) == "not_now"

    table.load(20)
    table.dm.send("damage", target="wren", parts=[{"amount": 22, "type": "fire"}])

    assert table.wren.sheet["attacks"][0]["name"] != "Bite"


def test_fog_hides_what_lies_beyond_it(duel):
    table = duel("wizard", 3, spells=["fog-cloud"], foe={"at": [11, 1]})
    assert "Ogre" in table.wren.sees

    table.cast("fog-cloud", at=[6, 1])

    assert "Ogre" not in table.wren.sees


def test_a_wall_of_force_stops_walkers_and_spells_but_not_sight(duel):
    table = duel("wizard", 9, spells=["wall-of-force", "magic-missile"], foe={"at": [7, 1]})
    table.cast("wall-of-force", at=[5, 1])
    table.wren.send("end_turn")
    table.dm.send("move", actor="ogre", to=[3, 1])
    table.next_round()

    assert table.wren.sees["Ogre"]["at"][0] == 6
    assert table.wren.refused("cast", spell="magic-missile", targets=[table.ogre]) == "out_of_reach"
