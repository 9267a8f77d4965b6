from typing import get_args

import pytest

from rules.regard import INTENTS, Intent, band, manner, shift


@pytest.mark.parametrize(
    ("lowest", "name", "bearing"),
    [
        (0, "hostile", "curt"),
        (20, "cold", "guarded"),
        (40, "neutral", "businesslike"),
        (60, "friendly", "casual"),
        (80, "trusted", "warm"),
    ],
)
def test_each_band_spans_twenty_points(lowest, name, bearing):
    assert (band(lowest), band(lowest + 19), manner(lowest)) == (name, name, bearing)


@pytest.mark.parametrize(
    ("regard", "change", "gained_today", "capped", "applied"),
    [
        (50, 3, 8, True, 2),
        (50, 3, 12, True, 0),
        (50, 30, 10, False, 30),
        (50, -15, 10, True, -15),
        (99, 3, 0, True, 1),
        (4, -10, 0, False, -4),
    ],
)
def test_only_gains_by_talk_are_capped_and_regard_stays_in_bounds(regard, change, gained_today, capped, applied):
    assert shift(regard, change, gained_today, capped=capped) == applied


def test_every_intent_has_an_effect():
    assert set(INTENTS) == set(get_args(Intent))
