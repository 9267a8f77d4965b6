import pytest


def rolls(result):
    return [entry["data"] for entry in result.entries if entry["type"] == "roll"]


def slots(game):
    return {level: slot["left"] for level, slot in game.wren.sheet["slots"].items()}


def test_a_spell_attack_rolls_to_hit_and_a_cantrip_grows_with_level(duel):
    game = duel("wizard", 5, spells=["fire-bolt"])
    game.load(5, 19, 4, 6)

    attack, damage = rolls(game.cast("fire-bolt", game.ogre))

    assert (attack["faces"], attack["total"], damage["formula"], game.dealt) == ([5, 19], 11, "2d10", 10)


def test_an_area_is_rolled_once_halved_by_a_save_and_spares_nobody(duel):
    game = duel("sorcerer", 7, spells=["fireball"])
    game.load(20, 1, *[1] * 9)

    game.cast("fireball", at=[6, 1], slot=4)

    assert (game.ilsa.sheet["hp"], game.dealt, game.wren.sheet["hp"]) == (8, 9, game.wren.sheet["hp_max"])
    assert slots(game) == {"1": 4, "2": 3, "3": 3, "4": 0}


def test_each_dart_is_rolled_and_a_higher_slot_adds_one(duel):
    game = duel("wizard", spells=["magic-missile"])
    game.load(1, 2, 3, 4)

    game.cast("magic-missile", game.ogre, slot=2)

    assert game.dealt == 14


def test_healing_brings_the_dying_back(duel):
    game = duel("bard", spells=["healing-word"])
    game.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])
    game.load(2, 3)

    game.cast("healing-word", game.ilsa.id)

    assert (game.ilsa.sheet["hp"], game.ilsa.sheet["life"]) == (8, "up")
    assert [game.wren.view("encounter")["left"][each] for each in ("action", "bonus")] == [True, False]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"spell": "cure-wounds", "targets": ["brom"]}, "out_of_reach"),
        ({"spell": "cure-wounds", "slot": 3}, "no_slot"),
        ({"spell": "cure-wounds", "targets": ["wren", "ilsa"]}, "too_many_targets"),
        ({"spell": "cure-wounds", "targets": ["nobody"]}, "not_found"),
        ({"spell": "cure-wounds", "ritual": True}, "not_a_ritual"),
        ({"spell": "hold-person", "targets": ["ogre"]}, "bad_target"),
        ({"spell": "guiding-bolt"}, "needs_target"),
        ({"spell": "guiding-bolt", "targets": ["wren"]}, "self_target"),
        ({"spell": "wish"}, "not_prepared"),
        ({"spell": "cure-wuonds"}, "unknown_slug"),
        ({"spell": "prayer-of-healing"}, "fight_in_progress"),
    ],
)
def test_a_cast_that_cannot_happen_spends_nothing(duel, fields, code):
    game = duel("cleric", spells=["cure-wounds", "hold-person", "guiding-bolt", "prayer-of-healing"])
    before = game.rows()

    assert game.dm.refused("cast", actor="wren", **fields) == code
    assert game.rows() == before


def test_only_one_slot_is_spent_in_a_turn(duel):
    game = duel("cleric", spells=["healing-word", "bless", "sacred-flame"])
    game.cast("healing-word")

    assert game.wren.refused("cast", spell="bless") == "one_slot_a_turn"
    assert game.cast("sacred-flame", game.ogre).entries


def test_a_blessed_caster_with_temporary_hit_points_saves_against_the_whole_blow(duel):
    game = duel("cleric", spells=["bless"])
    game.cast("bless", game.wren.id, game.ilsa.id)
    game.dm.send("heal", target="wren", amount=30, temporary=True)
    game.load(6, 4)

    (save,) = rolls(game.dm.send("damage", target="wren", parts=[{"amount": 24, "type": "fire"}]))

    assert (save["dc"], save["faces"], save["total"], save["outcome"]) == (12, [6, 4], 12, "success")


def test_lost_concentration_takes_the_spell_from_everyone(duel):
    game = duel("cleric", spells=["shield-of-faith"], dice="click")
    game.cast("shield-of-faith", game.ilsa.id)
    assert game.ilsa.sheet["ac"] == 20
    game.dm.send("damage", target="wren", parts=[{"amount": 1, "type": "fire"}])
    game.load(1)

    game.wren.answer()

    assert game.ilsa.sheet["ac"] == 18
    assert "Wren stops concentrating on Shield of Faith." in game.ilsa.texts


def test_a_second_concentration_spell_ends_the_first(duel):
    game = duel("cleric", spells=["shield-of-faith", "bless"], fighting=False)
    game.cast("shield-of-faith", game.ilsa.id)

    game.cast("bless")

    assert game.ilsa.sheet["ac"] == 18


def test_a_held_creature_saves_at_the_end_of_each_of_its_turns(duel):
    game = duel("cleric", spells=["hold-person"], foe={"monster": "bandit"})
    game.load(1, 2, 20)
    game.cast("hold-person", game.ogre)

    game.next_round()
    assert game.conditions("ogre") == ["paralyzed"]
    game.next_round()

    assert game.conditions("ogre") == []


def test_shield_turns_a_hit_into_a_miss_and_lasts_until_the_casters_turn(duel):
    game = duel("wizard", spells=["shield"])
    game.ogre_attacks(8)
    assert game.wren.decision["options"] == ["shield", "shield:2", "decline"]

    result = game.wren.answer(choice="shield")

    assert (rolls(result)[0]["outcome"], game.wren.sheet["ac"], slots(game)["1"]) == ("miss", 17, 3)
    game.next_round()
    assert game.wren.sheet["ac"] == 12


@pytest.mark.parametrize(("to", "outcome"), [("always", "miss"), ("never", "hit")])
def test_a_reaction_can_be_set_not_to_ask(duel, to, outcome):
    game = duel("wizard", spells=["shield"])
    game.wren.send("set_switch", power="shield", to=to)

    assert rolls(game.ogre_attacks(8, 1, 1))[0]["outcome"] == outcome


def test_a_move_waits_on_a_shield_and_then_on_a_save_for_concentration(duel):
    game = duel("wizard", spells=["shield", "blur"], dice="physical")
    game.cast("blur")
    game.next_round()
    game.wren.send("move", to=[0, 0])
    game.load(19, 19, 1, 1)

    game.dm.answer(choice="attack")
    game.wren.answer(choice="decline")
    assert game.wren.at == [1, 1]
    game.wren.answer(faces=[3])

    assert (game.wren.at, game.row("wren").effects) == ([0, 0], [])


def test_an_effect_runs_out_by_the_clock_and_in_a_fight_by_rounds(duel):
    calm, fight = duel("wizard", spells=["mage-armor"], fighting=False), duel("wizard", spells=["blur"])
    calm.cast("mage-armor")
    calm.dm.send("pass_time", minutes=8 * 60 - 1)
    assert calm.wren.sheet["ac"] == 15
    calm.dm.send("pass_time", minutes=1)
    assert calm.wren.sheet["ac"] == 12

    fight.cast("blur")
    for _ in range(10):
        assert fight.row("wren").effects
        fight.dm.send("damage", target="ogre", parts=[{"amount": 1, "type": "fire"}])
        fight.next_round()
    assert not fight.row("wren").effects


def test_a_zone_hurts_for_every_step_slows_the_walk_and_goes_with_its_spell(duel):
    game = duel("druid", spells=["spike-growth"], foe={"at": [11, 5]})
    game.cast("spike-growth", at=[7, 5])
    game.wren.send("end_turn")
    game.load(*[1] * 6)

    assert game.dm.refused("move", actor="ogre", to=[6, 5]) == "out_of_reach"
    game.dm.send("move", actor="ogre", to=[8, 5])
    game.wren.send("end_concentration")
    game.dm.send("move", actor="ogre", to=[6, 5])

    assert game.dealt == 6


def test_a_ritual_takes_ten_minutes_and_no_slot(duel):
    game = duel("wizard", spells=["detect-magic"], fighting=False)

    game.cast("detect-magic", ritual=True)

    assert (slots(game)["1"], game.wren.view("room")["time"]) == (4, "Day 1, 08:10")


def test_a_spell_that_cannot_run_goes_to_the_dm_and_is_refunded_if_nobody_rules(duel):
    game = duel("wizard", spells=["silent-image"])
    game.cast("silent-image")
    assert (game.dm.decision["prompt"], slots(game)["1"]) == ("Wren tries: Silent Image at level 1", 3)

    game.dm.send("force", decision=game.dm.decision["id"])

    assert (slots(game)["1"], game.wren.view("encounter")["left"]["action"]) == (4, True)
    assert not game.row("wren").effects


def test_a_harmful_spell_starts_a_fight_and_is_the_casters_action(duel):
    game = duel("wizard", spells=["magic-missile"], fighting=False)

    game.cast("magic-missile", game.ogre)

    encounter = game.wren.view("encounter")
    assert (encounter["active"], encounter["left"]["action"], game.dealt > 0) == (game.wren.id, False, True)


def test_the_invisible_vanish_from_every_view_until_they_attack(duel):
    game = duel("wizard", spells=["invisibility"], equipped=["dagger"])
    game.cast("invisibility")
    assert "Wren" not in game.ilsa.sees
    game.next_round()
    game.load(3, 15, 1)

    assert rolls(game.wren.send("attack", target=game.ogre))[0]["total"] == 20
    assert "Wren" in game.ilsa.sees


def test_a_counterspell_stops_a_spell_and_leaves_its_slot(duel):
    game = duel("wizard", 5, spells=["magic-missile"], foe={"monster": "mage"})
    game.cast("magic-missile", game.ogre)
    game.load(1)

    game.dm.answer(choice="counterspell")

    assert (game.dealt, slots(game)["1"], game.wren.last["text"]) == (0, 4, "You lose the spell.")


def test_a_potion_heals_and_is_gone(duel):
    game = duel("fighter", items=["potion-of-healing"])
    game.dm.send("damage", target="wren", parts=[{"amount": 20, "type": "fire"}])
    game.load(4, 4)

    game.wren.send("use", power="potion-of-healing")

    assert (game.wren.sheet["hp_max"] - game.wren.sheet["hp"], game.wren.sheet["items"]) == (10, [])


def test_nobody_counters_a_spell_outside_a_fight(duel):
    game = duel("cleric", spells=["bless"], fighting=False, foe={"monster": "mage"})

    assert [entry["type"] for entry in game.cast("bless").entries] == ["power", "effect"]


def test_a_foe_who_has_vanished_can_be_attacked_with_disadvantage_but_not_picked_out_for_a_save(duel):
    game = duel("cleric", spells=["sacred-flame"], equipped=["mace"])
    game.dm.send("set_condition", target="ogre", condition="invisible", on=True)
    game.load(19, 2)

    assert game.wren.refused("cast", spell="sacred-flame", targets=[game.ogre]) == "not_found"
    assert rolls(game.wren.send("attack", target=game.ogre))[0]["total"] == 7


def test_someone_healed_from_the_floor_in_a_fight_is_still_prone(duel):
    game = duel("bard", spells=["healing-word"])
    game.dm.send("damage", target="ilsa", parts=[{"amount": 12, "type": "fire"}])

    game.cast("healing-word", game.ilsa.id)

    assert game.ilsa.sheet["conditions"] == ["prone"]


@pytest.mark.parametrize(("spell", "condition"), [("sleep", "unconscious"), ("web", "restrained")])
def test_outside_a_fight_a_spell_takes_hold_without_waiting_for_a_turn(duel, spell, condition):
    game = duel("wizard", spells=[spell], fighting=False, foe={"at": [7, 5]})
    game.load(1, 1)

    game.cast(spell, game.ogre)

    assert condition in game.conditions("ogre")


def test_a_flame_produced_at_someone_is_hurled_at_them(duel):
    game = duel("druid", 1, spells=["produce-flame"], foe={"at": [7, 5]})
    game.load(15, 6)

    game.cast("produce-flame", game.ogre)

    assert game.dealt == 6


def test_concentration_ends_with_the_last_of_its_spell(duel):
    game = duel("wizard", spells=["invisibility", "mage-armor"], fighting=False)
    game.cast("invisibility")

    game.cast("mage-armor")

    assert [effect["name"] for effect in game.row("wren").effects] == ["Mage Armor"]


def test_a_spell_that_cannot_work_on_a_stranger_is_wasted_rather_than_refused(duel):
    game = duel("cleric", spells=["hold-person"], foe={"seen_as": "a large farmer"})

    game.cast("hold-person", game.ogre)

    assert (slots(game)["2"], game.conditions("ogre")) == (1, [])
