"""Who tells whom what. Its chance is drawn from the hour and the company, so it takes none of the game's dice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules import regard
from rules.regard import Band

# People gossip once an hour, so many seconds past it.
EVERY, PAST = 3_600, 1_800
# The chance of a word with the one whom they happen to be beside. Friends are sought out.
READINESS: dict[Band, float] = {"hostile": 0, "cold": 0.125, "neutral": 0.5, "friendly": 1, "trusted": 1}


class Telling(NamedTuple):
    teller: str
    listener: str
    fact: str


def believes(regard_for_teller: int) -> bool:
    return regard.band(regard_for_teller) not in ("cold", "hostile")


class Mill:
    """A town's gossip. An hour's work grows with the number of people and friendships, and no faster."""

    def __init__(self, regards: Mapping[tuple[str, str], int], interest: Mapping[str, int]) -> None:
        """`regards` need hold only the feelings that differ from the start. The most interesting fact is told first."""
        self.regards, self.interest = regards, interest
        self.heard: defaultdict[str, set[str]] = defaultdict(set)
        self.tales: defaultdict[str, set[str]] = defaultdict(set)
        self.friends: defaultdict[str, list[str]] = defaultdict(list)
        for (one, other), score in sorted(regards.items()):
            if READINESS[regard.band(score)] == 1:
                self.friends[one].append(other)

    def teach(self, person: str, fact: str, *, tells: bool) -> None:
        self.heard[person].add(fact)
        if tells:
            self.tales[person].add(fact)

    def turn(self, at: int, companies: Iterable[Sequence[str]]) -> list[Telling]:
        """One hour's tellings. What a listener will pass on in their turn is for the caller to `teach`."""
        told = []
        for company in companies:
            for teller, listener in self._pairs(at, company):
                news = self.tales[teller] - self.heard[listener]
                if news and believes(self._regard(listener, teller)):
                    fact = max(news, key=self.interest.__getitem__)
                    self.heard[listener].add(fact)
                    told.append(Telling(teller, listener, fact))
        return told

    def _regard(self, one: str, other: str) -> int:
        return self.regards.get((one, other), regard.START)

    def _pairs(self, at: int, company: Sequence[str]) -> Iterator[tuple[str, str]]:
        if not company[1:] or not any(self.tales[each] for each in company):
            return
        circle, here = sorted(company), set(company)
        chance = Random(f"{at} {circle[0]}")
        chance.shuffle(circle)
        for place, teller in enumerate(circle):
            friends = [each for each in self.friends[teller] if each in here]
            yield from ((teller, each) for each in friends)
            beside = circle[place - 1]
            if chance.random() < READINESS[regard.band(self._regard(teller, beside))] and beside not in friends:
                yield teller, beside
