import pytest

from rules import difficulty


def test_the_budget_adds_up_each_heros_level():
    assert [difficulty.budget([3] * 5, each) for each in difficulty.BUDGETS] == [750, 1_125, 2_000]
    assert difficulty.budget([1, 20], "high") == 22_100


@pytest.mark.parametrize(
    ("xp", "band"),
    [(99, "trivial"), (100, "low"), (200, "low"), (201, "moderate"), (300, "moderate"), (400, "high"), (401, "deadly")],
)
def test_a_fight_is_as_hard_as_the_least_budget_that_pays_for_it(xp, band):
    assert difficulty.band(xp, [1, 1, 1, 1]) == band


def test_budgets_rise_with_level_and_difficulty():
    table = [difficulty.XP_PER_CHARACTER[level] for level in range(1, 21)]

    assert all(list(line) == sorted(set(line)) for line in (*table, *zip(*table, strict=True)))
