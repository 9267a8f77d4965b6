import pytest

from rules import grappling

BARE = {"equipped": []}


def test_a_grapple_waits_for_the_players_save_and_is_escaped_against_the_same_dc(brawl):
    table = brawl(dice="click")
    table.wren.send("end_turn")
    table.thug_does("grapple", target="wren")
    table.load(1)
    assert table.rolls(table.wren.answer())[0]["dc"] == 10
    table.pass_to(table.ilsa.id)
    table.pass_to(table.wren.id)
    assert table.wren.refused("move", to=[0, 0]) == "cannot_move"

    table.load(10)
    assert table.rolls(table.wren.send("escape"))[0]["dc"] == 10

    assert (table.conditions("wren"), table.wren.refused("attack", target=table.thug)) == ([], "no_action")


def test_the_held_are_dragged_at_double_cost_and_can_be_let_go_out_of_turn(brawl):
    table = brawl(wren=BARE)
    table.load(1)
    table.wren.send("grapple", target=table.thug)
    assert table.wren.refused("move", to=[5, 0]) == "out_of_reach"

    table.wren.send("move", to=[4, 0])

    assert (table.cell_of("thug")[0], table.conditions("thug"), table.wren.view("encounter")["left"]["feet"]) == (
        3,
        ["grappled"],
        0,
    )
    table.wren.send("end_turn")
    table.wren.send("release", target=table.thug)
    assert table.conditions("thug") == []


def test_the_held_have_disadvantage_against_all_but_their_holder_who_lets_go_when_stunned(brawl):
    table = brawl(wren=BARE)
    table.load(1)
    table.wren.send("grapple", target=table.thug)
    for target, dice in (("ilsa", 2), ("wren", 1)):
        table.pass_to(table.thug)
        table.load(2, 2)
        assert len(table.rolls(table.thug_does("attack", target=target))[0]["faces"]) == dice

    table.afflict("wren", "stunned")

    assert table.conditions("thug") == []


def test_a_shove_breaks_a_hold_or_knocks_down(brawl):
    table = brawl(wren=BARE, thug={"at": [2, 2]})
    table.load(1)
    table.wren.send("grapple", target=table.thug)
    table.pass_to(table.ilsa.id)
    table.load(1)
    table.ilsa.send("shove", target=table.thug, how="push")
    assert (table.cell_of("thug"), table.conditions("thug")) == ([2, 3], [])

    table.ilsa.send("end_turn")
    table.load(1)
    table.wren.send("shove", target=table.thug, approach=True)
    assert table.conditions("thug") == ["prone"]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({}, "no_free_hand"),
        ({"wren": BARE, "thug": {"monster": "hill-giant"}}, "too_large"),
        ({"wren": BARE, "thug": {"at": [1, 3]}}, "out_of_reach"),
    ],
)
def test_a_grapple_that_cannot_be_tried_spends_nothing(brawl, changes, code):
    table = brawl(**changes)
    before = table.rows()

    assert table.wren.refused("grapple", target=table.thug) == code
    assert table.rows() == before


def test_a_spear_in_both_hands_rolls_its_d8_and_its_d6_while_one_hand_holds_a_foe(brawl):
    table = brawl(dice="physical", wren={"equipped": ["spear"]})
    wren = table.wren

    def damage_die():
        wren.send("attack", target=table.thug)
        wren.answer(faces=[15])
        dice = wren.decision["dice"]
        wren.answer(faces=[1])
        table.pass_to(wren.id)
        return dice

    assert damage_die() == [8]
    table.load(1)
    wren.send("grapple", target=table.thug)
    table.pass_to(wren.id)
    assert damage_die() == [6]


def test_a_monsters_hold_is_escaped_by_the_same_command(brawl):
    table = brawl(thug={"monster": "giant-frog"})
    table.wren.send("end_turn")
    table.load(19, 1)
    table.thug_does("attack", target="wren")
    table.pass_to(table.wren.id)
    assert table.conditions("wren") == ["grappled"]

    table.load(19)
    table.wren.send("escape")

    assert table.conditions("wren") == []


def test_a_grappler_grabs_with_a_punch_drags_freely_and_has_advantage(brawl):
    table = brawl(wren=brawl.hero("fighter", 4, choices={"fighter.feat-4": ["grappler"]}))
    table.load(15, 1)
    table.wren.send("attack", target=table.thug)
    table.wren.send("grapple", target=table.thug)
    table.wren.send("move", to=[7, 0])
    table.pass_to(table.wren.id)
    table.load(2, 15)

    assert table.rolls(table.wren.send("attack", target=table.thug))[0]["outcome"] == "hit"


@pytest.mark.parametrize(
    ("own", "held", "slow"),
    [("medium", "small", True), ("small", "tiny", False), ("huge", "medium", False), ("medium", "large", True)],
)
def test_only_the_tiny_and_the_much_smaller_are_no_burden(own, held, slow):
    assert grappling.drags(own, held) is slow
