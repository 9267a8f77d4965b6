"""A stat block as it is printed, whether the SRD's or a campaign's own."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rules import formulas, routines
from rules.abilities import ABILITIES, SKILLS, Ability, modifier
from rules.activities import Conditions, Label
from rules.damage import DamageType
from rules.powers import Power, Text
from rules.progression import XP_BY_CHALLENGE, proficiency_bonus
from rules.tags import CreatureType, Data, Size, one_or_many

Bonus = Annotated[int, Field(ge=-20, le=50)]
Distance = Annotated[int, Field(ge=0, le=5280)]
Difficulty = Annotated[int, Field(ge=1, le=50)]
Name = Annotated[Label, Field(min_length=1)]
DamageTypes = Annotated[tuple[DamageType, ...], BeforeValidator(one_or_many), Field(max_length=20)]
Movement = Literal["walk", "burrow", "climb", "fly", "swim"]
Sense = Literal["blindsight", "darkvision", "tremorsense", "truesight"]


def slug_of(name: str) -> str:
    return re.sub(r"\W+", "-", re.sub("['’]", "", name.lower())).strip("-")


def _named(field: str, written: Any) -> Any:
    """Lets the name stand for `field` as well."""
    if isinstance(written, dict) and isinstance(written.get("name"), str) and not written.get(field):
        return written | {field: slug_of(written["name"])}
    return written


def _challenge(written: Any) -> Any:
    return {"1/8": 0.125, "1/4": 0.25, "1/2": 0.5}.get(written, written) if isinstance(written, str) else written


def _rated(challenge: float) -> float:
    if challenge not in XP_BY_CHALLENGE:
        raise ValueError("A challenge rating is 0, 1/8, 1/4, 1/2 or a whole number up to 30")
    return challenge


def _skill(name: str) -> str:
    if name not in SKILLS:
        raise ValueError(f"The skills are {', '.join(SKILLS)}")
    return name


def _dice(amount: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]?d[1-9][0-9]{0,2}([+-][0-9]{1,3})?|[0-9]{1,3}", amount):
        raise ValueError("Damage is up to 99 like dice, a number and a type, as in “2d6+3 slashing”")
    return amount


class Part(Data, frozen=True):
    """One type of an attack's damage. It may be written as "2d6+3 slashing"."""

    amount: Annotated[str, AfterValidator(_dice)]
    type: DamageType

    @model_validator(mode="before")
    @classmethod
    def _worded(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written
        amount, _, kind = written.strip().rpartition(" ")
        return {"amount": amount.replace(" ", ""), "type": kind.lower()}

    @property
    def value(self) -> formulas.Amount:
        return formulas.amount(self.amount, {})


class Strike(Data, frozen=True):
    """An attack, with its printed numbers. With neither `reach` nor `range` it reaches 5 ft.

    What else a hit does is a power whose activity has `trigger: hit` and `when: with:<this id>`.
    """

    id: Name
    name: Name
    hit: Bonus
    damage: Annotated[tuple[Part, ...], BeforeValidator(one_or_many), Field(min_length=1, max_length=5)]
    reach: Distance = 0
    # Normal and long, or one number for both.
    range: Annotated[
        tuple[Distance, Distance] | None,
        BeforeValidator(lambda feet: (feet, feet) if isinstance(feet, int | str) else feet),
    ] = None
    # The score that its numbers follow when overridden: by default, whichever of Strength and Dexterity fits `hit`.
    ability: Ability | None = None
    weapon: bool = False
    text: Text = ""


class Innate(Data, frozen=True):
    """A spell that needs no slot: at will unless it has `uses` a day. It may be written as its slug alone."""

    spell: Name
    uses: int | None = Field(None, ge=1, le=20)
    level: int = Field(0, ge=0, le=9)
    # Where they differ from the stat block's own.
    ability: Ability | None = None
    dc: Difficulty | None = None
    takes: Literal["action", "bonus", "reaction"] | None = None
    # The slug of a power whose uses pay for it, where several spells share them.
    spends: Label = ""


class StatBlock(Data, frozen=True):
    """Only `name`, `ac` and `hp` are required. A score left out is 10, and a bonus left out is the modifier's."""

    slug: Name
    name: Name
    ac: int = Field(ge=0, le=100)
    hp: int = Field(ge=1, le=100_000)
    hit_dice: Label = ""
    text: Text = ""
    size: Size = "medium"
    type: CreatureType = "humanoid"
    alignment: Label = ""
    cr: Annotated[float, BeforeValidator(_challenge), AfterValidator(_rated)] = 0
    speeds: Annotated[
        dict[Movement, Distance], BeforeValidator(lambda feet: {"walk": feet} if isinstance(feet, int | str) else feet)
    ] = {"walk": 30}
    abilities: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = {}
    saves: dict[Ability, Bonus] = {}
    skills: dict[Annotated[str, AfterValidator(_skill)], Bonus] = {}
    initiative: Bonus | None = None
    senses: dict[Sense, Distance] = {}
    languages: Annotated[tuple[Label, ...], BeforeValidator(one_or_many), Field(max_length=30)] = ()
    resistances: DamageTypes = ()
    vulnerabilities: DamageTypes = ()
    immunities: DamageTypes = ()
    condition_immunities: Conditions = Field((), max_length=20)
    attacks: tuple[Annotated[Strike, BeforeValidator(lambda one: _named("id", one))], ...] = Field((), max_length=20)
    # The ids of the attacks, and the slugs of the powers, that one action makes, in order.
    multiattack: tuple[Label, ...] = Field((), max_length=12)
    # Other ways to make it up. A place that one of several may fill, spells among them, is written `claw|bite`.
    routines: tuple[Annotated[tuple[Annotated[str, Field(max_length=1000)], ...], Field(max_length=8)], ...] = Field(
        (), max_length=4
    )
    powers: tuple[Annotated[Power, BeforeValidator(lambda one: _named("slug", one))], ...] = Field((), max_length=40)
    spells: tuple[
        Annotated[Innate, BeforeValidator(lambda one: {"spell": one} if isinstance(one, str) else one)], ...
    ] = Field((), max_length=60)
    # The `mod`, `dc` and `hit` of its spells and powers: by default its best mental score, and what follows from that.
    casting: Ability | None = None
    spell_dc: Difficulty | None = None
    spell_hit: Bonus | None = None

    @model_validator(mode="before")
    @classmethod
    def _slugged(cls, written: Any) -> Any:
        return _named("slug", written)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        attacks, powers = [each.id for each in self.attacks], [each.slug for each in self.powers]
        for names in (attacks, powers, [each.spell for each in self.spells]):
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise ValueError(f"“{twice}” is in the stat block twice")
        if unknown := next((name for name in self.multiattack if name not in attacks + powers), None):
            raise ValueError(f"Multiattack names “{unknown}”, which is none of: {', '.join(attacks + powers)}")
        known = [*attacks, *powers, *(each.spell for each in self.spells)]
        if unknown := next((name for name in routines.named_in(self.routines) if name not in known), None):
            raise ValueError(f"A routine names “{unknown}”, which is none of: {', '.join(known)}")
        counted = ["", *(each.slug for each in self.powers if each.uses)]
        if unknown := next((each.spends for each in self.spells if each.spends not in counted), None):
            raise ValueError(f"A spell spends “{unknown}”, which is not a power with uses")
        return self

    @property
    def scores(self) -> Mapping[Ability, int]:
        return dict.fromkeys(ABILITIES, 10) | self.abilities

    @property
    def proficiency(self) -> int:
        return proficiency_bonus(max(1, int(self.cr)))

    @property
    def summary(self) -> str:
        return f"{self.size.capitalize()} {self.type}, CR {Fraction(self.cr)}"

    def ability_of(self, strike: Strike) -> Ability:
        physical: tuple[Ability, ...] = ("str", "dex") if strike.reach or not strike.range else ("dex", "str")
        return strike.ability or min(
            physical, key=lambda each: abs(modifier(self.scores[each]) + self.proficiency - strike.hit)
        )
