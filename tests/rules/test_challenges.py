import pytest

from rules import challenges
from rules.challenges import SEVERITIES, TIERS, Meter


def test_a_god_asked_to_submit_goes_from_44_to_42_to_40():
    meter, seen = Meter.of("god", "submission"), []
    for total in 22, 28, 30:
        meter = meter.after(total, challenges.dc("god", "submission", 50))
        seen.append((meter.hp, meter.hp_max, meter.successes, meter.status))

    assert seen == [(44, 45, 1, "RESISTING"), (42, 45, 3, "WAVERING"), (40, 45, 5, "AGREED")]


def test_pools_and_default_dcs():
    assert [challenges.pool("god", each) for each in SEVERITIES] == [15, 30, 45]
    assert [challenges.pool(each, "information") for each in TIERS] == [2, 3, 5, 8, 12, 15]
    assert [[challenges.dc(tier, each, 50) for tier in TIERS] for each in SEVERITIES] == [
        [10, 10, 11, 11, 12, 12],
        [16, 16, 17, 17, 18, 18],
        [21, 21, 23, 23, 25, 25],
    ]


def test_regard_moves_the_dc_within_its_range():
    assert [challenges.dc("god", "submission", each) for each in (0, 20, 50, 60, 80)] == [30, 27, 25, 23, 21]
    assert [challenges.dc("noble", "favor", each, 18) for each in (19, 39, 59, 79, 100)] == [20, 20, 18, 16, 16]
    assert [challenges.dc("noble", "information", 50, each) for each in (1, 40)] == [10, 15]


@pytest.mark.parametrize(("total", "dealt", "misses"), [(30, 2, 0), (20, 2, 0), (19, 1, 0), (15, 1, 0), (14, 0, 1)])
def test_damage_goes_by_the_margin(total, dealt, misses):
    assert Meter(30).after(total, 20) == Meter(30, dealt, misses)


def test_a_near_miss_never_deals_the_last_point_needed():
    assert Meter(30, 4).after(19, 20) == Meter(30, 4)
    assert Meter(30, 3).after(19, 20).status == "YIELDING"
    assert Meter(30, 5).after(19, 20).hp == 24
    assert Meter(5, 4).after(20, 20).hp == 0


def test_status_is_read_on_a_scale_of_five():
    of_five = [Meter(30, each).status for each in range(7)]
    assert of_five == ["RESISTING", "RESISTING", "WAVERING", "WAVERING", "YIELDING", "AGREED", "AGREED"]
    assert [Meter(3, each).status for each in range(4)] == ["RESISTING", "RESISTING", "WAVERING", "AGREED"]
    assert [Meter(2, each).status for each in range(3)] == ["RESISTING", "WAVERING", "AGREED"]
    assert (Meter(30, 9).successes, Meter(3).needed) == (5, 3)


def test_the_hp_left_sets_the_terms():
    assert [Meter(45, 45 - hp).terms for hp in (41, 31, 30, 16, 15, 0)] == [
        None,
        "steep",
        "fair",
        "fair",
        "free",
        "free",
    ]


def test_only_the_humble_are_won_with_one_check():
    single = {(tier, each) for tier in TIERS for each in SEVERITIES if Meter.of(tier, each).after(40, 10).terms}

    assert single == {(tier, each) for tier in ("commoner", "merchant") for each in ("information", "favor")}
    assert Meter.of("merchant", "favor").after(15, 16) == Meter.of("merchant", "favor")
