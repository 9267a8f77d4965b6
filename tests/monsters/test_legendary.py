import pytest

from tests.monsters.den import Den

pytestmark = pytest.mark.django_db


def offered(den):
    return {each.partition(":")[0] for each in den.dm.decision["options"]}


def test_the_dm_is_asked_after_each_other_turn_and_the_uses_return_with_the_creatures_own():
    den = Den("adult-white-dragon", at=(7, 1))

    den.wren.send("end_turn")
    assert den.dm.decision["default"] == "house"
    assert den.ilsa.refused("dodge")
    den.load(19, 1, 1, 1)
    den.dm.answer(choice=f"legendary-pounce:{den.ilsa.id}")
    assert (den.at[0], den.left("legendary-actions")) == (4, 2)
    assert den.ilsa.sheet["hp"] < 400

    den.ilsa.send("end_turn")
    den.dm.answer(choice="decline")
    assert den.left("legendary-actions") == 3
    den.does("end_turn")
    assert den.dm.view("decisions")["decisions"] == []


def test_an_action_that_is_once_a_round_is_not_offered_again_and_may_cast_a_spell():
    den = Den("adult-white-dragon", at=(5, 1))

    den.wren.send("end_turn")
    den.load(1, 20)
    den.dm.answer(choice=f"legendary-frightful-presence:{den.wren.id}")
    assert "frightened" in den.wren.sheet["conditions"]
    assert any("DC 14" in text for text in den.wren.texts)

    den.ilsa.send("end_turn")
    assert offered(den) == {"legendary-freezing-burst", "legendary-pounce", "house", "decline"}


def test_the_house_takes_one_without_asking():
    den = Den("aboleth", controller="gm")

    den.load(19, 1, 1)
    den.wren.send("end_turn")

    assert den.left("legendary-actions") == 2
    assert "grappled" in den.wren.sheet["conditions"] + den.ilsa.sheet["conditions"]


def test_legendary_resistance_turns_a_failed_save_and_recharging_is_for_the_dms_eyes():
    den = Den("adult-white-dragon", at=(5, 1))
    for slug in ("pounce", "freezing-burst", "frightful-presence"):
        den.does("set_switch", power=f"legendary-{slug}", to="never")

    den.load(1)
    den.does("check", of="wis", save=True, dc=20)
    den.dm.answer(choice="legendary-resistance")
    assert den.dm.last["data"]["outcome"] == "success"

    den.pass_to_it()
    den.does("use", power="cold-breath", targets=[den.wren.id])
    den.does("end_turn")
    den.load(5)
    den.pass_to_it()
    assert den.left("cold-breath") == 1
    assert any("recharge" in text for text in den.dm.texts)
    assert not any("recharge" in text for text in den.wren.texts)
