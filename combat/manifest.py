"""Who fights whom, and for what. It is stated, and never inferred from a creature's kind or name."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from campaigns.authoring.parts import Cell, CharacterKey, ItemSlug, Part, Path
from campaigns.authoring.wording import quoted, suggestion
from campaigns.fields import RARE, Name, Phrase, Prose, Ref
from rules import grid
from rules.tactics import Broken, Morale, Role
from world.script import Consequences

MAX_COMBATANTS = 60
MAX_ROUNDS = 100
MAX_AIMS = 10
PARTY = "party"

Stance = Literal["ally", "hostile", "neutral"]
Controller = Literal["player", "gm", "dm"]
Relation = tuple[
    Annotated[Name, Field(title="Side")],
    Annotated[Name, Field(title="Other side")],
    Annotated[Stance, Field(title="Stance")],
]
Radius = Annotated[int, Field(ge=0, le=300, description="How many feet the area reaches from that cell.")]


def rare(default: Any, description: str, **limits: Any) -> Any:
    return Field(default, description=description, json_schema_extra=RARE, **limits)


class Participant(Part, frozen=True):
    """A character who is there already, or new creatures made from a stat block."""

    character: Ref | None = None
    monster: Annotated[str, Field(max_length=100)] | None = None
    side: Name
    controller: Controller | None = Field(None, description="By default `player` for a hero and `gm` for the rest.")
    count: int = Field(1, ge=1, le=MAX_COMBATANTS)
    at: grid.Cell | None = None
    initiative: int | None = Field(None, ge=-100, le=1000)
    sneaking: bool = Field(False, description="They start hidden, and the server rolls their Stealth.")
    hidden: int | None = rare(None, "The Stealth total with which they start hidden.", ge=1, le=40)
    surprised: bool | None = rare(None, "Disadvantage on initiative. By default, if every foe is hidden from them.")
    summoner: Ref | None = rare(None, "Whoever called this monster up.")
    outlives: bool | None = rare(None, "It stays when the fight is over. By default all but a summons do.")
    role: Role | None = rare(None, "How house tactics play it. By default this follows from its numbers.")
    morale: Morale | None = rare(None, "How soon its nerve goes. By default this follows from its numbers.")
    broken: Broken | None = rare(None, "What it does when its nerve goes. Companions take alive one who surrenders.")
    items: tuple[ItemSlug, ...] = rare((), "What each new creature carries besides its weapons.", max_length=20)
    gp: int | None = rare(None, "The gold on each new creature. By default the armed have a little.", ge=0, le=10**6)

    @property
    def source(self) -> str:
        return "character" if self.monster is None else "summon" if self.summoner else "monster"

    @property
    def lurks(self) -> bool:
        return self.sneaking or self.hidden is not None

    @model_validator(mode="before")
    @classmethod
    def hidden_may_be_a_yes_or_no(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(given.get("hidden"), bool):
            return given | {"hidden": None, "sneaking": given["hidden"]}
        return given

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.character is None) == (self.monster is None):
            raise ValueError("Give either a character or a monster")
        if self.character is not None and (self.count != 1 or self.items or self.gp is not None):
            raise ValueError("Only a monster can have a count, items or gp")
        return self


class Objective(Part, frozen=True):
    """A way for the party to win without beating everyone, or with `protect` a way to lose."""

    kind: Literal["defeat", "survive", "escape", "protect", "reach", "hold"]
    text: Phrase = Field("", description="What the players are shown. By default it is worded for you.")
    character: CharacterKey | None = Field(None, description="Whom to defeat or protect, or who must reach the place.")
    side: Name | None = Field(None, description="The side to defeat.")
    rounds: int | None = Field(None, ge=1, le=MAX_ROUNDS, description="How long to survive, hold or protect.")
    at: Cell | None = Field(None, description="The place to reach or hold.")
    radius: Radius = 0
    secret: bool = Field(False, description="The players are not shown it.")

    @model_validator(mode="before")
    @classmethod
    def a_word_is_its_kind(cls, given: Any) -> Any:
        return {"kind": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def has_what_its_kind_needs(self) -> Self:
        needs, may = _NEEDS[self.kind]
        given = {name for name in ("character", "side", "rounds", "at") if getattr(self, name) is not None}
        if missing := needs - given:
            raise ValueError(f"To {self.kind} needs {' and '.join(map(quoted, sorted(missing)))}")
        if spare := given - needs - may:
            raise ValueError(f"To {self.kind} takes no {quoted(min(spare))}")
        if {"character", "side"} <= given:
            raise ValueError("Give a character or a side to defeat, not both")
        return self


# For each kind of objective, the fields that it must have and those that it may.
_NEEDS: dict[str, tuple[set[str], set[str]]] = {
    "defeat": (set(), {"character", "side"}),
    "survive": ({"rounds"}, set()),
    "escape": (set(), set()),
    "protect": ({"character"}, {"rounds"}),
    "reach": ({"at"}, {"character"}),
    "hold": ({"at", "rounds"}, set()),
}


class Hazard(Part, frozen=True):
    """Something with a place in the order and no body to beat, which acts on an area each round."""

    name: Name
    text: Prose = Field("", description="What is told each time.")
    initiative: int = Field(20, ge=-100, le=1000, description="It loses ties.")
    at: Cell | None = Field(None, description="The middle of its area. With none, it fills the room.")
    radius: Radius = 0
    then: Consequences = Field(min_length=1, description="Each creature in the area is the actor of these.")


def faults(
    sides: Collection[str],
    relations: Sequence[Relation],
    objectives: Sequence[Objective] = (),
    secret_sides: Sequence[str] = (),
) -> Iterator[tuple[Path, str]]:
    """Sides that nobody is on, and relations that cannot all be true."""
    named: list[tuple[Path, str]] = [(("secret_sides", n), side) for n, side in enumerate(secret_sides)]
    named += [(("objectives", n, "side"), each.side) for n, each in enumerate(objectives) if each.side]
    named += [(("relations", n, end), each[end]) for n, each in enumerate(relations) for end in (0, 1)]
    for path, side in named:
        if side not in sides:
            hint = suggestion(side, sides) or f" The sides are: {', '.join(sorted(sides))}."
            yield path, f"There is no side {quoted(side)}.{hint}"
    stated: dict[frozenset[str], Stance] = {}
    for index, (one, other, stance) in enumerate(relations):
        if one == other:
            yield ("relations", index), "A relation is between two different sides."
        elif stated.setdefault(frozenset((one, other)), stance) != stance:
            yield ("relations", index), "These two sides have another relation already."
