"""Social HP: what it takes to talk someone round, and at what price."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from rules.regard import DC_SHIFTS, Mark, band

Severity = Literal["information", "favor", "submission"]
Status = Literal["RESISTING", "WAVERING", "YIELDING", "AGREED"]
Terms = Literal["steep", "fair", "free"]


class Tier(NamedTuple):
    hp: int
    # Which of a severity's default DCs is theirs.
    pair: int
    # A fair price for a piece of information, where the author names none.
    gp: int


class Demand(NamedTuple):
    times: int
    lowest: int
    highest: int
    defaults: tuple[int, int, int]


TIERS = {
    "commoner": Tier(2, 0, 1),
    "merchant": Tier(3, 0, 5),
    "noble": Tier(5, 1, 10),
    "lord": Tier(8, 1, 50),
    "monarch": Tier(12, 2, 200),
    "god": Tier(15, 2, 1_000),
}
SEVERITIES: dict[Severity, Demand] = {
    "information": Demand(1, 10, 15, (10, 11, 12)),
    "favor": Demand(2, 16, 20, (16, 17, 18)),
    "submission": Demand(3, 21, 30, (21, 23, 25)),
}
STATUSES: tuple[Status, ...] = ("RESISTING", "RESISTING", "WAVERING", "WAVERING", "YIELDING", "AGREED")
PRICE_TIMES: dict[Terms, int] = {"steep": 4, "fair": 1, "free": 0}
SKILLS = ("persuasion", "deception", "intimidation", "performance")

MOST_NEEDED = 5
HIT, GRAZE = 2, 1
NEAR_MISS = 5
MOST_MISSES = 3
CLOSED_HOURS = 24
CLOSING_REGARD = -10
# To see what someone wants or fears, by their pair of tiers.
INSIGHT_DCS = (12, 15, 18)
# Unless it is written of them, nobody follows a hero whose level is more than this below their challenge rating,
MOST_OUTMATCHED = 2
# and these never leave their seats to join a party.
RULERS = ("lord", "monarch", "god")


def pool(tier: str, severity: Severity) -> int:
    return TIERS[tier].hp * SEVERITIES[severity].times


def takes_one_check(tier: str, severity: Severity) -> bool:
    return TIERS[tier].pair == 0 and severity != "submission"


def base_dc(tier: str, severity: Severity, given: int | None = None) -> int:
    return given or SEVERITIES[severity].defaults[TIERS[tier].pair]


def dc(tier: str, severity: Severity, regard: int, given: int | None = None) -> int:
    demand = SEVERITIES[severity]
    return max(demand.lowest, min(base_dc(tier, severity, given) + DC_SHIFTS[band(regard)], demand.highest))


def would_never_join(tier: str, mightier_by: int, *, for_good: bool) -> bool:
    return mightier_by > MOST_OUTMATCHED or (for_good and tier in RULERS)


def cost_of_joining(tier: str, mightier_by: int, *, has_a_duty: bool) -> Severity:
    """It is a favor only for someone who has no rank or post to give up, and who is not the hero's better."""
    return "submission" if tier != "commoner" or mightier_by > 0 or has_a_duty else "favor"


def insight_dc(tier: str) -> int:
    return INSIGHT_DCS[TIERS[tier].pair]


def price(tier: str, severity: Severity, terms: Terms) -> int:
    """In gp, for terms that no author wrote."""
    return TIERS[tier].gp * SEVERITIES[severity].times * PRICE_TIMES[terms]


def asking_price(worth: int, sales: int) -> int:
    """What a fact fetches. It halves with each sale."""
    return worth >> sales


@dataclass(frozen=True)
class Meter:
    hp_max: int
    dealt: int = 0
    # The misses by more than `NEAR_MISS` since it last opened.
    misses: int = 0
    # One check decides it.
    single: bool = False

    @classmethod
    def of(cls, tier: str, severity: Severity, dealt: int = 0, misses: int = 0) -> "Meter":
        hp_max = pool(tier, severity)
        return cls(hp_max, min(dealt, hp_max), misses, takes_one_check(tier, severity))

    @property
    def hp(self) -> int:
        return self.hp_max - self.dealt

    @property
    def needed(self) -> int:
        return min(MOST_NEEDED, self.hp_max)

    @property
    def successes(self) -> int:
        return min(self.dealt, self.needed)

    @property
    def status(self) -> Status:
        return STATUSES[MOST_NEEDED * self.successes // self.needed]

    @property
    def terms(self) -> Terms | None:
        if self.status != "AGREED":
            return None
        return "steep" if 3 * self.hp > 2 * self.hp_max else "fair" if 3 * self.hp > self.hp_max else "free"

    @property
    def closes(self) -> bool:
        return self.misses >= MOST_MISSES

    def won(self) -> "Meter":
        return replace(self, dealt=self.hp_max)

    def after(self, total: int, against: int) -> "Meter":
        if total >= against:
            return self.won() if self.single else replace(self, dealt=min(self.dealt + HIT, self.hp_max))
        if self.single:
            return self
        if against - total > NEAR_MISS:
            return replace(self, misses=self.misses + 1)
        last_point = self.dealt + GRAZE in (self.needed, self.hp_max)
        return self if last_point else replace(self, dealt=self.dealt + GRAZE)


def remembered(skill: str, before: Meter, after: Meter) -> Mark | None:
    """The attempt that settles a request leaves its mark: a threat either way, and a lie if it failed."""
    lost = after.closes or (after.single and not after.terms)
    if skill == "intimidation" and (lost or (after.terms and not before.terms)):
        return "threatened"
    return "caught lying" if skill == "deception" and lost else None
