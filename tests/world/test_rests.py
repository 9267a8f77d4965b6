import pytest

from tests.cast import Table, pack

SCORES = {"str": 10, "dex": 12, "con": 14, "int": 16, "wis": 16, "cha": 16}


def hero(class_, level=3, **more):
    return {"build": {"class": class_, "level": level, "abilities": SCORES, **more}, "equipped": []}


def alone(**wren):
    """Wren, with the other players' heroes next door."""
    away = {"room": "snug", "at": None}
    return pack(wren=wren, ilsa=away, brom=away)


def time(table):
    return table.dm.view("room")["time"]


def left(player):
    return {each["id"]: each["left"] for each in player.sheet["resources"]}


@pytest.fixture
def wizard(db):
    return Table(alone(**hero("wizard", spells=["magic-missile", "mage-armor"])))


def test_a_rest_is_put_to_the_other_players_and_takes_one_hour_for_all(taproom):
    taproom.wren.send("rest", kind="short")

    assert (taproom.ilsa.decision["default"], time(taproom)) == ("yes", "Day 1, 08:00")
    taproom.ilsa.answer()
    taproom.brom.answer(choice="yes")

    assert time(taproom) == "Day 1, 09:00"
    assert all("You finish a short rest. It is Day 1, 09:00." in each.texts for each in taproom.players)


def test_one_player_can_say_no(taproom):
    taproom.wren.send("rest", kind="long")
    taproom.ilsa.answer(choice="no")
    taproom.brom.answer()

    assert time(taproom) == "Day 1, 08:00"
    assert "not everyone is willing" in taproom.wren.last["text"]


def test_nobody_rests_while_a_fight_is_on_anywhere(wizard):
    wizard.fight(["ilsa"], at=None)

    assert wizard.wren.refused("rest", kind="short") == "fight_in_progress"


def test_a_fight_that_begins_while_the_others_think_calls_the_rest_off(db):
    table = Table(pack(brom={"room": "snug", "at": None}))
    table.wren.send("rest", kind="short")
    table.fight(["brom"], at=None)

    table.ilsa.answer()

    assert time(table) == "Day 1, 08:00"


def test_a_long_rest_restores_everything_and_lifts_one_level_of_exhaustion(wizard):
    wren, fresh = wizard.wren, left(wizard.wren)
    wren.send("cast", spell="mage-armor")
    wizard.hurt("wren", 9)
    wizard.dm.send("heal", target="wren", amount=4, temporary=True)
    wizard.dm.send("set_resource", target="wren", resource="hit-die-6", left=0)
    for _ in range(2):
        wizard.dm.send("set_condition", target="wren", condition="exhaustion")
    assert wren.sheet["slots"]["1"] == {"max": 4, "left": 3}

    wren.send("rest", kind="long")

    sheet = wren.sheet
    assert (sheet["hp"], sheet["temp_hp"], sheet["exhaustion"]) == (sheet["hp_max"], 0, 1)
    assert sheet["conditions"] == ["exhaustion"]
    assert "Mage Armor" not in [each["name"] for each in sheet["effects"]]
    assert (left(wren), time(wizard)) == (fresh, "Day 1, 16:00")


def test_a_short_rest_restores_only_what_it_should(db):
    table = Table(alone(**hero("fighter")))
    for resource in ("second-wind", "action-surge", "hit-die-10"):
        table.dm.send("set_resource", target="wren", resource=resource, left=0)
    table.hurt("wren", 5)

    table.wren.send("rest", kind="short")

    assert left(table.wren).items() >= {"second-wind": 1, "action-surge": 1, "hit-die-10": 0}.items()
    assert table.wren.sheet["hp"] == table.wren.sheet["hp_max"] - 5


def test_a_second_long_rest_in_a_day_must_be_waited_for(wizard):
    wizard.wren.send("rest", kind="long")

    assert wizard.wren.refused("rest", kind="long") == "too_soon"
    assert wizard.wren.actions["rest"]["fields"][0]["choices"][1]["label"] == "Wait 16 hours, then long rest"
    wizard.wren.send("rest", kind="long", wait=True)
    assert time(wizard) == "Day 2, 16:00"


def test_hit_dice_are_spent_as_needed_and_only_after_a_short_rest(wizard):
    wren = wizard.wren
    wizard.hurt("wren", 9)
    assert wren.refused("spend_hit_dice") == "not_now"
    wren.send("rest", kind="short")
    wizard.load(3, 2, 6)

    wren.send("spend_hit_dice")

    assert wren.sheet["hp"] == wren.sheet["hp_max"]
    assert wren.sheet["hit_dice"] == [{"sides": 6, "max": 3, "left": 1}]
    assert wren.refused("spend_hit_dice") == "no_change"


def test_a_fight_ends_the_time_for_hit_dice(wizard):
    wizard.wren.send("rest", kind="short")
    rat = wizard.fight()
    wizard.hurt("wren", 3)
    wizard.hurt(rat, 50)

    assert wizard.wren.refused("spend_hit_dice") == "not_now"


def test_real_hit_dice_are_asked_for_one_by_one(db):
    table = Table(alone(**hero("fighter")), dice="physical")
    table.hurt("wren", 20)
    table.wren.send("rest", kind="short")

    table.wren.send("spend_hit_dice", count=2)
    assert table.wren.refused("spend_hit_dice") == "waiting"
    assert table.wren.decision["dice"] == [10]
    table.wren.answer(faces=[1])
    table.wren.answer(faces=[4])

    assert table.wren.sheet["hp"] == table.wren.sheet["hp_max"] - 20 + 3 + 6


def test_a_lone_hero_who_is_down_can_let_time_pass_and_comes_round(db):
    table = Table(alone())
    table.hurt("wren", 12)
    table.load(10, 10, 10, 3)

    for _ in range(3):
        table.wren.send("wait")
    assert table.wren.sheet["life"] == "stable"
    table.wren.send("wait")

    assert (table.wren.sheet["life"], table.wren.sheet["hp"], time(table)) == ("up", 1, "Day 1, 11:00")
    assert table.wren.refused("wait") == "no_change"


def test_first_aid_stabilises_on_a_ten_and_each_try_takes_a_round(taproom):
    taproom.hurt("brom", 12)
    assert taproom.wren.refused("rest", kind="short") == "someone_dying"
    assert taproom.wren.refused("first_aid", target=taproom.ilsa.id) == "bad_target"
    taproom.load(2, 5, 10)

    taproom.wren.send("first_aid", target=taproom.brom.id)
    assert (taproom.brom.sheet["life"], taproom.brom.sheet["death_saves"]["failures"]) == ("dying", 1)
    taproom.wren.send("first_aid", target=taproom.brom.id)

    assert taproom.brom.sheet["life"] == "stable"


def test_first_aid_takes_the_action_and_waits_for_no_press(db):
    table = Table(dice="click")
    table.fight(["wren", "ilsa"])
    table.hurt("ilsa", 12)
    table.load(15)

    table.wren.send("first_aid", target=table.ilsa.id)

    assert table.ilsa.sheet["life"] == "stable"
    assert table.wren.view("encounter")["left"]["action"] is False


def test_a_long_rest_waits_for_the_stable_to_come_round(taproom):
    taproom.hurt("ilsa", 12)
    taproom.load(15, 2)
    taproom.wren.send("first_aid", target=taproom.ilsa.id)

    taproom.dm.send("rest", actor="wren", kind="long")

    assert (taproom.ilsa.sheet["hp"], time(taproom)) == (12, "Day 1, 18:00")


def prepared(player):
    (choice,) = player.view("preparable")["classes"]
    return [[each["slug"] for each in choice["spells"] if each["prepared"] == wanted] for wanted in (True, False)]


def test_a_cleric_changes_any_spells_after_a_long_rest(db):
    wren = Table(alone(**hero("cleric", 1))).wren
    assert wren.refused("prepare", spells=["bane"]) == "not_now"
    wren.send("rest", kind="long")
    old, others = prepared(wren)

    assert wren.refused("prepare", spells=others[: len(old) + 1]) == "illegal_choice"
    assert wren.refused("prepare", spells=["fireball"]) == "unknown_slug"
    wren.send("prepare", spells=others[: len(old)])

    assert {each["slug"] for each in wren.sheet["spells"] if each["level"]} >= set(others[: len(old)])
    assert set(prepared(wren)[0]) == set(others[: len(old)])
    assert wren.refused("cast", spell=old[0]) == "not_prepared"


def test_a_paladin_changes_one_spell_and_a_sorcerer_none(db):
    paladin = Table(alone(**hero("paladin"))).wren
    paladin.send("rest", kind="long")
    old, others = prepared(paladin)

    assert paladin.refused("prepare", spells=old[2:] + others[:2]) == "illegal_choice"
    paladin.send("prepare", spells=old[1:] + others[:1])
    assert paladin.refused("prepare", spells=old) == "not_now"

    sorcerer = Table(alone(**hero("sorcerer"))).wren
    sorcerer.send("rest", kind="long")
    assert "prepare" not in sorcerer.actions


def test_a_wizard_prepares_from_the_book_which_stays_as_it_was(wizard):
    wizard.wren.send("rest", kind="long")
    old, others = prepared(wizard.wren)

    wizard.wren.send("prepare", spells=old[1:] + others[:1])

    now, rest = prepared(wizard.wren)
    assert (set(now), set(now + rest)) == (set(old[1:] + others[:1]), set(old + others))


def test_memorize_spell_changes_one_after_a_short_rest(db):
    wren = Table(alone(**hero("wizard", 5))).wren
    wren.send("rest", kind="short")
    old, others = prepared(wren)

    assert wren.refused("prepare", spells=old[2:] + others[:2]) == "illegal_choice"
    wren.send("prepare", spells=old[1:] + others[:1])
    assert "prepare" not in wren.actions
