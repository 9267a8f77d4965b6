"""What the benchmarks have in common: a campaign with six seats, and a table of timings."""

import json
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.api.callers import Caller
from tests.site import ROOT, Site, free_port
from wayside.data import DataFolder
from wayside.launcher.network import is_listening
from wayside.launcher.processes import wait_until
from wayside.launcher.services import Services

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
SAY = {"type": "say", "text": "Stand fast, and mind the club."}
WORDS = (
    *("river", "toll", "barley", "lantern", "bridge", "winter", "ferry", "miller", "wolves", "candle", "tower"),
    *("harvest", "rope", "cellar", "thunder", "market", "saddle", "orchard", "beacon", "smuggler", "chapel"),
    *("anvil", "ledger", "marsh", "banner", "kettle", "quarry", "shepherd", "tavern", "whistle"),
)
# For a site that one account drives harder than any table would.
UNLIMITED = {"WAYSIDE_RATE_LIMITS": "off"}
_MAKE_ACCOUNTS = """
import json
from django.contrib.auth.models import User
from django.test import Client
from campaigns import tokens

def account(name):
    user, client = User.objects.get_or_create(username=name)[0], Client()
    client.force_login(user)
    return tokens.issue(user), "; ".join(f"{{key}}={{each.value}}" for key, each in client.cookies.items())

print(json.dumps([[account(f"{{name}}{{number}}") for name in {names!r}] for number in range({count})]))
"""


class Player(Caller):
    """A caller who is also signed in."""

    def __init__(self, port, token, cookie):
        super().__init__(port, token)
        self.cookie = cookie


def succeed(answer):
    assert answer.status < 300, answer.body
    return answer.body


def six_seats(site, pack=PACK, **settings):
    """Callers at a new campaign: the DM, then five players whose heroes stand in one room."""
    return tables_of_six(site, 1, pack, **settings)[0]


def tables_of_six(site, count, pack=PACK, **settings):
    printed = site.manage("shell", "-c", _MAKE_ACCOUNTS.format(names=["dm", *HEROES], count=count))
    tables = [[Player(site.port, *each) for each in table] for table in json.loads(printed.splitlines()[-1])]
    campaign = {"name": "Benchmark", "pack": pack, "settings": {"dice": "auto", **settings}}
    for dm, *players in tables:
        dm.campaign = succeed(dm.post("/api/v1/campaigns/", campaign))["id"]
        code = succeed(dm.post("invites/"))["code"]
        for player, hero in zip(players, HEROES, strict=True):
            player.campaign = succeed(player.post(f"/api/v1/invites/{code}/accept/", {"character": hero}))["campaign"]
    return tables


def start_fight(dm, player):
    """Leave it the first player's turn, and return their attack."""
    heroes = [
        {"character": key, "side": "party", "controller": "player", "initiative": 20 - place}
        for place, key in enumerate(HEROES)
    ]
    ogre = {"character": "ogre", "side": "foes", "controller": "dm", "initiative": 1}
    fight = {"participants": [*heroes, ogre], "relations": [["party", "foes", "hostile"]]}
    succeed(dm.command({"type": "start_encounter", **fight}))
    combatants = succeed(player.get("views/encounter/"))["combatants"]
    return {"type": "attack", "target": next(one["id"] for one in combatants if one["side"] == "foes")}


def in_django(script):
    """Run Python in one process, with Django set up on a database of its own, and return its exit status."""
    site = Site(env=UNLIMITED | {"no_proxy": "127.0.0.1"})
    try:
        return subprocess.run(
            [*site.command, "manage", "shell", "-v0", "-c", script], env=site.env, cwd=ROOT
        ).returncode
    finally:
        site.close()


def service_urls(site):
    return {name: server.url for name, server in Services(DataFolder(site.data), durable=True).servers.items()}


@contextmanager
def web_with_baseline(site):
    """Another web process for a running site, on a port of its own, which also serves `benchmarks.bare`."""
    port = free_port()
    env = site.env | service_urls(site) | {"WAYSIDE_STATIC_ROOT": str(site.data / "run/static")}
    with subprocess.Popen([sys.executable, "-m", "benchmarks.bare", str(port)], env=env, cwd=ROOT) as web:
        try:
            assert wait_until(lambda: is_listening("127.0.0.1", port), 120)
            yield SimpleNamespace(port=port, pid=web.pid)
        finally:
            web.terminate()


def family(pid):
    """A process and its children."""
    return [pid, *Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def megabytes(pid):
    """The memory of a process and its children, each bearing its share of any pages that they have in common."""
    maps = (Path(f"/proc/{each}/smaps_rollup").read_text() for each in family(pid))
    return sum(int(re.search(r"^Pss: +(\d+)", each, re.MULTILINE)[1]) for each in maps) / 1024


def p95(seconds):
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


def report(samples, baseline, targets):
    """Print each series of seconds, with its median as a multiple of the baseline's."""
    unit = statistics.median(samples[baseline])
    print(f"{'':8}{'runs':>6}{'median':>11}{'p95':>11}{'ratio':>8}{'target':>8}")
    for name, seconds in samples.items():
        median, slow = statistics.median(seconds), p95(seconds)
        target = f"{targets[name]:7}×" if name in targets else ""
        print(f"{name:8}{len(seconds):6}{median * 1000:8.1f} ms{slow * 1000:8.1f} ms{median / unit:7.1f}×{target}")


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
