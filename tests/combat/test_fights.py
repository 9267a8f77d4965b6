from tests.cast import Table, pack

RATS = {
    "key": "rats",
    "room": "snug",
    "opening": "Something moves under the table.",
    "participants": [{"monster": "giant-rat", "side": "vermin", "initiative": 0, "at": [2, 2]}],
    "relations": [["party", "vermin", "hostile"]],
}


def test_a_plain_fight_from_opening_to_reward(taproom):
    rat = taproom.fight(["wren", "ilsa"])
    assert taproom.ilsa.refused("attack", target=rat) == "not_your_turn"
    taproom.load(10, 1, 15, 8)

    taproom.wren.send("attack", target=rat)
    assert taproom.wren.refused("attack", target=rat) == "no_action"
    taproom.wren.send("end_turn")
    taproom.ilsa.send("attack", target=rat)

    encounter = taproom.wren.view("encounter")
    assert (encounter["status"], encounter["outcome"], encounter["active"]) == ("ended", "victory", None)
    assert [player.sheet["xp"] for player in taproom.players] == [12, 12, 0]
    assert "You attack the Giant Rat (Longsword): 10 + 3 Strength + 2 proficiency = 15, a hit." in taproom.wren.texts
    assert "Wren attacks the Giant Rat (Longsword): 10 + 3 Strength + 2 proficiency = 15, a hit." in taproom.ilsa.texts
    taproom.wren.send("move", to=[10, 6])


def test_the_houses_turns_run_together_and_stop_at_the_next_player(taproom):
    taproom.fight(count=2, at=[5, 5])
    taproom.load(19, 2, 2, 2)

    result = taproom.wren.send("end_turn")

    assert [entry["data"]["outcome"] for entry in result.entries if "outcome" in entry["data"]] == ["hit", "miss"]
    assert (taproom.wren.sheet["hp"], taproom.wren.last["text"]) == (7, "Round 2: your turn.")


def test_a_monster_that_sees_no_foe_comes_round_the_corner_and_strikes(db):
    table = Table(pack(taproom={"walls": [[3, y] for y in range(3)]}))
    table.fight(at=[4, 0])
    table.load(19, 1)

    table.wren.send("end_turn")

    assert table.wren.sheet["hp"] == 8


def test_creatures_of_a_kind_get_readable_labels(taproom):
    taproom.fight(count=3)

    labels = [each["label"] for each in taproom.wren.view("encounter")["combatants"]]
    assert labels == ["Wren", "Scarred Giant Rat", "Lean Giant Rat", "Grey Giant Rat"]


def test_movement_is_limited_and_a_dash_doubles_it(taproom):
    taproom.fight(at=[11, 7])

    assert taproom.wren.refused("move", to=[8, 0]) == "out_of_reach"
    taproom.wren.send("move", to=[4, 0])
    taproom.wren.send("dash")

    assert taproom.wren.view("encounter")["left"] == {
        "action": False,
        "attacks": 0,
        "bonus": True,
        "routine": None,
        "feet": 45,
    }


def test_approach_walks_into_reach_and_strikes(taproom):
    rat = taproom.fight(at=[6, 5])
    taproom.load(15, 8)

    assert taproom.wren.refused("attack", target=rat) == "out_of_reach"
    taproom.wren.send("attack", target=rat, approach=True)

    assert taproom.wren.view("encounter")["outcome"] == "victory"


def test_leaving_a_foes_reach_provokes_once_and_disengaging_does_not(taproom):
    taproom.fight()
    taproom.load(19, 1, 2)

    taproom.wren.send("move", to=[1, 0])
    taproom.wren.send("move", to=[0, 1])
    taproom.wren.send("move", to=[0, 0])
    assert (taproom.wren.sheet["hp"], taproom.wren.at) == (8, [0, 0])

    taproom.wren.send("end_turn")
    taproom.wren.send("disengage")
    assert [entry["type"] for entry in taproom.wren.send("move", to=[5, 0]).entries] == ["move"]


def test_a_walker_who_is_struck_down_gets_no_further(taproom):
    taproom.dm.send("damage", target="wren", parts=[{"amount": 11, "type": "fire"}])
    taproom.fight(["wren", "ilsa"])
    taproom.load(19, 1)

    taproom.wren.send("move", to=[1, 0])

    assert (taproom.wren.at, taproom.wren.sheet["life"]) == ([1, 1], "dying")
    assert taproom.ilsa.view("encounter")["active"] == taproom.ilsa.id


def test_when_the_whole_party_falls_nothing_is_asked_or_paid(db):
    table = Table(dice="click")
    table.fight()

    table.dm.send("damage", target="wren", parts=[{"amount": 12, "type": "fire"}])

    assert (table.wren.view("encounter")["outcome"], table.wren.sheet["xp"]) == ("defeat", 0)
    assert table.wren.view("decisions")["decisions"] == []


def test_the_fight_ends_as_an_escape_when_the_last_hero_is_out(taproom):
    taproom.fight(["wren", "ilsa"], at=[11, 7])
    assert taproom.wren.refused("go", exit="north") == "out_of_reach"

    for hero, status in [(taproom.wren, "active"), (taproom.ilsa, "ended")]:
        hero.send("move", to=[3, 0])
        hero.send("go", exit="north")
        assert taproom.dm.view("encounter")["status"] == status

    assert taproom.wren.view("encounter")["outcome"] == "escape"
    assert taproom.wren.last["text"] == "The party gets away after 1 round."


def test_ten_rounds_without_a_wound_are_a_truce(taproom):
    rat = taproom.fight()
    taproom.dm.send("set_condition", target=rat, condition="paralyzed", on=True)

    for _ in range(10):
        assert taproom.wren.view("encounter")["status"] == "active"
        taproom.wren.send("end_turn")

    fight = taproom.wren.view("encounter")
    assert (fight["outcome"], fight["round"]) == ("truce", 10)
    assert fight["summary"] == "The fighting peters out after 10 rounds."


def test_a_fight_that_the_heroes_only_watch_is_neither_won_nor_lost(taproom):
    sides = [{"character": "reeve", "side": "town"}, {"monster": "giant-rat", "side": "vermin"}]
    participants = [each | {"controller": "dm", "initiative": 5} for each in sides]
    taproom.dm.send("start_encounter", participants=participants, relations=[["town", "vermin", "hostile"]])

    taproom.dm.send("damage", target="reeve", parts=[{"amount": 999, "type": "force"}])

    (ending,) = [each for each in taproom.wren.feed if each["type"] == "outcome"]
    assert ending["text"].startswith("The fight ends after 1 round. Slain: ")
    assert ending["data"]["outcome"] is None


def test_a_neutral_is_neither_attacked_nor_in_the_way_of_the_end(taproom):
    participants = [
        {"character": "wren", "side": "party", "initiative": 20},
        {"character": "reeve", "side": "town", "initiative": 15},
        {"monster": "giant-rat", "side": "foes", "initiative": 5, "at": [5, 3]},
    ]
    taproom.dm.send("start_encounter", participants=participants, relations=[["party", "foes", "hostile"]])
    taproom.load(2, 15, 8)

    taproom.wren.send("end_turn")
    taproom.wren.send("attack", target=taproom.wren.sees["Giant Rat"]["id"])

    assert (taproom.row("reeve").hp, taproom.wren.view("encounter")["outcome"]) == (9, "victory")


def test_attacking_outside_a_fight_starts_one_with_the_attacker_first(taproom):
    taproom.load(2, 20, 20, 20)

    taproom.wren.send("attack", target=taproom.reeve, approach=True)

    encounter = taproom.wren.view("encounter")
    assert [each["stance"] for each in encounter["combatants"]] == ["ally", "hostile", "ally", "ally"]
    assert (encounter["active"], encounter["left"]["action"]) == (taproom.wren.id, False)
    assert taproom.wren.view("people")["people"][0]["attitude"] == "hostile"
    assert "Aldous" not in str([encounter, taproom.wren.feed])


def test_heroes_do_not_start_fights_with_each_other(taproom):
    assert taproom.wren.refused("attack", target=taproom.ilsa.id) == "needs_consent"


def test_a_prepared_encounter_starts_on_entry_takes_in_latecomers_and_pays_once(db):
    table = Table(pack(encounters=[RATS]))
    table.load(10, 10, 15, 8)

    table.wren.send("go", exit="north")
    table.ilsa.send("go", exit="north")
    table.wren.send("attack", target=table.wren.sees["Giant Rat"]["id"])
    table.brom.send("go", exit="north")

    assert table.brom.view("encounter")["status"] == "none"
    assert [player.sheet["xp"] for player in table.players] == [12, 12, 0]


def test_a_manifest_is_reconciled_with_who_is_there(taproom):
    taproom.brom.send("go", exit="north")
    before = taproom.rows()

    def refusal(*participants, relations=()):
        everyone = [{"character": "wren", "side": "party"}, *participants]
        return taproom.dm.refused("start_encounter", participants=everyone, relations=relations)

    assert refusal({"character": "brom", "side": "party"}) == "not_here"
    assert refusal({"character": "nobody", "side": "party"}) == "not_found"
    assert refusal({"character": "wren", "side": "foes"}) == "invalid"
    assert refusal({"monster": "giant-rta", "side": "foes"}) == "unknown_slug"
    assert refusal(relations=[["party", "ghosts", "hostile"]]) == "invalid"
    assert taproom.rows() == before


def test_an_unseen_monster_leaves_no_trace_until_it_strikes(db):
    table = Table(pack(taproom={"walls": [[8, y] for y in range(8)]}))

    rat = table.fight(at=[10, 3], initiative=None)
    table.wren.send("end_turn")

    outward = str([table.wren.feed, table.wren.view("encounter"), table.wren.view("room"), table.wren.actions])
    assert "Rat" not in outward
    assert rat not in outward
    assert table.wren.refused("attack", target=rat) == "not_found"
