import pytest

from tests.cast import Table, pack
from tests.casting.test_spells import rolls


def hurt(game, key, **parts):
    game.dm.send("damage", target=key, parts=[{"amount": amount, "type": kind} for kind, amount in parts.items()])


def lost(player):
    return player.sheet["hp_max"] - player.sheet["hp"]


def test_a_raging_barbarian_resists_the_piercing_but_not_the_fire_and_hits_harder(duel):
    game = duel("barbarian", 1, equipped=["greataxe"])
    game.wren.send("use", power="rage")
    game.load(15, 1)

    hurt(game, "wren", piercing=7, fire=4)
    game.wren.send("attack", target=game.ogre)

    assert (lost(game.wren), game.dealt) == (7, 6)


def test_sneak_attack_needs_an_opening_and_is_doubled_by_a_critical(duel):
    game = duel("rogue", 3, equipped=["rapier"])
    game.load(20, *[1] * 6)
    game.wren.send("attack", target=game.ogre)
    assert game.dealt == 2 + 3 + 4

    game.dm.send("set_condition", target="ilsa", condition="stunned", on=True)
    game.next_round()
    game.load(15, 1)
    game.wren.send("attack", target=game.ogre)

    assert game.dealt == 9 + 4


def test_extra_attack_and_action_surge_make_four_attacks(duel):
    game = duel("fighter", 5, equipped=["longsword"])

    for _ in range(2):
        game.wren.send("attack", target=game.ogre)
    assert game.wren.refused("attack", target=game.ogre) == "no_action"
    game.wren.send("use", power="action-surge")
    for _ in range(2):
        game.wren.send("attack", target=game.ogre)

    assert game.wren.refused("use", power="action-surge") == "no_uses"


@pytest.mark.parametrize(
    ("hero", "level", "weapon"), [("paladin", 2, "longsword"), ("rogue", 5, "rapier"), ("monk", 5, "quarterstaff")]
)
def test_a_packs_hero_is_asked_nothing_on_a_hit(duel, hero, level, weapon):
    game = duel(hero, level, equipped=[weapon])
    game.load(15)

    game.wren.send("attack", target=game.ogre)

    assert game.dealt > 0
    assert game.wren.view("decisions")["decisions"] == []


def test_a_smite_is_offered_on_a_hit_and_joins_its_damage(duel):
    game = duel("paladin", 2, equipped=["longsword", "shield"])
    game.wren.send("set_switch", power="divine-smite", to="ask")
    game.load(15, 1, 2, 3)
    game.wren.send("attack", target=game.ogre)

    (damage,) = rolls(game.wren.answer(choice="divine-smite"))

    assert (damage["faces"], game.dealt) == ([1, 2, 3], 9)
    assert not game.wren.view("encounter")["left"]["bonus"]


def test_lay_on_hands_spends_what_is_asked_from_its_pool(duel):
    game = duel("paladin", 2, fighting=False)
    hurt(game, "ilsa", fire=11)

    game.wren.send("use", power="lay-on-hands", targets=[game.ilsa.id], amount=7)

    assert lost(game.ilsa) == 4
    assert game.wren.refused("use", power="lay-on-hands", targets=[game.ilsa.id], amount=4) == "no_uses"


def test_bardic_inspiration_can_turn_a_friends_miss_into_a_hit(duel):
    game = duel("bard", 1)
    game.wren.send("use", power="bardic-inspiration", targets=[game.ilsa.id])
    game.wren.send("end_turn")
    game.dm.send("end_turn", actor="ogre")
    game.load(2, 4, 1)
    game.ilsa.send("attack", target=game.ogre)

    attack, _ = rolls(game.ilsa.answer(choice="bardic-inspiration"))

    assert (attack["faces"], attack["outcome"], game.row("ilsa").effects) == ([2, 4], "hit", [])


def test_uncanny_dodge_halves_one_hit(duel):
    game = duel("rogue", 5)
    game.ogre_attacks(19, 8, 8)

    game.wren.answer(choice="uncanny-dodge")

    assert (lost(game.wren), game.row("wren").effects) == (10, [])


def test_an_orc_stays_on_their_feet_once(duel):
    game = duel("fighter", 1, species="orc", fighting=False)

    hurt(game, "wren", fire=13)
    assert game.wren.sheet["hp"] == 1
    hurt(game, "wren", fire=1)

    assert game.wren.sheet["life"] == "dying"


def test_a_halflings_luck_is_off_in_a_pack_until_turned_on(duel):
    game = duel("fighter", 1, species="halfling", fighting=False)
    game.load(1, 1, 17)

    before = rolls(game.wren.send("check", of="str"))
    game.wren.send("set_switch", power="luck", to="always")
    after = rolls(game.wren.send("check", of="str"))

    assert (before[0]["total"], after[0]["faces"], after[0]["total"]) == (4, [1, 17], 20)


def test_a_death_save_of_five_with_two_levels_of_exhaustion_is_one_failure(duel):
    game = duel("fighter", 1)
    for _ in range(2):
        game.dm.send("set_condition", target="wren", condition="exhaustion", on=True)
    hurt(game, "wren", fire=12)
    game.load(5)

    game.dm.send("end_turn", actor="ogre")
    (save,) = rolls(game.ilsa.send("end_turn"))

    assert (save["total"], game.wren.sheet["death_saves"]["failures"]) == (1, 1)


def test_the_sixth_level_of_exhaustion_kills(taproom):
    for _ in range(6):
        assert taproom.wren.sheet["life"] == "up"
        taproom.dm.send("set_condition", target="wren", condition="exhaustion", on=True)

    assert taproom.wren.sheet["life"] == "dead"


def test_a_wolfs_bite_knocks_down_and_standing_takes_half_the_movement(taproom):
    taproom.fight(monster="wolf")
    taproom.load(19, 1)

    taproom.wren.send("end_turn")
    taproom.load(19, 19, 1)
    taproom.wren.send("end_turn")
    assert (taproom.wren.sheet["conditions"], taproom.wren.texts.count("You are now prone.")) == (["prone"], 1)
    taproom.wren.send("stand")

    assert (taproom.wren.sheet["conditions"], taproom.wren.view("encounter")["left"]["feet"]) == ([], 15)


def test_the_house_breathes_first_then_makes_its_multiattack_until_it_recharges(db):
    table = Table(pack(wren={"overrides": {"hp_max": 500}}, ilsa={"at": [11, 7]}, brom={"at": [11, 6]}))
    table.fight(monster="red-dragon-wyrmling")

    def round_with(*faces):
        table.load(*faces)
        entries = table.wren.send("end_turn").entries
        return [each["data"].get("name") or "attack" for each in entries if {"power", "attacker"} & set(each["data"])]

    assert round_with(1) == ["Fire Breath"]
    assert round_with(4, 2, 2) == ["attack", "attack"]
    assert round_with(5) == ["Fire Breath"]
