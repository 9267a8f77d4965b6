from tests.cast import Table, fighter, pack


def hurt(table, target, amount):
    table.dm.send("damage", target=target, parts=[{"amount": amount, "type": "fire"}])


def test_damage_changes_only_hit_points(taproom):
    before = taproom.wren.sheet

    hurt(taproom, "wren", 3)

    assert taproom.wren.sheet == {**before, "hp": 9}
    assert before["ac"] == 18


def test_onlookers_see_the_damage_but_not_the_hit_points(taproom):
    hurt(taproom, "reeve", 2)

    assert taproom.wren.last["text"] == "A stooped man takes 2 fire damage."
    assert ("hp" in taproom.wren.last["data"], taproom.dm.last["data"]["hp"]) == (False, 7)


def test_the_dying_can_do_nothing_and_perceive_nothing_until_healed(taproom):
    hurt(taproom, "wren", 12)
    taproom.ilsa.say("Stay with me.")

    assert taproom.wren.last["text"] == "You take 12 fire damage and are dying."
    assert taproom.wren.refused("say", text="Ow.") == taproom.wren.refused("move", to=[0, 0]) == "incapacitated"

    taproom.dm.send("heal", target="wren", amount=99)

    assert [taproom.wren.sheet[name] for name in ("hp", "life", "conditions")] == [12, "up", []]


def test_the_higher_lot_of_temporary_hit_points_is_kept_and_spent_first(taproom):
    for amount in (5, 3):
        taproom.dm.send("heal", target="wren", amount=amount, temporary=True)
    hurt(taproom, "wren", 6)

    assert (taproom.wren.sheet["hp"], taproom.wren.sheet["temp_hp"]) == (11, 0)


def test_the_dying_save_as_time_passes(taproom):
    hurt(taproom, "wren", 12)
    taproom.load(10, 3, 15, 12)

    taproom.dm.send("pass_time", minutes=1)

    assert (taproom.wren.sheet["life"], taproom.wren.view("room")["time"]) == ("stable", "Day 1, 08:01")


def test_a_condition_takes_effect_and_comes_off(taproom):
    taproom.dm.send("set_condition", target="wren", condition="restrained", on=True)
    assert taproom.wren.refused("move", to=[0, 0]) == "cannot_move"

    taproom.dm.send("set_condition", target="wren", condition="restrained", on=False)

    assert taproom.wren.sheet["conditions"] == []


def test_the_dms_narration_stays_in_its_room(taproom):
    taproom.wren.send("go", exit="north")

    taproom.dm.send("narrate", text="The candle gutters.", room="snug")

    assert taproom.wren.feed[-1]["data"] == {"source": "dm"}
    assert "The candle gutters." not in taproom.ilsa.texts


def test_a_hero_waiting_offstage_comes_on_when_the_dm_names_them(db):
    table = Table(pack(extra=[fighter(key, None, reserve=True) for key in ("tam", "ulf")]))
    assert table.dm.view("room", "tam")["name"] == "Taproom"

    table.dm.say("Sorry I'm late.", actor="tam")
    table.fight(["ulf"])

    assert {"Tam", "Ulf"} <= set(table.wren.sees)


def test_nothing_slow_is_begun_beside_a_dying_friend(taproom):
    hurt(taproom, "wren", 12)

    assert taproom.ilsa.refused("search") == "someone_dying"


def test_a_new_hero_takes_the_place_of_a_dead_one(db):
    table = Table(pack(extra=[fighter("tam", None, reserve=True)]))
    hurt(table, "wren", 99)

    table.wren.send("take_hero", character="tam")

    assert table.wren.sheet["name"] == "Tam"


def test_damage_says_when_less_or_more_of_it_told(db):
    table = Table(pack(reeve={"overrides": {"vulnerabilities": ["fire"]}}))

    hurt(table, "reeve", 2)

    assert table.wren.last["text"] == "A stooped man takes 4 fire damage (up from 2)."


def test_new_temporary_hit_points_are_told_whole_or_as_none(taproom):
    for amount in (3, 5, 4):
        taproom.dm.send("heal", target="wren", amount=amount, temporary=True)

    assert taproom.wren.texts[-3:] == [f"You gain {each} temporary HP." for each in (3, 5, "no")]
