"""Standing, and all that an NPC's feelings do to a check made against them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from rules import regard, romance
from rules.d20 import Test
from rules.dice import Modifier
from rules.emotions import NATURES, Kind

# How an NPC stands to someone: they defer to their betters, and are lofty with those beneath them.
Standing = Literal["deferential", "equal", "lofty"]

RANKS = ("commoner", "merchant", "noble", "lord", "monarch", "god")
# How many ranks apart two must be for it to matter.
GULF = 2
DEFERENCE = -2
PRESUMPTION = -3
INFORMAL: frozenset[regard.Intent] = frozenset({"gossip"})
CAUGHT_LYING = -2
# Below this Intelligence a creature is nobody to greet or to court.
LEAST_WITS = 6


def standing(own: str, other: str) -> Standing:
    gap = RANKS.index(own) - RANKS.index(other)
    return "lofty" if gap >= GULF else "deferential" if gap <= -GULF else "equal"


def takes_offence(stands: Standing, felt: int, *, formal: bool) -> bool:
    """At informality. A friend may presume in private, and someone trusted anywhere."""
    return stands == "lofty" and felt < regard.BANDS_FROM["trusted" if formal else "friendly"]


def price_factor(generosity: int) -> Fraction:
    return Fraction(19 if generosity >= regard.NOTED else 21 if generosity <= -regard.NOTED else 20, 20)


@dataclass(frozen=True)
class Outlook:
    """All that one NPC holds of one character."""

    regard: int = regard.START
    standing: Standing = "equal"
    honesty: int = 0
    generosity: int = 0
    aggression: int = 0
    marks: Collection[str] = ()
    romance: str = ""
    # Each emotion that bears on them, and whether they can tell what it is.
    emotions: Mapping[Kind, bool] = field(default_factory=dict)

    @property
    def doubts_promises(self) -> bool:
        return self.honesty <= -regard.NOTED or "caught lying" in self.marks


@dataclass(frozen=True)
class Modifiers:
    """What bears on one social check. The labels give away nothing that the roller cannot tell."""

    dc: tuple[Modifier, ...] = ()
    roll: tuple[Modifier, ...] = ()
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()

    @property
    def dc_shift(self) -> int:
        return sum(each.value for each in self.dc)

    def applied(self, test: Test) -> Test:
        return replace(
            test,
            modifiers=(*test.modifiers, *self.roll),
            advantage=test.advantage or bool(self.advantage),
            disadvantage=test.disadvantage or bool(self.disadvantage),
        )


def _learnt(held: Outlook, skill: str, bribe: bool) -> Iterator[tuple[str, int]]:
    violent = held.aggression >= regard.NOTED
    if skill == "persuasion":
        yield "a known liar", 2 * (held.honesty <= -regard.NOTED)
        yield "known for honesty", -1 * (held.honesty >= regard.NOTED)
        yield "known for generosity", -1 * (held.generosity >= regard.NOTED)
        yield "known for violence", 2 * violent
        yield "a remembered threat", 2 * ("threatened" in held.marks)
        yield held.romance, -romance.rank(held.romance)
    if skill == "intimidation":
        yield "known for violence", -2 * violent
        yield "known for gentleness", 2 * (held.aggression <= -regard.NOTED)
    if skill in ("persuasion", "intimidation"):
        yield "your rank", DEFERENCE * (held.standing == "deferential")
    yield "bought before", -5 * (bribe and "corruptible" in held.marks)


def modifiers(held: Outlook, skill: str, *, bribe: bool = False) -> Modifiers:
    band = regard.band(held.regard)
    felt = [(kind if shows else "their mood", NATURES[kind]) for kind, shows in held.emotions.items()]
    shifts = [(band, regard.DC_SHIFTS[band]), *_learnt(held, skill, bribe)]
    shifts += [(label, nature.dcs.get(skill, 0)) for label, nature in felt]
    caught = skill == "deception" and "caught lying" in held.marks
    return Modifiers(
        dc=tuple(Modifier(label=label, value=value) for label, value in shifts if value),
        roll=(Modifier(label="caught lying before", value=CAUGHT_LYING),) * caught,
        advantage=tuple(label for label, nature in felt if skill in nature.open_to),
        disadvantage=tuple(label for label, nature in felt if skill in nature.closed_to),
    )
