"""What the benchmarks have in common: a campaign with six seats, and a table of timings."""

import json
import statistics
from collections import defaultdict

from tests.api.callers import Caller

HEROES = ["ash", "bram", "cora", "dunn", "elka"]
FIGHTER = {"class": "fighter", "level": 1, "species": "human"}
PACK = {
    "format": 1,
    "rooms": [{"key": "hall", "name": "Hall", "size": [10, 8]}],
    "characters": [
        *(
            {"key": key, "name": key.title(), "playable": True, "at": [2, row], "build": FIGHTER}
            | {"equipped": ["chain-mail", "longsword"]}
            for row, key in enumerate(HEROES)
        ),
        {"key": "ogre", "name": "Ogre", "monster": "ogre", "at": [3, 0]},
    ],
}
_MAKE_TOKENS = """
import json
from django.contrib.auth.models import User
from campaigns import tokens

print(json.dumps([tokens.issue(User.objects.get_or_create(username=name)[0]) for name in {names!r}]))
"""


def succeed(answer):
    assert answer.status < 300, answer.body
    return answer.body


def six_seats(site, pack=PACK):
    """Callers at a new campaign: the DM, then five players whose heroes stand in one room."""
    printed = site.manage("shell", "-c", _MAKE_TOKENS.format(names=["dm", *HEROES]))
    dm, *players = callers = [Caller(site.port, token) for token in json.loads(printed.splitlines()[-1])]
    made = succeed(dm.post("/api/v1/campaigns/", {"name": "Benchmark", "pack": pack, "settings": {"dice": "auto"}}))
    for caller in callers:
        caller.campaign = made["id"]
    code = succeed(dm.post("invites/"))["code"]
    for player, hero in zip(players, HEROES, strict=True):
        succeed(player.post(f"/api/v1/invites/{code}/accept/", {"character": hero}))
    return callers


def report(samples, baseline, targets):
    """Print each series of seconds, with its median as a multiple of the baseline's."""
    unit = statistics.median(samples[baseline])
    print(f"{'':8}{'runs':>6}{'median':>11}{'p95':>11}{'ratio':>8}{'target':>8}")
    for name, seconds in samples.items():
        median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        target = f"{targets[name]:7}×" if name in targets else ""
        print(f"{name:8}{len(seconds):6}{median * 1000:8.1f} ms{p95 * 1000:8.1f} ms{median / unit:7.1f}×{target}")


def fastest(rounds, timers):
    """Each timer's least seconds. They take turns. A busy machine only adds, so the least is nearest the cost."""
    samples = defaultdict(list)
    for number in range(rounds):
        for name in reversed(timers) if number % 2 else timers:
            samples[name].append(timers[name]())
    return {name: min(seconds) for name, seconds in samples.items()}


def compare(name, small, large, target=None):
    """Print two times and their ratio, and say whether that misses the target."""
    aim = f"  target {target}×" if target else ""
    print(f"{name:24}{small * 1000:8.1f} ms{large * 1000:9.1f} ms{large / small:7.2f}×{aim}", flush=True)
    return bool(target) and large > target * small
