"""Traits: what a feature, a worn item or an effect changes about its bearer for as long as they have it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules import formulas
from rules.abilities import Ability
from rules.conditions import Condition
from rules.damage import DamageType
from rules.formulas import Amount, Formula, Variables
from rules.tags import Conditional, keyed, one_or_many

# Derived on the sheet, so a bonus to one of these has no dice.
# `size` counts in steps, from 0 for Tiny.
Stat = (
    Ability | Literal["ac", "speed", "hp_max", "darkvision", "spell_dc", "attacks", "critical_range", "reach", "size"]
)
Gait = Literal["climb", "fly", "swim"]
# `d20` is attacks, saves and checks alike. `attacked` is rolls against the bearer, and `their_save` others' saves
# against the bearer's powers.
Test = Literal["d20", "attack", "save", "check", "attacked", "their_save"]
# `healing` is what the bearer's powers restore. `up` raises a spell's number of targets as a higher slot would.
Quantity = Literal["damage", "damage_taken", "healing", "spell_range", "spell_duration", "up"]

RULES = {
    "luck": "a 1 on a d20 is rolled again, once",
    "reliable": "a d20 below `value` counts as `value`",
    "great-weapon": "damage dice below 3 count as 3",
    "savage": "once a turn, the weapon's damage dice are rolled twice and the better set kept",
    "empowered": "up to `value` of the lowest damage dice, if below average, are rolled again",
    "maximise-healing": "healing received is the most that its dice could give",
    "evasion": "a save for half damage takes none on a success and half on a failure",
    "potent": "a missed attack or a passed save still deals half damage",
    "careful": "up to `value` allies pass the save and take no damage",
    "quickened": "a spell that takes an action takes a bonus action instead",
    "disguised": "puts on a guise at once, with no kit, and loses it when the effect ends",
    "subtle": "spells need no voice",
    "endure": "dropping to 0 HP leaves 1 HP instead, spending a use of the power or else ending the effect",
    "decoy": "a hit has one chance in three of landing for each of `value` decoys, and destroys one if it does not",
    "no-reactions": "takes no reactions",
    "no-opportunity-attacks": "makes no opportunity attacks",
    "no-actions": "takes no action or bonus action",
    "no-bonus-action": "takes an action or a bonus action, not both",
    "no-attacks": "cannot attack",
    "no-casting": "cannot cast or concentrate",
    "no-new-spells": "cannot cast, but keeps concentrating",
    "no-healing": "regains no HP",
    "no-advantage-against": "no attack has advantage against it unless it is incapacitated",
    "silenced": "cannot speak, or cast a spell that needs a voice",
    "revealed": "gains nothing from being invisible",
    "sees-invisible": "sees the invisible",
    "obscured": "can neither see nor be seen",
    "provokes-nothing": "moves without provoking opportunity attacks",
    "absent": "is out of the world for now: it touches nothing and nothing touches it",
    "fumbles": "`value` in a hundred of its spells that need gestures fail",
    "sanctuary": "an attacker must pass a Wisdom save against `value`, or lose the attack or harmful spell",
    "fortitude": "a Constitution save against 5 + the damage leaves it at 1 HP, unless that was radiant or critical",
    "two-weapon": "the extra attack of a Light weapon adds the ability modifier to its damage",
    "upkeep": "the effect ends with any later turn in which its bearer neither attacks, forces a save nor sustains it",
    "bonded": "whoever left the effect takes the same damage as its bearer, and it ends if they are down",
    "dormant": "the other traits of the same power do not count",
    "steady": "it has advantage on saves to keep concentrating on the spell",
    "self-only": "a spell that it casts at will is for itself alone",
    "fast-hands": "handiwork, or an item that takes an action, takes the bonus action if that is left",
    "nimble": "moves through the space of any larger creature",
    "agile": "jumps by its Dexterity, if that is better than its Strength",
    "aloft": "hangs in the air, out of the reach of all who do not fly",
    "sheds-light": "sheds bright light for `value` feet, and dim light as far again",
    "sheds-dim-light": "sheds dim light for `value` feet",
    "quick-hide": "hides as a bonus action",
    "naturally-stealthy": "can hide behind a larger creature",
    "nick": "the extra attack of a Light weapon takes no bonus action",
    "heightened": "one target of the spell has disadvantage on all of its saves against it",
    "not-at-will": "a spell that it casts at will cannot be cast that way",
    "calmed": "attacks nobody, and uses nothing harmful",
    "casts-from-marked": "measures a spell's range from whoever it has marked, too, if they are within `value` feet",
    "antimagic": "its magic items are ordinary ones",
    "trance": "never sleeps, and has a long rest in four hours",
    "memorize": "changes one prepared wizard spell after a short rest",
    "darkened": "is in magical darkness, and so can neither see nor be seen",
    "sees-in-darkness": "sees through magical darkness",
    "carried": "moves with whoever left the effect, at no cost to them",
    "hauls": "drags those whom it grapples at no extra cost",
    "enclosed": "is inside whoever left the effect, and no power of anyone else's reaches it",
    "withering": "the damage that it deals lowers the target's HP maximum by as much, until a long rest",
    "absorbs": "regains as many HP as the damage dealt to it, if that is all of one type",
    "restless": "gains nothing from a short rest, nor from a long one if `value` is 2",
    "only-actions": "takes no bonus action",
    "unhindered": "pays nothing more for difficult ground",
    "transformed": "has only its form's powers, until its temporary HP are gone",
    "unshakable": "damage does not break its concentration on the spell",
    "supreme-healing": "the healing that it gives is the most that its dice could be",
    "healer-healed": "regains `value` + the slot's level in HP when it spends a slot to heal another",
    "relentless": "on dropping to 0 HP, a Constitution save leaves `value` HP; the DC of 10 rises by 5 with each use",
    "defies-death": "a death save that shows `value` or more counts as a 20",
    "second-turn": "has a second turn in a fight's first round, at its initiative less `value`",
    "other-mastery": "a mastered weapon's property counts as `mastery:other`, and not as itself",
    "stealth-attack": "stays hidden until a hit has been dealt with, and is `lurking` meanwhile",
    "stays-hidden": "is given away at the end of the turn, unless it is out of every foe's plain view",
    "reactive": "has its reaction back at the start of every turn",
    "summoned": "was called up by whoever left the effect, serves them, and goes when it ends",
    "dominated": "fights for whoever left the effect, and is played as they are",
    "extra-action": "has one more action each turn, for one attack, a dash or a disengage",
}
Rule = Annotated[str, Field(pattern=f"^({'|'.join(RULES)})$")]


class Bonus(Conditional, frozen=True):
    """Adds to a number. Extra `damage` is of the hit's own type unless it has one."""

    kind: Literal["bonus"]
    to: Stat | Test | Quantity
    amount: Formula
    type: DamageType | None = None
    # A bonus to saves also reaches the allies within so many feet.
    aura: Formula = "0"


class Floor(Conditional, frozen=True):
    """A number is at least this, after all bonuses."""

    kind: Literal["floor"]
    of: Stat | Literal["spell_range"]
    value: Formula


class Scale(Conditional, frozen=True):
    """Multiplies a number, rounding down."""

    kind: Literal["scale"]
    of: Literal["speed", "attacks", "carrying", "damage_taken", "spell_range", "spell_duration"]
    by: float = Field(ge=0, le=10)


class Armour(Conditional, frozen=True):
    """Another way to work out base armour class. The best way is used, and a shield adds to it."""

    kind: Literal["armour"]
    value: Formula


class Edge(Conditional, frozen=True):
    kind: Literal["advantage", "disadvantage"]
    to: Test


class Defence(Conditional, frozen=True):
    """With no types, it is against all damage."""

    kind: Literal["resistance", "immunity", "vulnerability"]
    types: Annotated[tuple[DamageType, ...], BeforeValidator(one_or_many)] = ()


class Unaffected(Conditional, frozen=True):
    kind: Literal["unaffected"]
    by: Annotated[tuple[Condition, ...], BeforeValidator(one_or_many)]
    aura: Formula = "0"


class Training(Conditional, frozen=True):
    """Proficiency, as `skill:stealth`, `save:wis`, `armour:heavy`, `weapon:martial`, `tool:…` or `language:…`."""

    kind: Literal["training", "expertise"]
    at: Annotated[tuple[Annotated[str, Field(max_length=100)], ...], BeforeValidator(one_or_many)]


class Wield(Conditional, frozen=True):
    """Matching attacks may use another ability modifier, die or damage type, where that is better."""

    kind: Literal["wield"]
    modifier: Formula | None = None
    dice: Formula | None = None
    type: DamageType | None = None


class Transmute(Conditional, frozen=True):
    """A spell's damage of these types is of another instead."""

    kind: Literal["transmute"]
    types: tuple[DamageType, ...]
    into: DamageType


class Form(Conditional, frozen=True):
    """The bearer has a monster's body and attacks, and keeps their own mind, hit points and features."""

    kind: Literal["form"]
    monster: str = Field(max_length=100)


class Moves(Conditional, frozen=True):
    """Another speed: so many `feet`, or else as fast as its walk. With `only`, it has no other."""

    kind: Literal["moves"]
    by: Gait
    feet: int | None = Field(None, ge=0, le=1000)
    only: bool = False


class Senses(Conditional, frozen=True):
    kind: Literal["senses"]
    by: Literal["blindsight", "tremorsense", "truesight"]
    feet: int = Field(ge=5, le=5280)


class Bond(Conditional, frozen=True):
    """Ties its power to one weapon, whose attack gains `with:` and the power's slug. The newest bond counts.

    With no `weapon` it is the first melee weapon in hand. One that is `conjured` is in hand without being carried.
    """

    kind: Literal["bond"]
    weapon: str = Field("", max_length=100)
    conjured: bool = False


class Lacks(Conditional, frozen=True):
    """One of its attacks cannot be made."""

    kind: Literal["lacks"]
    attack: str = Field(max_length=100)


class Special(Conditional, frozen=True):
    """One of `RULES`: a mechanic that is not a sum."""

    kind: Literal["rule"]
    name: Rule
    value: Formula = "1"


Arithmetic = Bonus | Floor | Scale | Armour
Bodily = Form | Moves | Senses
OfWeapons = Wield | Bond | Lacks
Trait = Annotated[
    Arithmetic | Edge | Defence | Unaffected | Training | Transmute | Bodily | OfWeapons | Special,
    Field(discriminator="kind"),
    BeforeValidator(keyed),
]


@dataclass(frozen=True)
class Bound[T]:
    """A trait on a sheet, with the name that its arithmetic shows and the values of its formulas' names."""

    trait: T
    label: str
    variables: Variables
    # The power that it comes of, and for an effect's trait, the effect and who left it.
    power: str = ""
    effect: str = ""
    source: str = ""

    def amount(self, formula: str) -> Amount:
        return formulas.amount(formula, self.variables)


def matching[T: Conditional](
    traits: Iterable[Bound[Trait]], kind: type[T], tags: Collection[str]
) -> Iterator[Bound[T]]:
    for bound in traits:
        if isinstance(bound.trait, kind) and bound.trait.holds(tags):
            yield bound  # type: ignore[misc]


def bonuses(traits: Iterable[Bound[Trait]], to: Collection[str], tags: Collection[str]) -> list[Bound[Bonus]]:
    return [bound for bound in matching(traits, Bonus, tags) if bound.trait.to in to]
