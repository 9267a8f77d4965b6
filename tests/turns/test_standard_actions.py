import pytest

FAR = {"at": [1, 6]}


def test_help_gives_advantage_to_one_attack_of_an_ally(brawl):
    table = brawl()
    table.wren.send("help", target=table.thug)
    table.pass_to(table.ilsa.id)
    table.load(2, 15, 1)

    assert table.rolls(table.ilsa.send("attack", target=table.thug))[0]["faces"] == [2, 15]
    assert table.row("thug").effects == []


def test_help_gives_a_friend_advantage_on_one_check_in_a_skill_of_the_helper(brawl):
    table = brawl(wren=brawl.hero("fighter", skills=["athletics", "history"]))
    table.wren.send("help", target=table.ilsa.id)

    dice = [len(table.rolls(table.ilsa.send("check", of=of))[0]["faces"]) for of in ("arcana", "history", "history")]

    assert dice == [1, 2, 1]


def test_a_readied_attack_asks_its_player_and_the_walk_goes_on(brawl):
    table = brawl(thug=FAR)
    table.wren.send("ready")
    assert table.wren.view("turn")["readied"]["label"] == "Attack with Longsword, when a foe comes within reach"
    assert table.ilsa.last["text"] == "Wren waits for an opening."
    table.wren.send("end_turn")

    table.thug_does("move", to=[0, 1])
    assert table.cell_of("thug")[1] == 2
    table.load(15, 4)
    table.wren.answer(choice="act")
    table.ilsa.answer(choice="decline")

    assert (table.row("thug").hp, table.cell_of("thug"), table.wren.view("turn")["readied"]) == (43, [0, 1], None)


def test_a_readied_spell_is_paid_for_at_once_and_comes_after_the_attack_that_sets_it_off(brawl):
    table = brawl(wren=brawl.hero("wizard", 3))
    table.wren.send("set_switch", power="readied-action", to="always")
    table.wren.send("ready", spell="magic-missile", when="attacks")
    assert table.wren.sheet["slots"]["1"]["left"] == 3
    table.wren.send("end_turn")
    table.load(19, 1, 1, 1, 1)

    hurt = [e["data"]["target"] for e in table.thug_does("attack", target="ilsa").entries if e["type"] == "damage"]

    assert hurt == [table.ilsa.id, *[table.thug] * 3]
    assert (table.wren.sheet["slots"]["1"]["left"], table.row("wren").effects) == (3, [])


def test_a_held_spell_is_lost_with_concentration_and_any_plan_with_the_next_turn(brawl):
    table = brawl(wren=brawl.hero("wizard", 3))
    table.wren.send("ready", spell="magic-missile", when="attacks")
    table.wren.send("end_concentration")
    assert table.wren.view("turn")["readied"] is None

    table.pass_to(table.wren.id)
    table.wren.send("ready", when="casts")
    table.pass_to(table.wren.id)
    assert table.wren.view("turn")["readied"] is None


def test_a_readied_move_follows_a_foes_spell(brawl):
    table = brawl(thug=FAR | {"monster": "priest"})
    assert table.wren.refused("ready", act="move", at=[11, 7]) == "out_of_reach"
    table.wren.send("ready", act="move", when="casts", at=[4, 1])
    table.wren.send("end_turn")
    table.thug_does("cast", spell="spirit-guardians")

    table.wren.answer(choice="act")

    assert table.wren.at == [4, 1]


def test_a_readied_shot_waits_for_a_foe_to_come_into_sight(brawl):
    walls = [[x, 4] for x in range(4)]
    table = brawl(thug={"at": [0, 6]}, wren={"equipped": ["longbow"]}, taproom={"walls": walls})
    table.wren.send("ready", when="sight")
    table.wren.send("end_turn")

    table.thug_does("move", to=[5, 4])

    assert table.wren.decision["prompt"] == "Thug comes into sight. Take your readied action?"


def test_a_bloodied_foe_is_talked_into_surrender(brawl):
    table = brawl()
    table.dm.send("damage", target="thug", parts=[{"amount": 30, "type": "fire"}])
    table.load(20)

    table.wren.send("influence", target=table.thug)

    assert table.wren.view("encounter")["outcome"] == "victory"


@pytest.mark.parametrize(("face", "outcome"), [(20, "truce"), (2, None)])
def test_a_truce_ends_the_fight_or_is_refused_for_good(brawl, face, outcome):
    table = brawl()
    table.load(face)

    table.wren.send("influence", target=table.thug, demand="truce")

    assert table.wren.view("encounter")["outcome"] == outcome
    if outcome is None:
        table.pass_to(table.ilsa.id)
        assert table.ilsa.refused("influence", target=table.thug, demand="truce") == "rebuffed"


def test_study_tells_the_actor_alone_and_asks_for_real_dice(brawl):
    table = brawl(dice="physical", thug={"monster": "skeleton"})
    table.wren.send("study", target=table.thug)
    before, decision = table.rows(), table.wren.decision["id"]
    for faces in ([], [21], [3, 3]):
        assert table.wren.refused("answer", decision=decision, faces=faces) == "bad_faces"
    assert table.rows() == before

    table.wren.send("answer", decision=decision, faces=[12])

    assert "a medium undead" in table.wren.last["text"]
    assert "vulnerable to bludgeoning" in table.wren.last["text"]
    assert table.ilsa.last["text"] == "Wren considers Thug."


def test_one_object_a_turn_is_free_and_a_second_takes_the_action(brawl):
    table = brawl(wren={"at": [4, 1]}, thug=FAR)
    assert "utilize" not in table.wren.actions
    table.wren.send("open", exit="north")
    assert table.wren.refused("close", exit="north") == "no_interaction"

    (door,) = table.wren.actions["utilize"]["fields"][0]["choices"]
    table.wren.send("utilize", object=door["value"])

    assert (table.wren.view("room")["exits"][0]["state"], table.wren.refused("dodge")) == ("closed", "no_action")


def test_a_turn_ends_by_itself_only_for_those_who_ask(brawl):
    table = brawl()
    table.load(2)
    table.wren.send("attack", target=table.thug)
    assert table.wren.view("turn")["spent"]
    table.wren.send("end_turn")

    table.ilsa.send("set_switch", power="end-turn", to="always")
    table.thug_does("end_turn")
    table.load(2)
    table.ilsa.send("attack", target=table.thug)

    assert table.active == table.wren.id
