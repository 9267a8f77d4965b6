import pytest


def test_a_miss_on_an_unseen_foe_reads_like_an_empty_cell_and_a_hit_lands(brawl):
    table = brawl()
    table.afflict("thug", "invisible")
    table.afflict("thug", "prone")
    seen = []
    for cell in ([1, 2], [0, 2]):
        table.load(3, 15)
        result = table.wren.send("attack_at", at=cell)
        seen.append([(e["type"], e["text"].replace("1, 2", "0, 2"), e["data"].keys()) for e in result.entries])
        table.dm.send("rewind", turn=result.turn)
    assert seen[0] == seen[1] != []

    table.load(15, 15, 4)
    table.wren.send("attack_at", at=[1, 2])

    assert table.row("thug").hp == 43


def test_a_foe_who_is_spared_is_knocked_out_and_comes_round_in_an_hour(brawl):
    table = brawl(thug={"overrides": {"hp_max": 3}})
    table.load(15, 8)

    table.wren.send("attack", target=table.thug, spare=True)

    assert (table.row("thug").life, table.wren.view("encounter")["outcome"]) == ("stable", "victory")
    table.dm.send("pass_time", minutes=59)
    assert (table.row("thug").hp, table.conditions("thug")) == (1, ["unconscious"])
    table.dm.send("pass_time", minutes=1)
    assert (table.row("thug").hp, table.row("thug").life, table.conditions("thug")) == (1, "up", [])


def test_first_aid_or_healing_wakes_the_knocked_out_and_another_wound_kills(brawl):
    table = brawl(thug={"overrides": {"hp_max": 3}})
    table.load(15, 8)
    table.wren.send("attack", target=table.thug, spare=True)

    def after(result):
        thug = table.row("thug")
        table.dm.send("rewind", turn=result.turn)
        return thug.hp, thug.life

    table.load(9)
    assert after(table.wren.send("first_aid", target=table.thug)) == (1, "stable")
    table.load(10)
    assert after(table.wren.send("first_aid", target=table.thug)) == (1, "up")
    assert after(table.dm.send("heal", target="thug", amount=1)) == (2, "up")
    assert after(table.dm.send("damage", target="thug", parts=[{"amount": 1, "type": "fire"}])) == (0, "dead")


@pytest.mark.parametrize(
    ("weapon", "at", "dice"),
    [("javelin", [1, 2], 1), ("javelin", [1, 6], 1), ("javelin", [9, 6], 2), ("longbow", [1, 2], 2)],
)
def test_a_shot_has_disadvantage_at_long_range_or_beside_a_foe(brawl, weapon, at, dice):
    table = brawl(wren={"equipped": [weapon]}, thug={"at": at})
    table.load(2, 2)

    assert len(table.rolls(table.wren.send("attack", target=table.thug))[0]["faces"]) == dice


def test_a_huge_body_is_within_reach_from_two_cells_away(brawl):
    table = brawl(thug={"monster": "hill-giant", "at": [1, 3]})
    table.load(2)

    assert table.rolls(table.wren.send("attack", target=table.thug))[0]["outcome"] == "miss"


def test_with_real_dice_a_hit_is_told_in_prose_once(brawl):
    table = brawl(dice="physical")
    before = len(table.wren.feed)
    table.wren.send("attack", target=table.thug)
    table.wren.answer(faces=[15])
    table.wren.answer(faces=[3])

    assert [each["type"] for each in table.wren.feed[before:]].count("narration") == 1


def test_opportunity_attacks_are_taken_always_or_never_without_asking(brawl):
    table = brawl()
    table.wren.send("set_switch", power="opportunity-attack", to="always")
    table.ilsa.send("set_switch", power="opportunity-attack", to="never")
    table.wren.send("end_turn")
    table.load(2)

    attacks = table.rolls(table.thug_does("move", to=[1, 6]))

    assert ([each["attacker"] for each in attacks], table.cell_of("thug")) == ([table.wren.id], [1, 6])


def test_searching_in_a_fight_asks_for_a_real_die(brawl):
    table = brawl(dice="physical")
    table.wren.send("look_for")

    assert table.rolls(table.wren.answer(faces=[7]))[0]["faces"] == [7]
