from tests.story.tales import buttons, carried, lever, press, table

RATS = {
    "key": "rats",
    "room": "taproom",
    "on_entry": False,
    "participants": [{"monster": "rat", "side": "rats", "initiative": -5}],
    "relations": [["party", "rats", "hostile"]],
}


def test_conditions_follow_the_game(db):
    conditions = {
        "carries": {"carries": "rope"},
        "rich": {"has_gp": 3},
        "here": {"in_room": "taproom"},
        "away": {"in_room": {"room": "snug", "character": "reeve"}},
        "alive": {"alive": "reeve"},
        "dead": {"dead": "reeve"},
        "present": {"present": "reeve"},
        "night": {"hour": {"from": 22, "until": 6}},
        "tomorrow": {"day": 2},
        "flag": {"flag": "rung"},
        "used": {"used": "lever"},
        "not": {"not": {"flag": "rung"}},
        "two": {"any": {"of": [{"flag": "rung"}, {"dead": "reeve"}, {"carries": "longsword"}], "at_least": 2}},
        "friend": {"any_hero": {"carries": "longbow"}},
    }
    changes = [{"set_flag": "rung"}, {"take_item": "rope"}, {"give_gp": 3}]
    changes += [{"move": {"to": "snug", "character": "reeve"}}, {"kill": "reeve"}]
    game = table(features=[lever(*changes), *(lever(key=key, when=[each]) for key, each in conditions.items())])
    always = {"lever", "here", "friend"}
    assert buttons(game.wren).keys() == always | {"carries", "alive", "present", "not"}

    press(game.wren)
    game.dm.send("pass_time", minutes=17 * 60)

    assert buttons(game.wren).keys() == always | {"rich", "away", "dead", "night", "tomorrow", "flag", "used", "two"}


def test_what_comes_from_a_character_is_moved_and_never_made(db):
    gifts = [{"give_gp": {"gp": 4, "from": "reeve"}}, {"give_item": {"item": "dagger", "from": "reeve"}}]
    toll = lever({"take_gp": {"gp": 9, "to": "reeve"}}, {"take_item": {"item": "dagger", "to": "reeve"}}, key="toll")
    game = table({"reeve": {"gp": 5, "items": ["dagger"]}}, features=[lever(*gifts), toll])

    press(game.wren)
    press(game.wren)
    assert (game.wren.sheet["purse_cp"], game.row("reeve").purse_cp, carried(game.wren).count("Dagger")) == (500, 0, 1)

    press(game.wren, "toll")
    assert (game.wren.sheet["purse_cp"], game.row("reeve").purse_cp, carried(game.wren).count("Dagger")) == (0, 500, 0)
    assert "Dagger" in [each["name"] for each in game.dm.view("sheet", "reeve")["items"]]


def test_each_who_saves_gets_their_own_outcome_before_the_script_goes_on(db):
    sick = [{"damage": {"amount": 5, "type": "poison"}}, {"condition": {"condition": "poisoned", "minutes": 10}}]
    half = [{"damage": {"amount": 5, "type": "poison", "half": True}}]
    gas = {"save": {"ability": "con", "dc": 12, "who": "party", "failure": sick, "success": half}}
    game = table(dice="physical", features=[lever(gas, {"heal": {"amount": 1, "who": "party"}})])

    press(game.wren)
    for player, face in zip(game.players, [1, 20, 1], strict=True):
        assert player.sheet["hp"] == 12
        player.answer(faces=[face])

    assert [(each.sheet["hp"], each.sheet["conditions"]) for each in game.players[:2]] == [(8, ["poisoned"]), (11, [])]
    game.dm.send("pass_time", minutes=11)
    assert game.wren.sheet["conditions"] == []


def test_if_chooses_and_lines_reach_only_whom_they_name(db):
    first = [{"tell": "Click."}, {"set_flag": "wound"}, {"condition": "prone"}, {"remove": "reeve"}]
    second = [{"tell": {"text": "Bong.", "who": "room"}}, {"clear_flag": "wound"}, {"cure": "prone"}]
    game = table(features=[lever({"if": {"when": [{"flag": "wound"}], "then": second, "else": first}})])

    press(game.wren)
    assert (game.wren.sheet["conditions"], game.dm.view("journal")["flags"]) == (["prone"], ["wound"])
    assert game.wren.sees.keys() == {"Wren", "Ilsa", "Brom"}
    press(game.wren)

    assert (game.wren.sheet["conditions"], game.dm.view("journal")["flags"]) == ([], [])
    lines = [[each["text"] for each in player.feed if each["type"] == "story"] for player in (game.wren, game.ilsa)]
    assert lines == [["Click.", "Bong."], ["Bong."]]


def test_a_script_starts_an_encounter_once_and_winning_it_completes_a_stage(db):
    quest = {
        "key": "pests",
        "name": "Pests",
        "stages": [{"key": "kill", "text": "Kill it.", "until": [{"won": "rats"}]}],
    }
    game = table({"encounters": [RATS]}, features=[lever({"start_encounter": "rats"})], quests=[quest])

    press(game.wren)
    rat = next(each["id"] for each in game.dm.view("encounter")["combatants"] if each["side"] == "rats")
    game.dm.send("damage", target=rat, parts=[{"amount": 9, "type": "fire"}])
    press(game.wren)

    assert game.wren.view("encounter")["status"] == "ended"
    assert game.wren.view("journal")["quests"][0]["status"] == "done"


def test_a_script_that_multiplies_is_cut_short(db, monkeypatch):
    monkeypatch.setattr("world.script.MOST_AT_ONCE", 50)
    script = {"set_flag": "deep"}
    for _ in range(4):
        script = {"for_each": {"who": "room", "then": [script]}}
    game = table(features=[lever(script)])

    press(game.wren)

    assert game.dm.last["text"] == "A script was cut short after 50 consequences."
    assert game.wren.last["type"] == "feature"
