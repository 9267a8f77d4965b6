"""Who fights whom. It is stated by the DM or a pack, and never inferred from a creature's kind or name."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from campaigns.fields import Name, Ref
from rules.grid import Cell
from rules.tactics import Broken, Morale, Role

MAX_COMBATANTS = 60
PARTY = "party"

Stance = Literal["ally", "hostile", "neutral"]
Controller = Literal["player", "gm", "dm"]
Relation = tuple[
    Annotated[Name, Field(title="Side")],
    Annotated[Name, Field(title="Other side")],
    Annotated[Stance, Field(title="Stance")],
]


class Participant(BaseModel, extra="forbid", frozen=True):
    """A character who is there already, or new creatures made from a stat block."""

    character: Ref | None = None
    monster: Annotated[str, Field(max_length=100)] | None = None
    side: Name
    controller: Controller | None = Field(None, description="By default `player` for a hero and `gm` for the rest.")
    count: int = Field(1, ge=1, le=MAX_COMBATANTS)
    at: Cell | None = None
    hidden: int | None = Field(None, ge=1, le=40, description="The Stealth total with which they start hidden.")
    initiative: int | None = Field(None, ge=-100, le=1000)
    summoner: Ref | None = Field(None, description="Whoever called this monster up.")
    outlives: bool | None = Field(None, description="It stays when the fight is over. By default all but a summons do.")
    role: Role | None = Field(None, description="How house tactics play it. By default this follows from its numbers.")
    morale: Morale | None = Field(
        None, description="How soon its nerve goes. By default this follows from its numbers."
    )
    broken: Broken | None = Field(None, description="What it does when its nerve goes.")

    @property
    def source(self) -> str:
        return "character" if self.monster is None else "summon" if self.summoner else "monster"

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.character is None) == (self.monster is None):
            raise ValueError("Give either a character or a monster")
        if self.character is not None and self.count != 1:
            raise ValueError("Only a monster can have a count")
        return self
