"""Standing orders: what each comes to, and that they see no more than the hero does."""

import pytest

from tests.post.tables import ByPost, caster

pytestmark = pytest.mark.django_db

FAR = {"at": [20, 1]}


def play(table, *orders):
    if orders:
        table.wren.send("set_orders", orders=[{"do": each} if isinstance(each, str) else each for each in orders])
    table.misses()
    table.wren.send("play_orders")
    assert table.turn == (1, "Ilsa")


def test_the_usual_orders_attack_the_nearest_foe_though_another_is_bloodied():
    rat = {"key": "rat", "name": "Rat", "monster": "giant-rat", "at": [5, 1]}
    table = ByPost(others=[rat])
    table.hurt("rat", 5)
    assert [each["do"] for each in table.wren.view("orders")["orders"]] == ["rescue", "attack", "dodge"]
    play(table)
    assert (len(table.told("Wren attacks Ogre")), table.followed()) == (1, ["asked"])

    table.ilsa.send("set_orders", orders=[{"do": "finish"}, {"do": "attack"}])
    table.ilsa.send("play_orders")
    assert (len(table.told("Ilsa attacks Rat")), table.told("Ilsa attacks Ogre")) == (1, [])


def test_with_nobody_in_reach_a_hero_closes_in_and_dodges():
    table = ByPost(ogre=FAR)
    play(table)
    assert (table.wren.at[0], len(table.told("Wren", "odge"))) == (7, 1)


def test_a_foe_whom_the_hero_cannot_see_is_neither_attacked_nor_approached():
    table = ByPost(ogre={"at": [5, 1]})
    table.dm.send("set_condition", target="ogre", condition="invisible", on=True)
    play(table)
    assert (table.wren.at, table.told("Wren attacks"), len(table.told("Wren", "odge"))) == ([1, 1], [], 1)


def test_a_caster_attacks_with_a_cantrip_and_spends_no_slot_unasked():
    table = ByPost(wren=caster("wizard", "fire-bolt", "magic-missile"), ogre=FAR)
    play(table)
    assert table.told("Wren", "Fire Bolt")
    assert all(each["left"] == each["max"] for each in table.wren.sheet["slots"].values())


def test_a_named_spell_is_cast_only_when_its_condition_holds():
    table = ByPost(wren=caster("wizard", "fire-bolt", "magic-missile", "ray-of-frost"), ogre={"at": [9, 1]})
    play(table, {"do": "cast", "using": "magic-missile", "when": "engaged"}, {"do": "cast", "using": "ray-of-frost"})
    assert (bool(table.told("Ray of Frost")), table.told("Magic Missile")) == (True, [])


def test_a_fallen_friend_is_healed_before_anyone_is_attacked():
    table = ByPost(wren=caster("cleric", "cure-wounds", "sacred-flame"))
    table.hurt("ilsa", 100)
    play(table)
    assert (table.row("ilsa").life, table.told("Sacred Flame"), table.told("Wren attacks")) == ("up", [], [])


def test_a_potion_is_drunk_when_bloodied_and_the_turn_goes_on():
    potions = {"items": ["potion-of-healing"]}
    table = ByPost(wren=potions, ilsa=potions)
    table.hurt("wren", 60)
    table.hurt("ilsa", 10)
    orders = [{"do": "drink", "when": "bloodied"}, {"do": "attack"}]
    play(table, *orders)
    assert (table.row("wren").hp, len(table.told("Wren attacks"))) == (40 + 6, 1)

    table.ilsa.send("set_orders", orders=orders)
    table.ilsa.send("play_orders")
    assert "potion-of-healing" in [each["slug"] for each in table.ilsa.sheet["items"]]


@pytest.mark.parametrize(("at", "shots"), [([2, 2], 0), ([1, 5], 1)])
def test_keeping_away_gives_no_opening_and_shoots_if_it_need_not_disengage(at, shots):
    table = ByPost(wren={"equipped": ["longbow"]}, ogre={"at": at}, ilsa={"at": [20, 9]})
    play(table, "keep_away", "attack")
    assert max(abs(table.wren.at[0] - at[0]), abs(table.wren.at[1] - at[1])) >= 5
    assert (len(table.told("Wren attacks")), table.told("Ogre attacks")) == (shots, [])


def test_a_hero_can_be_told_to_flee_or_to_do_nothing():
    table = ByPost(ogre=FAR)
    play(table, "flee")
    assert table.wren.view("room")["name"] == "Snug"

    table.ilsa.send("set_orders", orders=[])
    table.ilsa.send("play_orders")
    assert (table.turn, table.ilsa.at, table.told("Ilsa", "odge")) == ((2, "Ilsa"), [2, 1], [])


def test_by_post_shield_at_always_and_an_opportunity_attack_wait_for_nobody():
    table = ByPost(wren=caster("wizard", "shield"), played_by="dm")
    table.wren.send("set_switch", power="shield", to="always")
    table.wren.send("end_turn")
    table.ilsa.send("end_turn")
    table.load(8, 2)

    table.dm.send("attack", actor="ogre", target="wren")
    table.dm.send("move", actor="ogre", to=[6, 2])

    assert (table.row("wren").hp, len(table.told("Ilsa attacks", "opportunity"))) == (100, 1)
    assert table.dm.view("decisions")["decisions"] == []


def test_orders_are_made_of_the_heros_own_choices_and_nothing_else():
    table = ByPost(wren=caster("wizard", "fire-bolt", "shield", "detect-magic"))
    offered = {each["using"] for each in table.wren.view("orders")["deeds"] if each["do"] == "cast"}
    assert "fire-bolt" in offered
    assert not offered & {"shield", "detect-magic"}
    before = table.rows()

    for orders, code in [
        (["attack the nearest foe"], "invalid"),
        ([{"do": "dance"}], "invalid"),
        ([{"do": "cast"}], "invalid"),
        ([{"do": "dodge", "using": "fire-bolt"}], "invalid"),
        ([{"do": "dodge"}] * 11, "invalid"),
        ([{"do": "cast", "using": "fireball"}], "not_found"),
    ]:
        assert table.wren.refused("set_orders", orders=orders) == code
    assert table.ilsa.refused("set_orders", actor=table.wren.id, orders=[]) == "forbidden"
    assert table.ilsa.refused("play_orders") == "not_your_turn"
    assert table.brom.refused("play_orders") == "no_change"
    assert table.rows() == before

    table.wren.send("set_orders", orders=[{"do": "dodge"}] * 2)
    assert [each["text"] for each in table.wren.view("orders")["orders"]] == ["Dodge"]
    table.wren.send("set_orders", orders=None)
    assert table.wren.view("orders")["usual"]
