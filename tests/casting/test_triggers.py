"""Features that a hit, a wound, a roll or a rest sets off."""

import pytest

from tests.casting.test_class_rules import borne, feet_left, rest
from tests.casting.test_features import hurt, lost
from tests.casting.test_spells import rolls


@pytest.mark.parametrize(("face", "conditions", "speed"), [(1, ["stunned"], 40), (20, [], 20)])
def test_a_stunning_strike_stuns_or_slows_until_the_monks_next_turn(duel, face, conditions, speed):
    game = duel("monk", 5)
    game.wren.send("set_switch", power="stunning-strike", to="ask")
    game.load(15, 1, face)
    game.wren.send("attack", target=game.ogre)

    game.wren.answer(choice="stunning-strike")
    assert (game.conditions("ogre"), game.dm.view("sheet", "ogre")["speed"]) == (conditions, speed)
    game.next_round()

    assert borne(game, "ogre") == []


def test_a_wounded_monk_recovers_even_in_a_fight_that_they_start(duel):
    game = duel("monk", 2, fighting=False)
    hurt(game, "wren", fire=10)
    game.load(1)
    game.wren.send("attack", target=game.ogre)

    game.wren.answer(choice="uncanny-metabolism")

    assert lost(game.wren) == 7


@pytest.mark.parametrize(
    ("boon", "dealt", "conditions", "speed"),
    [("fires-burn", 6, [], 40), ("frosts-chill", 6, [], 30), ("hills-tumble", 4, ["prone"], 40)],
)
def test_a_goliaths_boon_rides_on_a_hit(duel, boon, dealt, conditions, speed):
    game = duel("barbarian", 1, equipped=["greataxe"], species="goliath", choices={"species.giant-ancestry": [boon]})
    game.wren.send("set_switch", power=boon, to="always")
    game.load(15, 1, 2)

    game.wren.send("attack", target=game.ogre)

    assert (game.dealt, game.conditions("ogre"), game.dm.view("sheet", "ogre")["speed"]) == (dealt, conditions, speed)


def test_storms_thunder_answers_damage(duel):
    game = duel("fighter", 1, species="goliath", choices={"species.giant-ancestry": ["storms-thunder"]})
    game.ogre_attacks(19, 1, 1, 7)

    game.wren.answer(choice="storms-thunder")

    assert game.dealt == 7


def test_cutting_words_turn_a_hit_into_a_miss(duel):
    game = duel("bard", 3)
    game.wren.send("set_switch", power="cutting-words", to="always")

    (attack,) = rolls(game.ogre_attacks(7, 6))

    assert (attack["total"], attack["outcome"], game.row("wren").spent) == (7, "miss", {"bardic-inspiration": 1})


def test_tactical_mind_is_spent_only_if_it_succeeds(duel):
    game = duel("fighter", 2, fighting=False)
    game.wren.send("set_switch", power="tactical-mind", to="always")
    game.load(1, 1, 1, 10)

    game.dm.send("check", actor="wren", of="str", dc=14)
    assert game.row("wren").spent == {}
    game.dm.send("check", actor="wren", of="str", dc=14)

    assert game.row("wren").spent == {"second-wind": 1}


def test_a_champions_critical_on_a_nineteen_lets_them_move(duel):
    game = duel("fighter", 3, equipped=["longsword"])
    game.load(19, 1, 1)

    game.wren.send("attack", target=game.ogre)

    assert (game.dealt, feet_left(game)) == (5, 45)


def test_a_colossus_slayer_adds_to_a_wound_once_a_turn(duel):
    game = duel("ranger", 5, equipped=["shortsword"])
    hurt(game, "ogre", fire=1)
    game.load(15, 1, 8, 15, 1)

    for _ in range(2):
        game.wren.send("attack", target=game.ogre)
        if game.wren.view("decisions")["decisions"]:
            game.wren.answer(choice="decline")

    assert game.dealt == 1 + 12 + 4


def test_a_warlock_repels_with_a_blast_and_smites_with_a_blade(duel):
    invocations = ["pact-of-the-blade", "eldritch-smite", "repelling-blast"]
    game = duel(
        "warlock",
        5,
        equipped=["dagger"],
        spells=["eldritch-blast"],
        choices={"warlock.eldritch-invocations": invocations},
    )
    game.wren.send("set_switch", power="eldritch-smite", to="ask")
    game.load(15, 1, 1, 1, 1, 1)
    game.wren.send("attack", target=game.ogre)
    game.wren.answer(choice="eldritch-smite")
    assert (game.dealt, game.conditions("ogre")) == (8, ["prone"])
    game.next_round()
    game.load(15, 1, 1)
    game.wren.send("set_switch", power="repelling-blast", to="always")

    game.cast("eldritch-blast", game.ogre)

    assert game.wren.sees["Ogre"]["at"] == [4, 4]


def test_a_human_wakes_with_one_reroll(duel):
    game = duel("fighter", 1, fighting=False)
    rest(game, "long")
    game.wren.send("set_switch", power="resourceful", to="always")
    game.load(1, 18)

    (check,) = rolls(game.dm.send("check", actor="wren", of="str", dc=15))

    assert (check["outcome"], borne(game)) == ("success", [])


def test_cutting_words_can_lessen_a_hits_damage_instead(duel):
    game = duel("bard", 3)
    game.wren.send("set_switch", power="cutting-words", to="ask")
    game.ogre_attacks(19, 3, 3, 6)

    game.wren.answer(choice="decline")
    assert "rolls 10 damage" in game.wren.decision["prompt"]

    game.wren.answer(choice="cutting-words")

    assert (lost(game.wren), borne(game, "ogre")) == (4, [])


def test_a_seeking_spell_rolls_a_miss_again(duel):
    game = duel("sorcerer", 2, spells=["fire-bolt"], choices={"sorcerer.metamagic": ["seeking-spell"]})
    game.wren.send("set_switch", power="seeking-spell", to="always")
    game.load(1, 1, 15, 7)

    game.cast("fire-bolt", game.ogre)

    assert (game.dealt, game.row("wren").spent) == (7, {"font-of-magic": 1})


def test_a_warlock_feeds_on_their_own_kill(duel):
    game = duel("warlock", 3, equipped=["dagger"])
    hurt(game, "ogre", fire=199)
    game.load(15)

    game.wren.send("attack", target=game.ogre)

    assert game.wren.sheet["temp_hp"] == 6


def test_the_turned_run_on_their_own_turn(duel):
    game = duel("cleric", 2, foe={"monster": "zombie", "at": [4, 4]})
    game.load(1)
    game.wren.send("use", power="channel-divinity-cleric", option="turn-undead")

    game.wren.send("end_turn")

    assert game.wren.sees["Ogre"]["at"][0] == 8


def test_a_ranger_with_the_usual_spells_is_not_stopped_at_each_hit(duel):
    game = duel("ranger", 1, equipped=["shortsword"])
    game.load(15, 2)

    game.wren.send("attack", target=game.ogre)

    assert (game.wren.view("decisions")["decisions"], game.dealt) == ([], 5)


def test_a_caster_is_told_whom_a_spell_is_on_and_what_a_save_is_for(duel):
    game = duel("cleric", 1, spells=["bless"], dice="click")
    game.cast("bless", game.wren.id, game.ilsa.id)

    game.dm.send("damage", target="wren", parts=[{"amount": 1, "type": "fire"}])

    assert "You cast Bless on Ilsa and yourself." in game.wren.texts
    assert game.wren.decision["prompt"] == "Roll Constitution save to keep concentrating on Bless."
