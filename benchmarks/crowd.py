"""Discreet talk in an open room, among 20 listeners and among 200, all in range and all rolling to overhear.

Each time is that of one `say` over REST to a real site, from sending it to its answer. The two campaigns take turns, so
that a busy machine slows them alike. `tests/social/test_hearing.py` pins that they make the same number of queries.
"""

import argparse
import time
from collections import defaultdict

from benchmarks.shared import FIGHTER, report, six_seats, succeed
from tests.api.callers import Caller
from tests.site import Site

SIZES = (20, 200)
TARGETS = {"200": 4}
WARM_UP = 10
SIDE = 20
SAY = {"type": "say", "text": "The wells are dry beyond the ridge.", "discreet": True, "intent": "gossip"}


def crowd(listeners):
    speaker = {"key": "ash", "name": "Ash", "playable": True, "build": FIGHTER, "at": [SIDE // 2, SIDE - 1]}
    others = [
        {"key": f"n{n}", "name": f"Pilgrim {n}", "monster": "commoner", "at": [n % SIDE, n // SIDE]}
        for n in range(listeners)
    ]
    room = {"key": "dunes", "name": "Dunes", "size": [SIDE, SIDE], "acoustics": "open"}
    return {"format": 1, "rooms": [room], "characters": [speaker, *others]}


def speaker_among(site, listeners, dm_token, token):
    dm, player = Caller(site.port, dm_token), Caller(site.port, token)
    made = succeed(dm.post("/api/v1/campaigns/", {"name": "Crowd", "pack": crowd(listeners)}))
    dm.campaign = player.campaign = made["id"]
    succeed(player.post(f"/api/v1/invites/{succeed(dm.post('invites/'))['code']}/accept/", {"character": "ash"}))
    return player


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    rounds, samples = parser.parse_args().rounds, defaultdict(list)
    with Site() as site:
        dm, player, *_ = six_seats(site)
        speakers = {str(size): speaker_among(site, size, dm.token, player.token) for size in SIZES}
        for _ in range(WARM_UP + rounds):
            for name, speaker in speakers.items():
                start = time.perf_counter()
                succeed(speaker.command(SAY))
                samples[name].append(time.perf_counter() - start)
    report({name: seconds[WARM_UP:] for name, seconds in samples.items()}, str(SIZES[0]), TARGETS)


if __name__ == "__main__":
    main()
