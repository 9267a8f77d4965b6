def field(action, name):
    return next(each for each in action["fields"] if each["name"] == name)


def labels(action, name):
    return [choice["label"] for choice in field(action, name)["choices"]]


def test_a_player_is_offered_what_is_legal_with_the_choices_that_they_perceive(taproom):
    actions = taproom.wren.actions

    assert labels(actions["say"], "to") == ["Ilsa", "Brom", "a stooped man"]
    assert labels(actions["say"], "volume") == ["Whisper", "Talk", "Shout"]
    assert labels(actions["go"], "exit") == ["North"]
    assert field(actions["move"], "to")["kind"] == "cell"
    assert not {"close", "end_turn", "damage", "expire"} & set(actions)


def test_in_a_fight_only_whoever_has_the_turn_is_offered_deeds(taproom):
    taproom.fight(["wren", "ilsa"])

    assert {"attack", "move", "dodge", "end_turn"} <= set(taproom.wren.actions)
    free = {"ooc", "roll", "say", "ask", "recap", "converse", "spread_rumour", "name_leader"}
    assert set(taproom.ilsa.actions) == free


def test_the_dm_gets_forms_for_lists_of_things(taproom):
    actions = taproom.dm.actions

    assert [each["name"] for each in field(actions["damage"], "parts")["fields"]] == ["amount", "type"]
    assert labels(field(actions["start_encounter"], "relations"), "stance") == ["Ally", "Hostile", "Neutral"]
