"""What a social verb is: its check, what comes of it, and the moments that it fits."""

from collections.abc import Collection, Mapping
from itertools import zip_longest
from typing import Literal

from pydantic import BaseModel

from rules import challenges
from rules.emotions import Kind
from rules.party import Scruple
from rules.regard import Intent, Mark, Quality

Skill = Literal["persuasion", "deception", "intimidation", "performance", "insight", "animal-handling"]
# What a verb does that no number can say.
Special = Literal["pay", "owe", "reconcile", "stir_rivals", "court", "read_mood", "find_lies", "rally", "make_peace"]

MOST_OFFERED = 8
TOUCH_FEET = 5
# By the pair of tiers: the great are harder to move.
RANK_DCS = (0, 2, 4)
PASSIVE = 10
# A sum of this many times someone's price is handsome.
HANDSOME = 5


class Effects(BaseModel, frozen=True, extra="forbid"):
    """On the target. `shows` is their bearing: a verb, and the rest of a sentence in which `{them}` is the actor."""

    regard: int = 0
    # Their regard for the third person.
    regard_about: int = 0
    feel: Kind | None = None
    calm: tuple[Kind, ...] = ()
    mark: Mark | None = None
    rate: dict[Quality, int] = {}
    special: Special | None = None
    shows: str = ""


class Verb(BaseModel, frozen=True, extra="forbid"):
    label: str
    # One that `says` is heard, and one that `does` is seen. One with neither is the actor's own business.
    says: tuple[str, ...] = ()
    does: tuple[str, ...] = ()
    # It is speech with this intent, which has effects of its own.
    intent: Intent | None = None
    check: Skill | None = None
    dc: int = PASSIVE
    success: Effects = Effects()
    failure: Effects = Effects()
    # Each is some tags that must all hold for it to be offered.
    fits: tuple[str, ...] = ()
    takes: Literal["gp", "about"] | None = None
    touch: bool = False
    informal: bool = False
    romantic: bool = False
    beasts: bool = False
    heroes: bool = False
    in_a_fight: bool = False
    # It works on every NPC who perceives it.
    crowd: bool = False
    # A companion may mind it.
    scruple: Scruple | None = None

    def suits(self, moment: Collection[str]) -> bool:
        return any(all(tag in moment for tag in tags.split()) for tags in self.fits)

    @property
    def rousing(self) -> bool:
        return self.success.special == "rally"

    @property
    def once_for_all(self) -> bool:
        """Another target is not another try."""
        return self.crowd or self.rousing

    @property
    def hours(self) -> int:
        """Until it can be tried on the same person again."""
        return 24 if self.check and not self.rousing else 1


def dc(verb: Verb, tier: str, skills: Mapping[str, int]) -> int:
    """A lie is up against passive Insight. All else is against the verb's own number, and rank."""
    if verb.check == "deception":
        return max(verb.dc, PASSIVE + skills["insight"])
    if verb.success.special == "find_lies":
        return max(verb.dc, PASSIVE + skills["deception"])
    return verb.dc + RANK_DCS[challenges.TIERS[tier].pair]


def sum_weighs(gp: int, tier: str) -> Literal["paltry", "fair", "handsome"]:
    price = challenges.price(tier, "favor", "fair")
    return "paltry" if gp < price else "handsome" if gp >= HANDSOME * price else "fair"


def a_few(verbs: Mapping[str, Verb]) -> list[str]:
    """The first of them, taken from each kind of check in turn so that there is a real choice."""
    by_check: dict[Skill | None, list[str]] = {}
    for name, verb in verbs.items():
        by_check.setdefault(verb.check, []).append(name)
    return [name for row in zip_longest(*by_check.values()) for name in row if name][:MOST_OFFERED]
