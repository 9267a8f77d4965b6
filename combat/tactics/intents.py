"""What a creature means to do next, in ids, enums and cells. House tactics and any other provider speak in these."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from campaigns.fields import Ref
from rules.grid import Cell

Deed = Literal[
    "attack",
    "cast",
    "use",
    "move",
    "dash",
    "disengage",
    "dodge",
    "stand",
    "escape",
    "look_for",
    "first_aid",
    "go",
    "run",
    "surrender",
    "end_turn",
]
Why = Literal[
    "nearest",
    "finish",
    "focus",
    "opening",
    "blind",
    "area",
    "harm",
    "hinder",
    "strengthen",
    "heal",
    "rescue",
    "press",
    "close",
    "seek",
    "range",
    "cover",
    "hazard",
    "free",
    "rise",
    "hold",
    "broken",
    "cornered",
]
Slug = Annotated[str, Field(max_length=200)]


class Intent(BaseModel, frozen=True, extra="forbid"):
    do: Deed
    # An attack's id, a power's slug or an exit's id.
    using: Slug = ""
    option: Slug = ""
    targets: tuple[Ref, ...] = Field((), max_length=20)
    # Where an area is aimed.
    at: Cell | None = None
    # Where to walk first. An attack that names nowhere walks into reach if it must.
    to: Cell | None = None
    slot: int | None = Field(None, ge=0, le=9)
    amount: int | None = Field(None, ge=1, le=1000)
    why: Why | None = None


# For each creature's id, what it would do on its next turn, the best first.
Plan = dict[Ref, Annotated[tuple[Intent, ...], Field(max_length=20)]]
