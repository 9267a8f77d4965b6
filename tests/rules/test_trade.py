from fractions import Fraction

import pytest

from rules import theft, trade


def test_nothing_can_be_bought_and_sold_again_at_a_profit():
    generous = [Fraction(1, 10)]
    for worth in (1, 2, 3, 99, 1500):
        assert trade.price(worth, generous) > trade.price(worth, generous, selling=True)


def test_factors_multiply_and_odd_coppers_go_to_the_keeper():
    assert trade.price(1000, [Fraction(5, 4), Fraction(6, 5)]) == 1500
    assert (trade.price(5, [Fraction(9, 10)]), trade.price(5, [], selling=True)) == (5, 2)
    assert trade.price(1000, [], selling=True, fence=True) == 400


def test_coin_is_written_in_the_largest_pieces():
    assert [trade.coins(cp) for cp in (0, 7, 250, 123_401)] == ["0 gp", "7 cp", "2 gp 5 sp", "1,234 gp 1 cp"]


@pytest.mark.parametrize(
    ("day", "before", "after"), [(1, "burning", "hot"), (4, "hot", "warm"), (11, "warm", "cool"), (25, "cool", "cold")]
)
def test_stolen_goods_cool_on_the_second(day, before, after):
    assert (theft.heat(day * 86_400 - 1), theft.heat(day * 86_400)) == (before, after)
