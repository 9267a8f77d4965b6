"""A power is anything with rules that a creature can have: a spell, a feature, an item's magic, an action."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, cast

from pydantic import Field

from rules.abilities import Ability
from rules.activities import Activities, Activity, AnyOutcome, Damage, Effect, Feet, Label, Outcome, Outcomes
from rules.formulas import Formula
from rules.tags import Data
from rules.trade import COPPER_PER_GOLD
from rules.traits import Trait, Transmute

Text = Annotated[str, Field(max_length=20_000, pattern=r"^[^\x00]*$")]
# `short` is all on either rest, and `one-short` one on a short rest and all on a long. `recharge` is a roll of a d6 at
# the start of each turn, or either rest. `turn` is all at the start of each of its owner's turns.
Recovery = Literal["short", "one-short", "long", "recharge", "turn", "never"]
School = Literal[
    "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation"
]
# `partly`: it runs, but for what its `leaves` says. `ruling`: its uses are tracked, and the DM says what happens.
Automation = Literal["runs", "partly", "ruling"]
PRICE = re.compile(r"(\d[\d,]{0,9})\+? GP", re.IGNORECASE)
# A caster comes with one set of each component that is worth no more than this.
STARTING_COMPONENT_CP = 10_000


class Uses(Data, frozen=True):
    max: Formula
    recovery: Recovery = "long"
    # The least face of the d6 that recharges it.
    recharge: int = Field(6, ge=2, le=6)


class Power(Data, frozen=True):
    """Its text is plain: paragraphs, with no markup."""

    slug: Label
    name: Label
    text: Text = ""
    uses: Uses | None = None
    traits: tuple[Trait, ...] = Field((), max_length=50)
    activities: Activities = ()
    # In a sentence, what of its text is left to the table.
    leaves: Text = ""
    # It does its work elsewhere, as a feature that only grants spells or a choice does.
    settled: bool = False
    # It only describes its owner, as Amphibious does, and has no rule to run.
    descriptive: bool = False

    @property
    def automation(self) -> Automation:
        ruled = [any(each.kind == "ruling" for each in walk(activity.do)) for activity in self.activities]
        if all(ruled) and not (self.traits or self.settled or self.descriptive):
            return "ruling"
        return "partly" if self.leaves or any(ruled) else "runs"


class Material(Data, frozen=True):
    """A component that has a price."""

    cost_cp: int = Field(ge=1, le=10**10)
    consumed: bool = False


class Spell(Power, frozen=True):
    level: int = Field(ge=0, le=9)
    school: School = "evocation"
    classes: tuple[Label, ...] = ()
    takes: Literal["action", "bonus", "reaction"] = "action"
    # A casting time of a minute or more.
    minutes: int = Field(0, ge=0, le=100_000)
    # 0 is self and 5 is touch.
    range: Feet = 0
    # 0 is instantaneous, and None until dispelled.
    seconds: int | None = Field(0, ge=0)
    concentration: bool = False
    ritual: bool = False
    components: Label = "VS"
    materials: Text = ""

    @property
    def material(self) -> Material | None:
        """Read from the wording, as in "a diamond worth 300+ GP, which the spell consumes"."""
        prices = [int(gold.replace(",", "")) for gold in PRICE.findall(self.materials)]
        consumed = "consume" in self.materials
        return Material(cost_cp=min(10**10, sum(prices) * COPPER_PER_GOLD), consumed=consumed) if sum(prices) else None


@dataclass(frozen=True)
class Resource:
    """Its id on a sheet is a power's slug, `slot-1` to `slot-9`, `pact-1` to `pact-5`, or `hit-die-8` and the like."""

    name: str
    max: int
    recovery: Recovery = "long"
    recharge: int = 6


@dataclass(frozen=True)
class Known:
    """A power on a sheet. `ability` gives its `mod`, and with the proficiency bonus its `dc` and `hit`."""

    power: Power
    # Where it comes from, for people: "Wizard 2", "Dwarf".
    origin: str = ""
    ability: Ability | None = None
    # The printed numbers of a stat block, or a hero's overrides, in place of the derived ones.
    dc: int | None = None
    hit: int | None = None
    # For a spell: the class that it is cast as, and each way in which it can be paid for.
    cast_as: str = ""
    with_slots: bool = False
    as_ritual: bool = False
    at_will: bool = False
    # The resource that casts it with no slot, how much of that it takes, and the level that it is then cast at.
    free: str = ""
    free_cost: int = 1
    free_level: int = 0
    # For an item's power, the item's id. Its uses are kept on the item, and `consumed` ones use it up.
    item: str = ""
    consumed: bool = False
    magic: bool = False


def walk(outcomes: Outcomes, *, later: bool = True) -> Iterator[AnyOutcome]:
    """Every outcome of a tree. `later` takes in what its effects let their bearers do."""
    for outcome in outcomes:
        yield outcome
        for branch in ("hit", "miss", "fail", "success", "badly", "do", "after"):
            yield from walk(getattr(outcome, branch, ()), later=later)
        if later and isinstance(outcome, Effect):
            for activity in outcome.activities:
                yield from walk(activity.do)


def transmuted[T](tree: T, trait: Transmute) -> T:
    """Outcomes, or any part of them, with some types of damage changed throughout."""
    if isinstance(tree, tuple):
        return cast(T, tuple(transmuted(each, trait) for each in tree))
    if isinstance(tree, Damage):
        return tree.model_copy(update={"type": trait.into}) if tree.type in trait.types else tree
    if isinstance(tree, Outcome | Activity):
        return cast(T, tree.model_copy(update={name: transmuted(value, trait) for name, value in tree}))
    return tree


def bonded(outcomes: Outcomes, weapon: str) -> Outcomes:
    """With a weapon named in the bonds of their effects."""

    def tied(effect: Effect) -> Effect:
        traits = (each.model_copy(update={"weapon": weapon}) if each.kind == "bond" else each for each in effect.traits)
        return effect.model_copy(update={"traits": tuple(traits)})

    return tuple(tied(each) if isinstance(each, Effect) else each for each in outcomes)


class Active(Data, frozen=True):
    """An effect on a creature, as stored. It carries its own rules, so that no later change to content disturbs it."""

    id: str
    name: str
    power: str
    effect: Effect
    # The character who left it, and the values of that use.
    source: str = ""
    variables: dict[str, int] = {}
    # The tags of the use, such as `spell` and `magic`.
    tags: tuple[str, ...] = ()
    # Shared by all that one casting left. The one that `concentrates` is on the caster, and takes the rest with it.
    casting: str = ""
    concentrates: bool = False
    # The second of the campaign's clock at which it ends, and the turn of a fight in which it began.
    expires: int | None = None
    began: str = ""
    # The zone that its bearer is standing in.
    zone: str = ""
    # While it is suppressed, what it will be again. Meanwhile `effect` has only its ways of ending.
    suppressed: Effect | None = None

    @property
    def kin(self) -> tuple[str, str, bool, str]:
        """A creature bears one effect of a kin."""
        return self.power, self.name, self.concentrates, self.source if self.effect.personal else ""


RULED = Activity.model_validate({"target": {"who": "creatures", "count": "20"}, "do": ["ruling"]})
