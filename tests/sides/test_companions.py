import pytest

from tests.sides.camp import Camp
from world.models import Companion

pytestmark = pytest.mark.django_db


def test_a_packs_companion_follows_rests_and_is_dismissed_by_their_own_hero():
    camp = Camp.with_pell()
    camp.hurt("pell", 5)
    assert (camp.retinue["Pell"]["hp"], camp.retinue["Pell"]["hero"]) == (6, camp.wren.id)

    camp.wren.send("go", exit="north")
    camp.wren.send("rest", kind="long")
    assert (camp.row("pell").placement.room.key, camp.row("pell").hp) == ("snug", 11)

    assert camp.ilsa.refused("dismiss", target=camp.pell) == "forbidden"
    assert camp.wren.refused("dismiss", target=camp.reeve) == camp.wren.refused("dismiss", target="x") == "not_found"
    camp.wren.send("dismiss", target=camp.pell)
    camp.wren.send("go", exit="south")
    assert (camp.row("pell").placement.room.key, camp.retinue) == ("snug", {})


def test_a_player_can_play_their_companion_who_never_becomes_their_main_character():
    camp = Camp.with_pell()
    assert camp.wren.refused("say", actor=camp.pell, text="Aye") == "forbidden"
    assert camp.wren.refused("set_companion", target=camp.pell, fights=False) == "forbidden"

    taken = camp.wren.send("set_companion", target=camp.pell, played_by="player")
    camp.wren.say("Aye", actor=camp.pell)
    assert (camp.wren.sheet["name"], camp.wren.view("sheet", camp.pell)["name"]) == ("Wren", "Pell")
    camp.load(1)
    camp.start({"monster": "wolf", "initiative": 0})
    camp.wren.send("end_turn")
    assert (camp.encounter.active, camp.place("pell").controller) == (camp.pell, "player")
    camp.wren.send("dodge", actor=camp.pell)

    camp.dm.send("rewind", turn=taken.turn)
    assert camp.wren.seat.characters == [camp.wren.id]


def test_a_companion_who_stays_out_is_sent_in_by_the_dm_and_runs_when_the_heroes_do():
    camp = Camp.with_pell(fights=False)
    camp.start({"monster": "wolf", "at": [10, 6]})

    camp.dm.send("set_companion", target="pell", fights=True)
    assert camp.place("pell").side == "party"
    camp.wren.send("move", to=[4, 0])
    camp.wren.send("go", exit="north")

    assert (camp.encounter.outcome, camp.row("pell").placement.room.key) == ("escape", "snug")


def test_a_companion_takes_the_partys_side_in_a_brawl_and_leaves_it_when_struck():
    camp = Camp.with_pell()
    camp.load(*[1] * 6)
    camp.wren.send("attack", target=camp.reeve, approach=True)
    assert camp.place("pell").side == "party"
    camp.dm.send("end_encounter")

    camp.load(*[1] * 6)
    camp.wren.send("attack", target=camp.pell, approach=True)

    assert (camp.place("pell").side != "party", Companion.objects.count()) == (True, 0)


def test_the_desk_makes_a_companion_of_an_npc_once_and_never_of_a_hero():
    camp = Camp()
    camp.dm.send("create_companion", key="pell", character="pell", hero="ilsa", played_by="player")

    assert camp.ilsa.seat.characters == [camp.ilsa.id, camp.pell]
    assert camp.dm.refused("create_companion", key="again", character="pell", hero="wren") == "no_change"
    assert camp.dm.refused("create_companion", key="brom", character="brom", hero="wren") == "bad_target"
    camp.hurt("pell")
    assert (camp.ilsa.seat.characters, camp.retinue["Pell"]["life"]) == ([camp.ilsa.id], "dead")
    assert any("Pell takes" in each for each in camp.ilsa.texts)


def test_a_companion_at_0_hp_makes_death_saves_and_can_be_saved():
    camp = Camp.with_pell()
    (rat,) = camp.start({"monster": "giant-rat"})
    camp.hurt("pell", 11)
    assert camp.retinue["Pell"]["life"] == "dying"

    camp.load(5)
    camp.wren.send("end_turn")
    camp.dm.send("end_turn", actor=rat)
    assert camp.row("pell").death_failures == 1

    camp.load(15)
    camp.wren.send("first_aid", target=camp.pell)
    assert camp.retinue["Pell"]["life"] == "stable"
    camp.hurt("pell", 11)
    assert camp.row("pell").life == "dead"
