"""A run of 20 monsters' turns beside one player's attack, each timed from its command to the last of six sockets.

Five heroes face 20 goblins, most of whom start 15 to 30 ft away and so walk, or shoot if they find no space. A hero's
`end_turn` plays the whole run. Each command is rewound, and the two alternate, so that a busy machine slows them alike.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack

from benchmarks.listening import PAUSE, Listener, timed
from benchmarks.shared import HEROES, PACK, report, six_seats, succeed
from tests.site import Site

TARGETS = {"run": 15}
WARM_UP = 3
MONSTERS = 20
# So that nobody falls, and every monster has someone to attack.
STURDY = {"overrides": {"hp_max": 500}}


def start_fight(dm, player):
    """Leave it the player's turn, with every monster's to follow, and return their attack."""
    heroes = [{"character": key, "side": "party", "initiative": 1 if n else 20} for n, key in enumerate(HEROES)]
    cells = [[3, 0], *([5 + n // 6, n % 6] for n in range(MONSTERS - 1))]
    goblins = [{"monster": "goblin-warrior", "side": "foes", "initiative": 10, "at": at} for at in cells]
    fight = {"participants": [*heroes, *goblins], "relations": [["party", "foes", "hostile"]]}
    succeed(dm.command({"type": "start_encounter", **fight}))
    occupants = succeed(player.get("views/room/"))["occupants"]
    return {"type": "attack", "target": next(one["id"] for one in occupants if one["at"] == cells[0])}


async def measure(port, callers, attack, rounds):
    async with AsyncExitStack() as sockets:
        dm, player, *_ = seats = [await Listener.seat(sockets, caller) for caller in callers]
        samples = defaultdict(list)
        for _ in range(WARM_UP + rounds):
            for name, command in {"attack": attack, "run": {"type": "end_turn"}}.items():
                turn, seconds = await timed(player, seats, command)
                samples[name].append(seconds)
                await asyncio.sleep(PAUSE)
                await dm.command({"type": "rewind", "turn": turn})
        return {name: seconds[WARM_UP:] for name, seconds in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    rounds = parser.parse_args().rounds
    with Site() as site:
        callers = six_seats(site, PACK | {"characters": [each | STURDY for each in PACK["characters"][: len(HEROES)]]})
        samples = asyncio.run(measure(site.port, callers, start_fight(*callers[:2]), rounds))
    report(samples, "attack", TARGETS)


if __name__ == "__main__":
    main()
