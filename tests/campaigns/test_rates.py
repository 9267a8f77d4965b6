"""The arithmetic of the limits, on a clock that the tests move."""

from types import SimpleNamespace

import pytest

from campaigns import buckets, rates
from campaigns.ids import new_id
from campaigns.rates import Limited, Rate
from wayside.problems import Problem
from wayside.settings import rates as setting


@pytest.fixture(autouse=True)
def clock(settings, monkeypatch):
    settings.RATE_SCALE = 1
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(buckets, "time", clock)
    monkeypatch.setattr(buckets, "LOCAL", buckets.InProcess())
    monkeypatch.setattr(buckets, "SHARED", buckets.InRedis())
    return clock


def allowed(rate, who):
    try:
        rate.spend(who)
    except Limited:
        return False
    return True


def test_a_fast_bot_is_not_limited_and_a_lasting_flood_is(clock):
    def send(who, a_second, seconds):
        for _ in range(a_second * seconds):
            clock.now += 1 / a_second
            yield allowed(rates.COMMANDS, who)

    assert all(send("bot", 50, 180))
    assert all(send("flood", 200, 30))
    list(send("flood", 200, 10))
    assert sum(send("flood", 200, 10)) == pytest.approx(250, abs=1)


def test_hundreds_of_campaigns_and_invites_at_once_are_within_the_limits():
    who = new_id()
    assert all(allowed(rate, who) for rate in (rates.HEAVY_WORK, rates.INVITES) for _ in range(600))


def test_processes_share_a_count_and_a_refusal_says_how_long_to_wait(monkeypatch):
    rate, who = Rate("test", 2, 0.1, "Too much."), new_id()
    rate.spend(who)
    monkeypatch.setattr(buckets, "SHARED", buckets.InRedis())
    with rate.failures(who):
        assert not allowed(rate, who)
    rate.check(who)
    rate.count(who)

    for refuse in (rate.check, rate.spend):
        with pytest.raises(Limited, match=r"Too much\. Try again in 10 minutes") as limited:
            refuse(who)
        assert 540 < limited.value.extra["retry_after"] <= 600
    assert allowed(rate, new_id())


def test_with_no_redis_each_process_counts_for_itself(settings, tmp_path, clock):
    settings.REDIS_URL = f"unix://{tmp_path}/none"
    rate = Rate("test", 2, 1, "Too much.")

    assert [allowed(rate, "ana") for _ in range(3)] == [True, True, False]
    clock.now += 60
    assert [allowed(rate, "ana") for _ in range(2)] == [True, False]


def test_a_process_remembers_only_so_many_callers(monkeypatch):
    monkeypatch.setattr(buckets, "MOST_KEPT", 3)
    rate = Rate("test", 1, 1, "Too much.", shared=False)
    rate.spend("flood")
    for stranger in range(10):
        rate.spend(stranger)
        assert not allowed(rate, "flood")

    assert len(buckets.LOCAL._full_at) == 3


def test_an_ipv6_network_is_one_caller():
    assert rates.network("2001:db8::1") == rates.network("2001:db8::2") != rates.network("2001:db8:0:1::1")
    assert rates.network("::ffff:192.0.2.1") == rates.network("192.0.2.1") != rates.network("::ffff:192.0.2.2")


def test_the_setting_scales_or_removes_the_limits(monkeypatch):
    for given, scale in {"": 1, "OFF": 0, "0.5": 0.5, "10": 10}.items():
        monkeypatch.setenv("WAYSIDE_RATE_LIMITS", given)
        assert setting._scale() == scale
    for given in ("0", "-1", "nan", "inf", "on"):
        monkeypatch.setenv("WAYSIDE_RATE_LIMITS", given)
        with pytest.raises(Problem, match="WAYSIDE_RATE_LIMITS must be"):
            setting._scale()
