import pytest

from tests.cast import Table, pack
from tests.sides.camp import Camp
from world.models import Companion, Placement

pytestmark = pytest.mark.django_db


def test_the_house_spares_a_hero_who_surrenders_and_the_last_to_do_so_ends_it():
    camp = Camp()
    camp.start({"monster": "bandit", "controller": "gm", "at": [1, 2]}, heroes=("wren", "ilsa"))

    camp.wren.send("surrender")
    assert (camp.encounter.status, camp.encounter.active) == ("active", camp.ilsa.id)
    camp.load(1)
    blows = [each["data"]["target"] for each in camp.ilsa.send("end_turn").entries if "target" in each["data"]]
    assert (blows, camp.encounter.active) == ([camp.ilsa.id], camp.ilsa.id)
    camp.ilsa.send("surrender")

    assert (camp.encounter.outcome, camp.row("wren").xp) == ("surrender", 0)
    assert camp.wren.refused("surrender") == "no_fight"


def test_attacking_the_surrendered_puts_them_back_in_the_fight():
    camp = Camp()
    bandit, _ = camp.start({"monster": "bandit", "at": [1, 2]}, {"monster": "wolf"})
    camp.dm.send("set_standing", target=bandit, standing="surrendered")
    assert camp.wren.last["text"] == "The Bandit surrenders."

    camp.load(1)
    camp.wren.send("attack", target=bandit)

    assert (camp.place(bandit).standing, camp.happened("Resumed")) == ("fighting", 1)


def test_a_foe_escapes_by_an_exit_or_else_off_the_map_and_is_paid_for():
    camp = Camp()
    first, second = camp.start({"monster": "bandit"}, {"monster": "bandit"})

    camp.dm.send("set_standing", target=first, standing="fled")
    assert (camp.find(first).placement.room.key, camp.encounter.status) == ("snug", "active")
    assert camp.wren.view("room")["exits"][0]["state"] == "open"
    camp.dm.send("edit_exit", id=camp.wren.view("room")["exits"][0]["id"], state="locked")
    camp.dm.send("set_standing", target=second, standing="fled")

    assert not Placement.objects.filter(character=second).exists()
    assert (camp.encounter.outcome, camp.row("wren").xp, camp.happened("Escaped")) == ("victory", 50, 2)


def test_a_hero_flees_only_from_the_edge_of_a_room_with_no_exit_to_use():
    camp = Camp()
    camp.start({"monster": "bandit", "at": [9, 6]})
    assert camp.wren.refused("flee") == "no_way"
    camp.dm.send("edit_exit", id=camp.wren.view("room")["exits"][0]["id"], state="locked")
    assert camp.wren.refused("flee") == "out_of_reach"

    camp.wren.send("move", to=[0, 1])
    camp.wren.send("flee")

    assert (camp.encounter.outcome, camp.wren.at) == ("escape", [0, 1])


def test_the_dm_changes_sides_and_relations_and_peace_with_the_last_enemy_is_a_truce():
    camp = Camp()
    camp.start({"monster": "bandit"}, {"character": "pell", "side": "watch"})
    rows = camp.rows()
    assert camp.dm.refused("change_side", target="pell", side="fose") == "invalid"
    assert camp.dm.refused("set_relation", side="party", other="party", stance="ally") == "invalid"
    assert camp.dm.refused("set_relation", side="party", other="watch", stance="neutral") == "no_change"
    assert camp.rows() == rows

    camp.load(1)
    camp.dm.send("change_side", target="reeve", side="watch")
    camp.dm.send("set_relation", side="party", other="watch", stance="hostile")
    assert camp.wren.last["text"] == "Your side and the side of Pell are now enemies."
    camp.dm.send("set_relation", side="party", other="foes", stance="neutral")
    assert (camp.place("reeve").side, camp.encounter.status) == ("watch", "active")
    camp.dm.send("set_relation", side="watch", other="party", stance="ally")

    assert (camp.encounter.outcome, camp.row("wren").xp) == ("truce", 0)


def test_sides_hold_while_a_roll_waits_but_a_decree_ends_the_fight():
    camp = Camp(dice="physical")
    (bandit,) = camp.start({"monster": "bandit", "at": [1, 2]})
    camp.wren.send("attack", target=bandit)
    assert camp.dm.refused("change_side", target=bandit, side="party") == "waiting"

    camp.dm.send("end_encounter", outcome="victory")

    assert (camp.encounter.outcome, camp.row("wren").xp, camp.wren.view("decisions")["decisions"]) == (
        "victory",
        25,
        [],
    )
    assert camp.dm.refused("end_encounter") == "no_fight"


def test_dominate_person_lends_a_foe_to_its_casters_player_until_concentration_ends():
    camp = Camp.with_caster("wizard", 9, spells=["dominate-person"])
    camp.dm.send("create_fact", key="loot", text="The loot is in the well.", known_by=["pell"])
    camp.start({"character": "pell"})
    camp.load(1, 1)

    cast = camp.wren.send("cast", spell="dominate-person", targets=[camp.pell])

    assert (camp.place("pell").side, camp.encounter.status) == ("party", "active")
    assert camp.wren.seat.characters == [camp.wren.id, camp.pell]
    assert [len(each.view("journal", camp.pell)["facts"]) for each in (camp.dm, camp.wren)] == [1, 0]
    ended = camp.wren.send("end_concentration")
    assert (camp.place("pell").side, camp.place("pell").controller) == ("foes", "dm")
    assert camp.wren.refused("dodge", actor=camp.pell) == "forbidden"
    camp.dm.send("rewind", turn=ended.turn)
    assert camp.wren.seat.characters == [camp.wren.id, camp.pell]
    camp.dm.send("rewind", turn=cast.turn)
    assert camp.wren.seat.characters == [camp.wren.id]


def test_a_dominated_hero_is_played_by_the_house_against_the_party_and_then_handed_back():
    camp = Camp()
    (bandit,) = camp.start({"monster": "bandit", "at": [9, 6]}, heroes=("wren", "ilsa"))
    camp.dm.send("charm", target="ilsa", by=bandit, dominate=True)
    camp.load(1)

    blows = [each["data"] for each in camp.wren.send("end_turn").entries if "attacker" in each["data"]]

    assert [(each["attacker"], each["target"]) for each in blows] == [(camp.ilsa.id, camp.wren.id)]
    camp.dm.send("end_effect", target="ilsa", effect="charm")
    assert (camp.place("ilsa").side, camp.place("ilsa").controller) == ("party", "player")


def test_a_first_blow_sets_the_party_against_its_target_alone_and_an_area_draws_in_a_bystander():
    camp = Camp.with_caster("wizard", 3, spells=["fire-bolt", "shatter"])
    camp.dm.send("edit_character", id="reeve", overrides={"hp_max": 90}, hp=90, at=[9, 5])
    camp.dm.send("edit_character", id="pell", at=[10, 5])
    camp.load(1, 5, 5, 20)
    camp.wren.send("cast", spell="fire-bolt", targets=[camp.reeve])
    assert [camp.place(each).side for each in ("wren", "ilsa", "brom")] == ["party"] * 3
    assert camp.place("pell") is None

    camp.dm.send("end_encounter")
    camp.start({"character": "reeve"})
    camp.load(*[1] * 8)
    camp.wren.send("cast", spell="shatter", at=[9, 5])

    stances = {each["label"]: each["stance"] for each in camp.wren.view("encounter")["combatants"]}
    assert (stances["Pell"], camp.place("pell").side == "foes") == ("hostile", False)


def test_a_script_has_a_companion_turn_on_the_party_and_then_give_up():
    acts = [
        {"key": "accuse", "label": "Accuse", "success": [{"betray": "pell"}, {"betray": "pell"}]},
        {"key": "plead", "label": "Plead", "success": [{"surrender": "hermit"}, {"surrender": "pell"}]},
    ]
    lists = {
        "companions": [{"key": "pell", "character": "pell", "hero": "wren"}],
        "features": [{"key": "letter", "name": "a letter", "room": "taproom", "at": [1, 0], "interactions": acts}],
    }
    camp = Camp(lists=lists)
    camp.load(20, 2, 2, 1)

    camp.dm.send("interact", actor="wren", interaction="letter.accuse")
    assert (Companion.objects.count(), camp.happened("Betrayed"), camp.encounter.status) == (0, 1, "active")
    camp.dm.send("interact", actor="wren", interaction="letter.plead")

    assert (camp.encounter.outcome, camp.happened("Surrendered")) == ("victory", 1)


def test_those_drawn_into_a_fight_get_sides_with_readable_names(db):
    cook = {"key": "cook", "name": "Cook", "monster": "commoner", "at": [2, 2]}
    table = Table(pack([cook], reeve={"at": [1, 2]}))
    table.load(1, 1, 1, 1, 1, 1)
    table.dm.send("attack", actor="cook", target="reeve")
    table.wren.send("attack", target=table.row("cook").id)

    sides = {each["label"]: each["side"] for each in table.dm.view("encounter")["combatants"]}
    assert sides == {"Cook": "outsiders", "Reeve Aldous": "outsiders 2", "Wren": "party"}
