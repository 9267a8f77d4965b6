import pytest

from characters.models import Character
from tests.sides.camp import Camp

pytestmark = pytest.mark.django_db


def exists(character_id):
    return Character.objects.filter(id=character_id).exists()


def test_a_familiar_helps_but_cannot_attack_and_a_new_one_takes_its_place():
    camp = Camp.with_caster("wizard", 1, spells=["find-familiar"])
    camp.wren.send("cast", spell="find-familiar", option="cat")
    cat = camp.retinue["Cat"]["id"]
    camp.wren.send("cast", spell="find-familiar", option="owl")
    owl = camp.retinue["Owl"]["id"]
    assert (exists(cat), camp.wren.seat.characters) == (False, [camp.wren.id, owl])

    camp.load(15)
    (wolf,) = camp.start({"monster": "wolf", "at": [1, 2]})
    camp.wren.send("end_turn")
    assert camp.encounter.active == owl
    assert camp.wren.refused("attack", actor=owl, target=wolf, approach=True) == "incapacitated"
    camp.wren.send("move", actor=owl, to=[2, 2])
    camp.wren.send("help", actor=owl, target=wolf)
    camp.hurt(wolf)

    assert (camp.row("wren").xp, camp.find(owl).xp, list(camp.retinue)) == (50, 0, ["Owl"])
    camp.wren.send("go", exit="north")
    assert camp.find(owl).placement.room.key == "snug"


def test_a_dragon_spirit_grows_with_its_slot_acts_after_its_summoner_and_goes_with_concentration():
    camp = Camp.with_caster("wizard", 11, spells=["summon-dragon"])
    (ogre,) = camp.start({"monster": "ogre", "at": [5, 5]})

    cast = camp.wren.send("cast", spell="summon-dragon", slot=6, at=[4, 5])

    dragon = camp.retinue["Draconic Spirit"]["id"]
    sheet, place = camp.wren.view("sheet", dragon), camp.place(dragon)
    assert (sheet["ac"], sheet["hp"], sheet["hp_max"]) == (20, 60, 60)
    assert (place.side, place.source, place.summoner, place.controller) == ("party", "summon", camp.wren.id, "player")
    camp.wren.send("end_turn")
    camp.load(10, 1)
    blow = camp.wren.send("attack", actor=dragon, target=ogre)
    assert [each["data"]["total"] for each in blow.entries if each["type"] == "roll"] == [17, 11]

    camp.wren.send("end_concentration")
    assert (camp.encounter.active, camp.retinue, camp.wren.seat.characters) == (ogre, {}, [camp.wren.id])
    camp.hurt(ogre)
    assert (camp.encounter.outcome, exists(dragon)) == ("victory", False)
    camp.dm.send("rewind", turn=blow.turn)
    assert (camp.encounter.active, camp.wren.seat.characters) == (dragon, [camp.wren.id, dragon])
    camp.dm.send("rewind", turn=cast.turn)
    assert (exists(dragon), camp.wren.seat.characters) == (False, [camp.wren.id])


def test_a_steed_takes_its_riders_rolled_place_and_vanishes_at_0_hp():
    camp = Camp.with_caster("paladin", 5, dice="click")
    camp.wren.send("cast", spell="find-steed", option="fey")
    steed = camp.retinue["Fey Steed"]["id"]
    foe = {"monster": "wolf", "side": "foes", "controller": "dm", "initiative": 1}
    participants = [{"character": "wren", "side": "party"}, foe]
    camp.dm.send("start_encounter", participants=participants, relations=[["party", "foes", "hostile"]])
    camp.load(12)
    camp.wren.answer()

    assert [each["label"] for each in camp.wren.view("encounter")["combatants"]] == ["Wren", "Fey Steed", "Wolf"]
    camp.hurt(steed)
    assert (camp.retinue, "Fey Steed" in camp.wren.sees, camp.encounter.status) == ({}, False, "active")


def test_a_summoned_insect_is_gone_when_its_time_is_up_and_leaves_what_it_held():
    camp = Camp.with_caster("druid", 7, spells=["giant-insect"])
    camp.wren.send("cast", spell="giant-insect", at=[1, 2])
    insect = camp.retinue["Giant Insect"]["id"]
    camp.wren.send("give", target=insect, item=camp.wren.sheet["items"][0]["id"])

    camp.dm.send("pass_time", minutes=9)
    assert exists(insect)
    camp.dm.send("pass_time", minutes=1)

    assert (exists(insect), [each["name"] for each in camp.wren.view("room")["items"]]) == (False, ["Rope"])


def test_a_zombie_rises_from_a_corpse_and_obeys_for_a_day():
    camp = Camp.with_caster("wizard", 5, spells=["animate-dead"])
    camp.hurt("pell")

    camp.wren.send("cast", spell="animate-dead", targets=[camp.pell])

    zombie = camp.retinue["Zombie"]["id"]
    assert "Pell" not in camp.wren.sees
    camp.dm.send("pass_time", minutes=24 * 60)
    assert (camp.retinue, camp.wren.seat.characters, camp.wren.sees["Zombie"]["id"]) == ({}, [camp.wren.id], zombie)


def test_a_wild_companion_lasts_until_a_long_rest():
    camp = Camp.with_caster("druid", 2)
    camp.wren.send("use", power="wild-companion", option="raven")
    assert list(camp.retinue) == ["Raven"]

    camp.dm.send("rest", actor="wren", kind="long")

    assert camp.retinue == {}


def test_a_chain_warlock_has_the_familiar_strike_in_place_of_an_attack_or_as_a_bonus_action():
    invocations = {"warlock.eldritch-invocations": ["pact-of-the-chain", "investment-of-the-chain-master"]}
    camp = Camp.with_caster("warlock", 5, choices=invocations)
    camp.wren.send("use", power="investment-of-the-chain-master", option="quasit-flying")
    quasit = camp.retinue["Quasit"]["id"]
    camp.dm.send("edit_character", id=quasit, at=[5, 5])
    near, far = camp.start({"monster": "ogre", "at": [6, 5]}, {"monster": "wolf", "at": [10, 1]})
    assert camp.wren.refused("use", power="pact-of-the-chain", option="strike", targets=[far]) == "out_of_reach"
    camp.load(1, 1)

    for power in "pact-of-the-chain", "investment-of-the-chain-master":
        camp.wren.send("use", power=power, option="strike", targets=[near])

    own, theirs = camp.place("wren"), camp.place(quasit)
    assert (camp.happened("AttackRolled"), own.actions_left, own.bonus_used, theirs.reaction_used) == (2, 0, True, True)


def test_a_foes_summons_is_worth_no_xp():
    wizard = {"class": "wizard", "level": 5, "spells": ["animate-dead"]}
    camp = Camp({"key": "mott", "name": "Mott", "build": wizard, "at": [8, 5]})
    camp.dm.send("cast", actor="mott", spell="animate-dead", option="skeleton", at=[8, 6])
    skeleton = camp.wren.sees["Skeleton"]["id"]
    camp.load(1)
    camp.start({"character": "mott"}, {"monster": "bandit"})
    assert (camp.place(skeleton).side, camp.place(skeleton).controller, camp.retinue) == ("foes", "dm", {})
    camp.hurt(skeleton)

    camp.dm.send("change_side", target="mott", side="party")
    camp.dm.send("end_encounter", outcome="victory")

    assert camp.row("wren").xp == 25
