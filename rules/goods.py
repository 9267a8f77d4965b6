"""A good is what an item is, apart from anyone's copy of it. The SRD's and a campaign's own have the same form."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from rules.activities import Feet, Label
from rules.damage import DamageType
from rules.powers import Automation, Power, Text
from rules.tags import Data

Kind = Literal["weapon", "armor", "shield", "potion", "scroll", "wand", "ring", "wondrous", "tool", "gear"]
# An item with no rarity is not magical.
Rarity = Literal["common", "uncommon", "rare", "very-rare", "legendary", "artifact"]
Property = Literal["ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed", "versatile"]
Mastery = Literal["cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"]
WeaponDice = Annotated[str, Field(pattern=r"^[1-9][0-9]?(d[1-9][0-9]?)?$")]
# In a power, these stand for the item's own slug, so that one description serves a Flame Tongue of any shape.
OWN_NAMES = ("this", "with:this", "has:this", "other:this", "power:this")


class Weapon(Data, frozen=True):
    """`dice` is like 2d6, or a bare number for fixed damage. `range` is (normal, long)."""

    category: Literal["simple", "martial"] = "simple"
    ranged: bool = False
    dice: WeaponDice
    type: DamageType
    versatile: WeaponDice | None = None
    range: tuple[Feet, Feet] | None = None
    properties: tuple[Property, ...] = Field((), max_length=9)
    mastery: Mastery | None = None

    @model_validator(mode="after")
    def _reaches(self) -> "Weapon":
        if (self.ranged or "thrown" in self.properties) and self.range is None:
            raise ValueError("A ranged or thrown weapon needs a range, such as [20, 60]")
        return self


class Protection(Data, frozen=True):
    """`ac` is a suit's base armour class, or what a shield adds. `noisy` is disadvantage on Stealth."""

    category: Literal["light", "medium", "heavy", "shield"]
    ac: int = Field(ge=0, le=30)
    strength: int = Field(0, ge=0, le=30)
    noisy: bool = False


class Casting(Data, frozen=True):
    """A spell that the item casts. With no `level` it is the spell's own, and with no `dc` or `hit` the user's."""

    spell: Label
    # Of the power's uses; 0 is at will.
    charges: int = Field(1, ge=0, le=100)
    level: int = Field(0, ge=0, le=9)
    dc: int | None = Field(None, ge=1, le=40)
    hit: int | None = Field(None, ge=-10, le=30)


class Good(Data, frozen=True):
    """Its power and spells work while it is carried; if it is `equippable`, only while equipped; and if it needs
    `attunement`, only once attuned. A `consumable` is gone with its last use, or with its first if it has no `uses`.
    """

    slug: Label
    name: Label
    kind: Kind = "gear"
    cost_cp: int = Field(0, ge=0, le=10**10)
    weight: float = Field(0, ge=0, le=100_000)
    rarity: Rarity | None = None
    text: Text = ""
    weapon: Weapon | None = None
    armour: Protection | None = None
    # The plain weapon or armour that it is a kind of, which is what training is in.
    base: Label = ""
    # Added to a weapon's attack and damage rolls, or to armour class.
    bonus: int = Field(0, ge=-10, le=10)
    # Neither a weapon nor armour, but it must be put on or taken in hand.
    worn: bool = False
    attunement: bool = False
    # Who can attune to it, if not anyone: a class, a species, `spellcaster`, or one attuned to the item of that slug.
    attuned_by: tuple[Label, ...] = Field((), max_length=20)
    consumable: bool = False
    power: Power | None = None
    casts: tuple[Casting, ...] = Field((), max_length=40)

    @model_validator(mode="before")
    @classmethod
    def _name_the_power(cls, written: Any) -> Any:
        """The power goes by the item's slug, name and text, and there is one whenever there are spells."""
        if not isinstance(written, dict) or not isinstance(slug := written.get("slug"), str):
            return written
        power = written.get("power") or ({} if written.get("casts") else None)
        if not isinstance(power, dict):
            return written
        named = {"slug": slug, "name": written.get("name", ""), "text": written.get("text", "")}
        settled = {"settled": True} if written.get("casts") or written.get("weapon") or written.get("armour") else {}
        return written | {"power": settled | owned(power, slug) | named}

    @model_validator(mode="after")
    def _is_whole(self) -> "Good":
        if (self.kind == "weapon") != (self.weapon is not None):
            raise ValueError("A weapon, and nothing else, has `weapon` with its dice and damage type")
        worn_as = self.armour and ("shield" if self.armour.category == "shield" else "armor")
        if worn_as != (self.kind if self.kind in ("armor", "shield") else None):
            raise ValueError("Armour or a shield, and nothing else, has `armour` with a category to match")
        if any(each.charges for each in self.casts) and not (self.consumable or (self.power and self.power.uses)):
            raise ValueError("A spell that costs charges needs `uses` in the item's power")
        return self

    @property
    def equippable(self) -> bool:
        return self.worn or self.weapon is not None or self.armour is not None

    @property
    def automation(self) -> Automation:
        if self.power:
            # Getting its charges back is no use of it.
            uses = tuple(each for each in self.power.activities if each.trigger != "long-rest")
            return self.power.model_copy(update={"activities": uses}).automation
        return "runs" if self.weapon or self.armour else "ruling"


def owned(written: Any, slug: str) -> Any:
    """Written data with the slug in place of each of `OWN_NAMES`."""
    if isinstance(written, dict):
        return {name: owned(each, slug) for name, each in written.items()}
    if isinstance(written, list):
        return [owned(each, slug) for each in written]
    return written.removesuffix("this") + slug if written in OWN_NAMES else written
