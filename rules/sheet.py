"""What is derived about a creature on every read (`Sheet`), and what may be put in its place (`Overrides`)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.abilities import ABILITIES, SKILLS, Ability
from rules.activities import Label
from rules.conditions import Condition
from rules.damage import DamageType
from rules.dice import Modifier, with_bonus
from rules.formulas import Variables
from rules.powers import Known, Resource
from rules.tags import CreatureType, Data, Size
from rules.traits import Bound, Trait
from rules.wording import listed

Score = Annotated[int, Field(ge=1, le=30)]
Slug = Annotated[str, Field(min_length=1, max_length=100)]


# The numbers that can be overridden, by their names in `Sheet.workings`.
NUMBER = re.compile(
    "ac|hp_max|speed|initiative|proficiency|darkvision|attacks"
    f"|(save|check):({'|'.join(ABILITIES)})|skill:({'|'.join(SKILLS)})"
    r"|spell_(dc|attack)(:[\w-]+)?|(attack|damage|resource):[\w-]+"
)


def _a_number(name: str) -> str:
    if not NUMBER.fullmatch(name):
        raise ValueError(
            "The numbers are ac, hp_max, speed, initiative, proficiency, darkvision, attacks, spell_dc, spell_attack "
            "and the like of save:dex, check:str, skill:stealth, attack:dagger, damage:dagger and resource:slot-1"
        )
    return name


class Override(Data, frozen=True):
    """`label` says why, in the number's workings."""

    value: int = Field(ge=-100, le=100_000)
    label: Label = "override"


class Overrides(BaseModel):
    """Each value that is given replaces the derived one; `abilities` replaces only the scores that it names.

    `numbers` sets what a number comes to with features and gear. Effects and exhaustion still move it.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    hp_max: int | None = Field(default=None, ge=1, le=100_000)
    ac: int | None = Field(default=None, ge=0, le=100)
    abilities: dict[Ability, Score] = {}
    resistances: tuple[DamageType, ...] | None = None
    vulnerabilities: tuple[DamageType, ...] | None = None
    immunities: tuple[DamageType, ...] | None = None
    numbers: dict[Annotated[Slug, AfterValidator(_a_number)], Override] = Field(default={}, max_length=100)


@dataclass(frozen=True)
class Damage:
    """One type of damage that a hit deals: some like dice, perhaps none, and what is added to them."""

    count: int
    sides: int
    type: DamageType
    modifiers: tuple[Modifier, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def __str__(self) -> str:
        return with_bonus(f"{self.count}d{self.sides}", self.bonus) if self.count else str(max(0, self.bonus))


@dataclass(frozen=True)
class Attack:
    """`reach` is 0 for an attack that is only ranged, `range` is (normal, long), and a thrown weapon has both."""

    id: str
    name: str
    modifiers: tuple[Modifier, ...]
    parts: tuple[Damage, ...]
    reach: int = 5
    range: tuple[int, int] | None = None
    unwieldy: bool = False  # a Heavy weapon in hands too weak for it, or armour worn without training
    ranged_parts: tuple[Damage, ...] = ()  # set when they differ: a Versatile weapon is thrown with one hand

    # What always holds of it: its ability, `with:` its id, `weapon`, `finesse` and so on.
    tags: frozenset[str] = frozenset()
    # The mastery property of its weapon, if its wielder has mastered that.
    mastery: str = ""
    # How many attacks the Attack action gives with it.
    per_action: int = 1

    def at(self, feet: int) -> "Attack":
        """The attack as it is made from this far away."""
        return replace(self, parts=self.ranged_parts) if self.ranged_parts and feet > self.reach else self

    @property
    def to_hit(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def damage(self) -> str:
        """Everything that a hit rolls, as one formula: "1d8+3", or "1d8+3+2d6" with poison."""
        return "+".join(str(part) for part in self.parts)

    @property
    def damage_type(self) -> DamageType:
        return self.parts[0].type

    @property
    def farthest(self) -> int:
        return max(self.reach, self.range[1] if self.range else 0)


@dataclass(frozen=True)
class Casting:
    ability: Ability
    dc: int
    hit: int


@dataclass(frozen=True)
class Sheet:
    """Shared between callers by a cache, so nothing in it may be changed. A monster's `level` is 0."""

    summary: str
    level: int
    abilities: Mapping[Ability, int]
    modifiers: Mapping[Ability, int]
    saves: Mapping[Ability, int]
    skills: Mapping[str, int]
    proficiency: int
    hp_max: int
    ac: int
    speed: int
    initiative: int
    darkvision: int
    resistances: frozenset[DamageType]
    vulnerabilities: frozenset[DamageType]
    immunities: frozenset[DamageType]
    condition_immunities: frozenset[Condition]
    attacks: tuple[Attack, ...]
    slots: Mapping[int, int]
    xp_value: int
    size: Size = "medium"
    creature_type: CreatureType = "humanoid"
    attacks_per_action: int = 1
    # For a monster with Multiattack, the ids of the attacks and powers that it is made of, in order.
    routine: tuple[str, ...] = ()
    # Every way in which it may be made up, as `rules.routines` has them.
    routines: tuple[tuple[str, ...], ...] = ()
    # How many faces of the d20, from the top, are a critical hit.
    critical_range: int = 1
    # The values of `formulas.OWN`, and the tags that always hold of it, such as `armoured` and `has:rage`.
    variables: Variables = field(default_factory=dict)
    tags: frozenset[str] = frozenset()
    # Every trait in force. Bonuses without dice that hold under a number's usual tags are in that number already.
    traits: tuple[Bound[Trait], ...] = ()
    powers: tuple[Known, ...] = ()
    resources: Mapping[str, Resource] = field(default_factory=dict)
    # The parts that each number is the sum of: "ac", "hp_max", "speed", "initiative", "save:dex", "check:str",
    # "skill:stealth" and so on. A check or a skill that adds proficiency has a part labelled "proficiency".
    workings: Mapping[str, tuple[Modifier, ...]] = field(default_factory=dict)
    # Every proficiency, as `Training` spells them, and each weapon mastered as `mastery:longsword`.
    training: frozenset[str] = frozenset()
    # For show: the save DC and attack bonus of its spells, by the class that they are cast as or else by ability.
    casting: Mapping[str, Casting] = field(default_factory=dict)
    # Its speeds other than walking: `climb`, `fly` and `swim`. One who is held fast or knocked down does not fly.
    speeds: Mapping[str, int] = field(default_factory=dict)
    # The reach of its `blindsight`, `tremorsense` and `truesight`.
    senses: Mapping[str, int] = field(default_factory=dict)
    # The pounds that it can carry, and the feet that it clears with a running jump.
    carrying: int = 0
    long_jump: int = 0
    # It is off the ground, so that neither difficult ground nor what lies there touches it.
    flies: bool = False

    @property
    def pace(self) -> int:
        """How far it can move in a turn."""
        return max(self.speed, self.speeds.get("fly", 0))

    @property
    def swims(self) -> bool:
        return "swim" in self.speeds

    @property
    def defences(self) -> str:
        """Such as "immune to poison; resistant to cold and fire"."""
        held = {
            "immune to": self.immunities | self.condition_immunities,
            "resistant to": self.resistances,
            "vulnerable to": self.vulnerabilities,
        }
        return "; ".join(f"{how} {listed(sorted(kinds))}" for how, kinds in held.items() if kinds)

    @property
    def passive_perception(self) -> int:
        return 10 + self.skills["perception"]
