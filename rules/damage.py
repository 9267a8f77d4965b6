"""The kinds of damage. Apart from `health` so that a sheet can name them."""

from typing import Literal, get_args

from pydantic import BaseModel, NonNegativeInt

DamageType = Literal[
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)


class DamagePart(BaseModel, frozen=True, extra="forbid"):
    amount: NonNegativeInt
    type: DamageType
