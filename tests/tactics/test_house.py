import pytest

from campaigns.viewers import Viewer
from combat.tactics.outlook import hazards
from rules.grid import feet
from tests.cast import Table, pack
from tests.tactics.fields import STURDY, field, hero, monster, run, told
from world import stage

pytestmark = pytest.mark.django_db


def test_a_run_stops_at_the_next_player_and_is_told_once_with_reasons_for_the_dm_alone():
    table = field([monster("rat", "giant-rat", [1, 2]), monster("wolf", "wolf", [6, 1])], heroes=("wren", "ilsa"))
    table.hurt("ilsa", 100)
    before = len(table.wren.feed)

    log = run(table)

    assert told(log, "House tactics (brute, steady)") == [
        "House tactics (brute, steady): Rat goes for Ilsa, to finish the bloodied.",
        "House tactics (brute, steady): Wolf goes for Ilsa, to finish the bloodied.",
    ]
    assert table.wren.view("encounter")["active"] == table.ilsa.id
    entries = table.wren.feed[before:]
    assert len({entry["turn"] for entry in entries}) == 1
    assert [entry["type"] for entry in entries].count("narration") == 1
    assert not told(table.wren.texts, "tactics")
    rolled = sum(len(entry["data"]["faces"]) for entry in entries if entry["type"] == "roll")
    assert len(table.dm.seat.campaign.loaded_dice) == 60 - rolled


def test_nobody_leaves_a_foe_beside_it_for_a_better_one_and_nobody_picks_the_hidden():
    table = field([monster("wolf", "wolf", [1, 2])], heroes=("wren", "brom"), brom={"at": [6, 6]})
    table.hurt("brom", 150)

    assert told(run(table), "Wolf attacks Wren")
    assert table.cell_of("wolf") == [1, 2]

    table = field([monster("wolf", "wolf", [8, 1])], heroes=("wren", "brom"), brom={"at": [9, 1], "hidden": 30})

    assert not told(run(table), "attacks Brom")


def test_an_archer_shoots_and_keeps_its_distance_and_a_declared_guard_keeps_its_post():
    table = field([monster("bandit", "bandit", [6, 1])])

    assert told(run(table), "Bandit attacks Wren (Light Crossbow)")
    assert feet(table.cell_of("bandit"), (1, 1)) > 35

    table = field([monster("wolf", "wolf", [6, 1])], policy={"role": "guard"})

    assert told(run(table), "(guard, steady)", "holds its ground")
    assert table.cell_of("wolf") == [6, 1]


def test_an_area_catches_the_most_foes_and_neither_friend_nor_bystander():
    rats = [monster(f"rat-{n}", "giant-rat", [x, y], **STURDY) for n, (x, y) in enumerate([(13, 4), (14, 4), (14, 5)])]
    mage = hero("mage", "wizard", 5, [2, 4], spells=["fireball"])
    table = field(rats, [mage], bystanders=[monster("potboy", "commoner", [11, 4])])

    log = run(table)

    assert told(log, "Mage casts Fireball")
    assert {text.split()[0] for text in told(log, "fire damage")} == {"Rat-0", "Rat-1", "Rat-2"}


def test_a_breath_is_used_when_it_is_ready_and_claws_when_it_is_not():
    table = field([monster("wyrm", "red-dragon-wyrmling", [3, 1])], heroes=("wren",))

    assert told(run(table), "Wyrm uses Fire Breath")
    again = run(table)
    assert told(again, "Wyrm attacks Wren")
    assert not told(again, "uses Fire Breath")


def test_a_healer_raises_a_fallen_friend():
    priest = hero("priest", "cleric", 3, [3, 3], spells=["healing-word", "bless", "hold-person"])
    priest["build"]["abilities"] = {"wis": 20}
    foe = monster("bandit", "bandit", [12, 8], **STURDY)
    table = field([foe], [priest], heroes=("wren", "ilsa"), ilsa={"overrides": {}})
    table.hurt("ilsa", 12)

    assert told(run(table), "Priest tends to Ilsa")
    assert table.row("ilsa").life == "up"


@pytest.mark.parametrize(("first", "held"), [(None, "spirit-guardians"), ("bless", "bless")])
def test_a_caster_keeps_the_spell_that_it_is_concentrating_on(first, held):
    priest = hero("priest", "cleric", 5, [12, 4], spells=["bless", "spirit-guardians"])
    rats = [monster(f"rat-{y}", "giant-rat", [14, y], **STURDY) for y in (3, 4, 5)]
    table = field(rats, [priest], before=[{"type": "cast", "actor": "priest", "spell": first}] if first else [])

    run(table)

    assert [each["power"] for each in table.row("priest").effects if each.get("concentrates")] == [held]


def test_a_broken_creature_flees_by_an_exit_or_gives_up():
    bandits = [monster(key, "bandit", [x, 2]) for key, x in [("ash", 5), ("bo", 6), ("cy", 7)]]
    table = field(bandits)
    table.hurt("bo", 50)
    table.hurt("ash", 6)
    assert not told(run(table), "nerve")

    table.hurt("cy", 50)
    assert told(run(table), "Ash has lost its nerve")
    assert table.dm.view("encounter")["outcome"] == "victory"
    assert table.row("ash").placement.room.key == "snug"

    table = field(bandits[:1], policy={"morale": "shaky", "broken": "surrender"})
    table.hurt("ash", 6)

    assert told(run(table), "Ash surrenders")
    assert table.dm.view("encounter")["outcome"] == "victory"


def test_a_zone_that_is_no_foes_is_not_entered_even_if_it_bars_the_way():
    druid = hero("druid", "druid", 3, [1, 2], spells=["moonbeam"]) | {"playable": True}
    table = field([monster("wolf", "wolf", [11, 1])], bystanders=[druid], taproom={"size": [24, 3], "exits": []})
    table.dm.send("cast", actor="druid", spell="moonbeam", at=[8, 1])

    log = run(table)

    assert not told(log, "Wolf takes")
    assert table.cell_of("wolf")[0] > 9


def test_one_who_is_blinded_still_knows_where_their_own_sides_zone_is():
    druid = hero("druid", "druid", 3, [1, 6], spells=["moonbeam"]) | {"playable": True}
    table = Table(pack([druid]))
    table.dm.send("cast", actor="druid", spell="moonbeam", at=[8, 5])
    table.fight(heroes=("wren", "druid"))
    table.dm.send("set_condition", target="wren", condition="blinded")

    assert (8, 5) in hazards(stage.actor(Viewer.at(table.wren.seat)))


def test_a_harmful_zone_is_walked_round():
    druid = hero("druid", "druid", 3, [1, 8], spells=["spike-growth"]) | {"playable": True}
    table = field([monster("wolf", "wolf", [14, 1])], bystanders=[druid])
    table.dm.send("cast", actor="druid", spell="spike-growth", at=[8, 1])

    log = run(table)

    assert told(log, "Wolf moves")
    assert not told(log, "Wolf takes")
