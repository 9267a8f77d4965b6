from rules import surrender


def test_only_a_foe_that_is_losing_and_can_understand_will_hear_a_demand():
    assert surrender.dc(10, bloodied=False, friends=2, foes=3) is None
    assert surrender.dc(3, bloodied=True, friends=1, foes=4) is None
    assert surrender.dc(10, bloodied=True, friends=3, foes=3) == 15
    assert surrender.dc(18, bloodied=False, friends=1, foes=2) == 18
    assert surrender.dc(10, bloodied=True, friends=1, foes=2) == 10
