"""Who is on whose side, driven by real commands and read from the database."""

import pytest

from campaigns.models import EventRecord
from characters.models import Character
from tests.sides.camp import Camp
from world.models import Companion

pytestmark = pytest.mark.django_db


def test_scenario_08_a_companion_stays_out_of_it_and_stays_in_the_party():
    table = Camp.with_pell(fights=False)
    (rat,) = table.start({"monster": "giant-rat", "controller": "gm", "at": [3, 2]})
    table.load(1)
    table.wren.send("end_turn")

    assert table.place("pell") is None
    table.hurt(rat)

    assert table.encounter.outcome == "victory"
    assert (table.row("wren").xp, table.row("pell").xp, table.row("pell").hp) == (25, 0, 11)
    assert [each["name"] for each in table.ilsa.view("party")["companions"]] == ["Pell"]
    table.wren.send("go", exit="north")
    assert table.row("pell").placement.room.key == "snug"


def test_scenario_09_a_hostile_npc_is_recruited_mid_fight_once():
    table = Camp()
    (wolf,) = table.start({"character": "pell"}, {"monster": "wolf"})
    before = table.place("pell")

    table.dm.send("recruit", target="pell", for_good=True)

    after = table.place("pell")
    assert (after.id, after.side, after.initiative) == (before.id, "party", before.initiative)
    assert table.dm.refused("recruit", target="pell", for_good=True) == "no_change"
    assert table.dm.refused("recruit", target="pell") == "no_change"
    assert (table.happened("Recruited"), Companion.objects.count(), table.encounter.status) == (1, 1, "active")
    table.hurt(wolf)
    assert (table.encounter.outcome, table.row("wren").xp, table.row("pell").xp) == ("victory", 25, 25)


def test_scenario_10_a_monster_is_recruited_for_the_fight_and_another_for_good():
    table = Camp()
    wolf, bear, rat = table.start(*({"monster": each} for each in ("wolf", "black-bear", "giant-rat")))

    table.dm.send("recruit", target=wolf)
    table.dm.send("recruit", target=bear, for_good=True)
    assert [table.place(each).side for each in (wolf, bear, rat)] == ["party", "party", "foes"]
    table.hurt(rat)

    assert table.encounter.outcome == "victory"
    assert [each.character_id for each in Companion.objects.all()] == [bear]
    assert [Character.objects.get(id=each).xp for each in (table.wren.id, wolf, bear)] == [12, 0, 12]
    table.start({"monster": "bandit"})
    assert (table.place(wolf), table.place(bear).side, table.place(bear).controller) == (None, "party", "gm")


def test_scenario_11_recruiting_someone_who_is_not_there_is_refused_with_nothing_changed():
    table = Camp()
    _, dead = table.start({"monster": "wolf"}, {"monster": "bandit"})
    table.hurt(dead)
    rows, feed = table.rows(), table.dm.feed

    assert table.dm.refused("recruit", target="hermit", for_good=True) == "not_here"
    assert table.dm.refused("recruit", target="hermit", hero="wren") == "not_here"
    assert table.dm.refused("recruit", target="nobody") == "not_found"
    assert table.dm.refused("recruit", target=dead) == "dead"
    assert table.dm.refused("recruit", target="ilsa") == "bad_target"
    assert table.wren.refused("recruit", target=table.reeve) == "forbidden"
    assert (table.rows(), table.dm.feed) == (rows, feed)


def test_scenario_12_betrayal_surrender_and_the_end_of_a_charm_each_change_relations_once():
    table = Camp()
    (bandit,) = table.start({"character": "pell", "side": "party", "controller": "gm"}, {"monster": "bandit"})

    table.dm.send("betray", target="pell")
    table.dm.send("set_standing", target=bandit, standing="surrendered")
    assert table.dm.refused("betray", target="pell") == "no_change"
    assert table.dm.refused("change_side", target="pell", side="foes") == "no_change"
    assert table.dm.refused("set_standing", target=bandit, standing="surrendered") == "no_change"
    assert (table.place("pell").side, table.encounter.status) == ("foes", "active")

    # The last foe is the party's for a round. That wins nothing, and he cannot strike his charmer.
    table.dm.send("charm", target="pell", by="wren", rounds=1, dominate=True)
    pell = table.place("pell")
    assert (pell.side, pell.home_side, pell.controller, table.encounter.status) == ("party", "foes", "player", "active")
    table.wren.send("end_turn")
    assert table.wren.refused("attack", actor=pell.character_id, target=table.wren.id, approach=True) == "charmed"
    table.wren.send("end_turn", actor=pell.character_id)

    pell = table.place("pell")
    assert (pell.side, pell.home_side, pell.controller, table.encounter.status) == ("foes", "", "gm", "active")
    assert table.wren.seat.characters == [table.wren.id]
    assert [table.happened(each) for each in ("Betrayed", "Surrendered", "Dominated", "Freed")] == [1, 1, 1, 1]
    table.load(1)
    table.wren.send("end_turn")
    (blow,) = EventRecord.objects.filter(kind="AttackRolled")
    assert (blow.data["attacker"]["id"], blow.data["target"]["id"]) == (pell.character_id, table.wren.id)


def test_when_the_last_foe_surrenders_the_engine_ends_the_fight_and_pays_once():
    table = Camp()
    (bandit,) = table.start({"monster": "bandit"})

    table.dm.send("set_standing", "once", target=bandit, standing="surrendered")
    table.dm.send("set_standing", "once", target=bandit, standing="surrendered")

    assert table.dm.refused("set_standing", target=bandit, standing="surrendered") == "no_fight"
    assert (table.encounter.outcome, table.row("wren").xp, table.happened("FightEnded")) == ("victory", 25, 1)


def test_a_recruitment_delivered_twice_makes_one_member_who_is_in_the_next_fights_order():
    hire = {"key": "hire", "label": "Ring for the guard", "success": [{"recruit": "pell"}, {"recruit": "pell"}]}
    bell = {"key": "bell", "name": "a bell", "room": "taproom", "at": [1, 0], "interactions": [hire]}
    table = Camp(lists={"features": [bell]})
    (bell,) = table.ilsa.view("room")["features"]

    for _ in range(2):
        table.ilsa.send("interact", "ring", interaction=bell["interactions"][0]["id"])

    (row,) = Companion.objects.all()
    assert (row.character.key, row.hero.key, table.happened("CompanionJoined")) == ("pell", "ilsa", 1)
    table.start({"monster": "wolf"})
    assert table.place("pell").initiative is not None
    assert [each["label"] for each in table.wren.view("encounter")["combatants"]].count("Pell") == 1
