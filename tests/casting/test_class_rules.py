"""Features that bend the turn, a rest or a spell."""

import pytest

from tests.cast import Table, pack
from tests.casting.conftest import SCORES
from tests.casting.test_features import hurt, lost
from tests.casting.test_spells import rolls, slots


def borne(game, key="wren"):
    return [each["name"] for each in game.row(key).effects if not each.get("concentrates")]


def feet_left(game):
    return game.wren.view("encounter")["left"]["feet"]


def sorcerer(duel, *metamagic, **more):
    return duel("sorcerer", 3, choices={"sorcerer.metamagic": list(metamagic)}, **more)


@pytest.mark.parametrize(("style", "dealt"), [("defense", 5), ("two-weapon-fighting", 8)])
def test_a_second_light_weapon_attacks_as_a_bonus_action(duel, style, dealt):
    game = duel("fighter", 1, equipped=["shortsword", "dagger"], choices={"fighter.fighting-style": [style]})
    game.load(15, 1, 15, 1)
    game.wren.send("attack", target=game.ogre, **{"with": "shortsword"})
    assert game.wren.refused("attack", target=game.ogre, **{"with": "shortsword"}) == "no_action"
    assert "attack" in game.wren.actions

    game.wren.send("attack", target=game.ogre)

    assert (game.dealt, game.wren.refused("attack", target=game.ogre)) == (dealt, "no_action")


def test_rage_ends_with_a_turn_that_does_not_keep_it_up(duel):
    game = duel("barbarian", 1)
    game.wren.send("use", power="rage")
    game.next_round()
    game.wren.send("attack", target=game.ogre)
    game.next_round()
    game.wren.send("use", power="rage", option="extend")
    game.next_round()
    assert borne(game) == ["Rage"]

    game.wren.send("end_turn")

    assert borne(game) == []


def test_an_action_surge_casts_no_second_spell(duel):
    game = duel("fighter", 2, species="tiefling-infernal")
    game.cast("fire-bolt", game.ogre)
    game.wren.send("use", power="action-surge")

    assert game.wren.refused("cast", spell="fire-bolt", targets=[game.ogre]) == "no_action"
    assert rolls(game.wren.send("attack", target=game.ogre))


def test_a_tactical_shift_provokes_nothing_for_half_the_speed(duel):
    game = duel("fighter", 5)
    game.wren.send("use", power="second-wind")
    assert feet_left(game) == 45

    game.wren.send("move", to=[0, 0])
    game.wren.send("move", to=[1, 1])
    game.wren.send("move", to=[1, 2])
    assert game.dm.view("decisions")["decisions"] == []
    game.wren.send("move", to=[0, 2])

    assert game.dm.decision["kind"] == "reaction"


def test_a_deflected_blow_can_be_sent_back(duel):
    game = duel("monk", 5)
    game.ogre_attacks(19, 1, 1, 1, 1, 2, 3)
    game.wren.answer(choice="deflect-attacks")

    game.wren.answer(choice="deflect-attacks")

    assert (lost(game.wren), game.dealt, game.row("wren").spent) == (0, 2 + 3 + 2, {"monks-focus": 1})
    assert "bludgeoning" in game.wren.last["text"]


def test_a_monk_slows_a_fall_and_others_land_prone(duel):
    game = duel("monk", 4, fighting=False)
    game.dm.send("damage", target="wren", parts=[{"amount": 20, "type": "bludgeoning"}], falling=True)
    game.wren.answer(choice="slow-fall")
    game.dm.send("damage", target="ilsa", parts=[{"amount": 3, "type": "bludgeoning"}], falling=True)
    hurt(game, "wren", bludgeoning=2)

    assert (lost(game.wren), game.conditions("wren"), game.conditions("ilsa")) == (2, [], ["prone"])


def test_stones_endurance_lessens_any_damage(duel):
    game = duel("fighter", 3, species="goliath", choices={"species.giant-ancestry": ["stones-endurance"]})
    game.load(4)
    hurt(game, "wren", fire=10)

    game.wren.answer(choice="stones-endurance")

    assert lost(game.wren) == 4


def test_a_cunning_strike_is_offered_only_with_sneak_attack_and_poison_needs_a_kit(duel):
    game = duel("rogue", 5, equipped=["shortsword", "dagger"])
    game.wren.send("set_switch", power="cunning-strike", to="ask")
    game.load(15, 1, 1, 1, 15, 1)
    game.wren.send("attack", target=game.ogre)
    assert game.wren.decision["options"] == ["cunning-strike:trip", "cunning-strike:withdraw", "decline"]

    game.wren.answer(choice="cunning-strike:withdraw")
    game.wren.send("attack", target=game.ogre)

    assert (game.dealt, feet_left(game)) == (1 + 3 + 2 + 1, 45)


def test_fast_hands_uses_an_item_as_a_bonus_action(duel):
    game = duel("rogue", 3, items=["healers-kit"])
    hurt(game, "ilsa", fire=12)

    game.wren.send("use", power="healers-kit", targets=[game.ilsa.id])

    left = game.wren.view("encounter")["left"]
    assert (left["action"], left["bonus"], game.ilsa.sheet["life"]) == (True, False, "stable")


def test_a_halfling_walks_through_a_larger_foe(duel):
    game = duel("fighter", 1, species="halfling")

    game.wren.send("move", to=[3, 3])

    assert feet_left(game) == 20


def test_a_created_slot_is_one_more_until_a_long_rest(duel):
    game = duel("sorcerer", 4, fighting=False, spells=["mage-armor"])
    for _ in range(2):
        game.wren.send("use", power="font-of-magic", option="slot-1")
    game.cast("mage-armor")
    assert slots(game)["1"] == 5

    rest(game, "long")

    assert slots(game)["1"] == 4


def rest(game, kind):
    game.wren.send("rest", kind=kind)
    for player in (game.ilsa, game.brom):
        if player.view("decisions")["decisions"]:
            player.answer(choice=player.decision["options"][0])


def test_a_wizards_short_rest_recovers_slots_and_changes_one_spell(duel):
    game = duel("wizard", 5, fighting=False, spells=["mage-armor"])
    game.cast("mage-armor")
    assert game.wren.refused("use", power="arcane-recovery") == "not_now"
    rest(game, "short")

    game.wren.send("use", power="arcane-recovery")
    (book,) = game.wren.view("preparable")["classes"]
    spare = [each["slug"] for each in book["spells"] if not each["prepared"]]
    game.wren.send("prepare", spells=spare[:1])

    assert (slots(game)["1"], book["changes"]) == (4, 1)
    assert game.wren.refused("prepare", spells=spare[:2]) == "not_now"


def test_an_elf_alone_has_a_long_rest_in_four_hours(db):
    build = {"class": "fighter", "level": 1, "species": "elf-wood", "abilities": SCORES}
    table = Table(pack(wren={"build": build, "room": "snug"}))
    assert table.wren.view("room")["time"] == "Day 1, 08:00"

    table.wren.send("rest", kind="long")

    assert table.wren.view("room")["time"] == "Day 1, 12:00"


def test_a_transmuted_spell_deals_another_type(duel):
    game = sorcerer(duel, "transmuted-spell", spells=["burning-hands"])
    game.wren.send("use", power="transmuted-spell", option="cold")

    entries = game.cast("burning-hands", game.ogre).entries

    assert {"cold" in each["text"] for each in entries if each["type"] == "damage"} == {True}


def test_metamagic_carries_a_touch_and_steadies_concentration(duel):
    game = sorcerer(duel, "distant-spell", "extended-spell", spells=["invisibility"], fighting=False)
    game.wren.send("use", power="distant-spell")
    game.cast("invisibility", game.brom.id)
    assert game.conditions("brom") == ["invisible"]
    game.wren.send("use", power="extended-spell")
    game.cast("invisibility", game.ilsa.id)
    game.load(1, 19)

    hurt(game, "wren", fire=1)

    assert game.conditions("ilsa") == ["invisible"]


def test_divine_sense_tells_the_paladin_alone_of_the_unseen_undead(duel):
    game = duel("paladin", 3, foe={"monster": "zombie", "at": [5, 5]})
    game.dm.send("set_condition", target="ogre", condition="invisible")

    game.wren.send("use", power="channel-divinity-paladin")

    assert "You sense one undead 20 ft away, at 5, 5." in game.wren.texts
    assert not [text for text in game.ilsa.texts if "undead" in text]


def test_a_hunter_hits_their_quarry_harder_and_knows_its_defences(duel):
    game = duel("ranger", 3, equipped=["shortsword"], foe={"monster": "skeleton"})
    game.cast("hunters-mark", game.ogre)
    game.load(15, 1, 2)

    game.wren.send("attack", target=game.ogre)
    game.wren.send("use", power="hunters-lore", targets=[game.ogre])

    assert game.dealt == 1 + 3 + 2
    assert "vulnerable to bludgeoning" in game.wren.last["text"]


def test_a_warlock_sees_in_darkness_wards_only_themself_and_feeds_on_a_near_death(duel):
    invocations = {"warlock.eldritch-invocations": ["devils-sight", "armor-of-shadows"]}
    game = duel("warlock", 3, spells=["darkness"], choices=invocations)
    assert game.wren.refused("cast", spell="mage-armor", targets=[game.ilsa.id]) == "bad_target"

    game.cast("darkness", at=[1, 1])
    assert ("Ogre" in game.wren.sees, "Ogre" in game.ilsa.sees) == (True, False)
    hurt(game, "ogre", fire=200)

    assert game.wren.sheet["temp_hp"] == 6


def test_a_horde_breaker_strikes_someone_fresh_beside_the_first(duel):
    prey = {"ranger.hunters-prey": ["horde-breaker"]}
    game = duel("ranger", 3, equipped=["dagger", "longbow"], choices=prey, foe={"at": [10, 0]})
    game.load(1, 1)
    game.wren.send("attack", target=game.ogre, **{"with": "longbow"})
    assert game.wren.refused("use", power="horde-breaker", targets=[game.ogre]) == "bad_target"

    entries = game.wren.send("use", power="horde-breaker", targets=[game.reeve]).entries

    assert [each for each in entries if each["type"] == "roll" and "Longbow" in each["text"]]


def test_a_slot_buys_a_wild_shape_only_when_none_is_left(duel):
    game = duel("druid", 5, fighting=False)
    assert game.wren.refused("use", power="wild-resurgence", option="shape") == "not_now"
    game.dm.send("set_resource", target="wren", resource="wild-shape", left=0)

    game.wren.send("use", power="wild-resurgence", option="shape")

    assert game.row("wren").spent == {"wild-shape": 1, "slot-1": 1}


@pytest.mark.parametrize(
    ("command", "sensed"),
    [({"type": "use", "power": "stonecunning"}, 4), ({"type": "cast", "spell": "detect-evil-and-good"}, 1)],
)
def test_a_sense_can_be_consulted_while_it_lasts(duel, command, sensed):
    game = duel("cleric", 1, species="dwarf", spells=["detect-evil-and-good"], foe={"monster": "zombie"})
    fields = dict(command)
    game.wren.send(fields.pop("type"), **fields)

    game.wren.send("use", power=fields.popitem()[1], option="again")

    assert game.wren.last["text"].count("one creature") == sensed
