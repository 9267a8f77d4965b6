import pytest

from characters.drafts import keeping
from characters.drafts.plans import DraftChanges
from combat.models import Combatant
from packs import reading
from rules import outfitting
from tests.export.journeys import as_pack, exported
from tests.going_on.tables import PELL, Group, hero, village

pytestmark = pytest.mark.django_db

OGRE = {
    "key": "ogre",
    "room": "loft",
    "participants": [{"monster": "ogre", "side": "foes", "initiative": -5}],
    "relations": [["party", "foes", "hostile"]],
}


def slugs(player):
    return {each["slug"] for each in player.sheet["items"]}


def companions(player):
    return {each["name"]: each for each in player.view("party")["companions"]}


def test_a_lone_hero_takes_a_companion_with_one_press_who_keeps_pace_and_can_be_dismissed():
    group = Group(village(characters=[hero("wren"), PELL | {"seen_as": "a drover"}]))
    ana, offer = group.ana, group.ana.view("offers")["volunteer"]
    assert (offer["label"], offer["pitch"], offer["dismissed"]) == ("a drover", "I know the road.", False)

    ana.send("take_companion", target=offer["character"], played_by="player")
    ana.send("go", exit="east")
    assert companions(ana)["Pell"]["here"]
    assert companions(ana)["Pell"]["you"]
    assert ana.view("offers")["volunteer"] is None
    group.rise(ana, 900)
    assert ana.view("sheet", offer["character"])["level"] == 3

    ana.send("dismiss", target=offer["character"])
    assert not companions(ana)
    assert ana.view("offers")["volunteer"]["dismissed"]
    assert "take_companion" in ana.actions


def test_nobody_volunteers_to_a_party_or_from_hiding():
    group = Group(village(characters=[hero("wren"), hero("ilsa"), PELL | {"hidden": 30}]))
    ana, pell = group.ana, group.row("pell").id
    assert ana.view("offers")["volunteer"] is None
    assert ana.refused("take_companion", target=pell) == ana.refused("take_companion", target="nobody") == "not_found"

    group.fate("unhide", actor=pell)
    assert ana.view("offers")["volunteer"]
    group.join("ivy", "ilsa")
    assert ana.view("offers")["volunteer"] is None
    assert ana.refused("take_companion", target=pell) == "not_offered"


def test_latecomers_have_the_partys_level_and_fair_gear_and_arrive_beside_it():
    rich = hero("wren", gp=200, items=["cloak-of-protection"])
    left_behind = hero("brom") | {"reserve": False}
    group = Group(village(characters=[rich, hero("ilsa"), left_behind, PELL]))
    group.rise(group.ana, 6500)
    group.ana.send("go", exit="east")

    for player in (group.join("ivy", "ilsa"), group.join("ben", "brom")):
        sheet = player.sheet
        assert (sheet["level"], sheet["xp"], sheet["hp"], sheet["purse_cp"]) == (5, 6500, sheet["hp_max"], 20_000)
        assert {"longsword-1", "potion-of-healing"} <= slugs(player)
        assert player.view("room")["name"] == "Barn"

    cal = group.join("cal")
    draft = keeping.start(cal.seat).id
    keeping.change(cal.seat, draft, DraftChanges(answers={"class": ["wizard"]}))
    keeping.choose_for_me(cal.seat, draft)
    cal.send("create_hero", draft=draft)
    assert (cal.sheet["level"], cal.view("room")["name"]) == (5, "Barn")
    assert "wand-of-the-war-mage-1" in slugs(cal)


def test_a_kit_is_never_richer_than_the_party():
    assert outfitting.kit(17, 40, 0) == outfitting.Kit(40, ("superior-potion-of-healing",) * 2)
    assert outfitting.kit(17, 10**6, 2).worn == ("cloak-of-protection",)
    assert outfitting.kit(1, 10**6, 9) == outfitting.Kit()


def test_a_hero_who_arrives_in_a_fight_is_clear_of_the_foe_and_on_guard():
    group = Group()
    group.ana.send("go", exit="east")
    x, y = group.ana.at
    foe = {"monster": "ogre", "side": "foes", "initiative": -5, "at": [x + 1, y]}
    party = {"character": "wren", "side": "party", "initiative": 30}
    group.fate("start_encounter", participants=[party, foe], relations=[["party", "foes", "hostile"]])

    ivy = group.join("ivy", "ilsa")

    assert max(abs(ivy.at[0] - x - 1), abs(ivy.at[1] - y)) >= 4
    assert Combatant.objects.get(character__key="ilsa").manoeuvres == ["dodge"]


def test_after_the_whole_party_dies_a_new_hero_starts_one_room_back_with_the_map():
    group = Group(village(encounters=[OGRE]))
    ana = group.ana
    group.rise(ana, 300)
    ana.send("go", exit="east")
    ana.send("go", exit="east")
    group.slay("wren")

    turn = ana.send("take_hero", character="ilsa").turn

    assert (ana.sheet["name"], ana.sheet["level"], ana.view("room")["name"]) == ("Ilsa", 2, "Barn")
    assert {each["name"]: each["travel"] for each in ana.view("map")["rooms"]}["Green"]
    group.fate("rewind", turn=turn)
    assert (ana.sheet["name"], group.row("ilsa").xp) == ("Wren", 0)


def test_a_dead_heros_companion_follows_the_next_or_becomes_the_next():
    guard = PELL | {
        "build": None,
        "monster": "guard",
        "equipped": [],
        "topics": [{"key": "a", "label": "A", "answer": "B"}],
    }
    group = Group(village(characters=[hero("wren"), hero("ilsa"), guard]))
    ana, pell = group.ana, group.row("pell").id
    ana.send("take_companion", target=pell)
    group.rise(ana, 900)
    assert ana.refused("take_hero", character=pell) == "not_found"

    group.slay("wren")
    ana.send("take_hero", character="ilsa")
    assert companions(ana)["Pell"]["hero"] == ana.sheet["id"]

    group.slay("ilsa")
    assert [each["name"] for each in ana.view("offers")["companions"]] == ["Pell"]
    ana.send("take_hero", character=pell)
    assert (ana.sheet["name"], ana.sheet["summary"][:7], companions(ana)) == ("Pell", "Level 3", {})
    ana.send("go", exit="east")
    reading.read(as_pack(exported(group)), "pack")


def test_a_players_second_hero_follows_the_first_and_takes_over_when_they_die():
    group = Group()
    ana = group.ana
    ana.send("take_hero", character="ilsa")
    ana.send("go", exit="east")
    assert "Ilsa" in ana.sees

    group.slay("wren")
    assert ana.sheet["name"] == "Ilsa"


def test_a_companion_can_be_taken_in_the_middle_of_a_fight_and_a_hero_while_it_waits_for_dice():
    group = Group(dice="click")
    ana, pell = group.ana, group.row("pell").id
    ana.send("take_companion", target=pell)
    ivy = group.join("ivy", "ilsa")
    party = [{"character": key, "side": "party", "initiative": 20 - n} for n, key in enumerate(("ilsa", "pell"))]
    foe = {"monster": "ogre", "side": "foes", "initiative": -5}
    hostile = [["party", "foes", "hostile"]]
    group.fate("start_encounter", participants=[*party, {"character": "wren", "side": "party"}, foe], relations=hostile)
    assert ana.view("decisions")["decisions"]

    ben = group.join("ben", "brom")
    group.fate("load_dice", faces=[1, 1])
    ana.answer()
    assert {each["label"]: each["initiative"] for each in ben.view("encounter")["combatants"]}["Brom"] == 2
    group.slay("wren")
    ana.send("take_hero", character=pell)
    ivy.send("end_turn")

    assert ana.view("encounter")["active"] == pell
    assert "end_turn" in ana.actions
