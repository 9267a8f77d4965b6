import pytest

from rules import party


@pytest.mark.parametrize(("morale", "cohesion", "limit"), [(50, 50, 6), (30, 50, 4), (30, 30, 2), (70, 70, 10)])
def test_spirits_set_how_much_a_companion_puts_up_with(morale, cohesion, limit):
    assert [party.leaves(each, morale, cohesion) for each in (limit - 1, limit)] == [False, True]


def test_a_companion_with_no_grievance_leaves_only_a_party_that_is_broken_and_strained():
    assert [party.leaves(0, *each) for each in [(19, 39), (20, 39), (19, 40)]] == [True, False, False]


def test_the_look_of_the_party_bears_on_recruiting():
    assert [[each.value for each in party.appeal(*both)] for both in [(50, 50), (70, 39)]] == [[], [2, -2]]


def test_sleep_lifts_only_so_far_and_never_lowers():
    assert [party.moved(each, 5, party.RESTED) for each in (50, 58, 80)] == [5, 2, 0]
