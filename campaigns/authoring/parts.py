"""The fields of what an author writes, and the references among them."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BaseModel, Field, model_validator

from campaigns.fields import Key
from rules.grid import MAX_SIDE
from rules.sheet import Slug

MAX_LISTED = 100

type Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Refers:
    """Marks a field as the key of something of this kind, so that it is checked, and chosen from a list at the desk."""

    noun: str


Coordinate = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Cell = tuple[Coordinate, Coordinate]
Dc = Annotated[int, Field(ge=1, le=40)]
RoomKey = Annotated[Key, Refers("room")]
CharacterKey = Annotated[Key, Refers("character")]
EncounterKey = Annotated[Key, Refers("encounter")]
# The key of one particular item, or the slug of any of its kind.
ItemKey = Annotated[Key, Refers("item")]
ItemSlug = Annotated[Slug, Refers("item slug")]
SpellSlug = Annotated[Slug, Refers("spell")]
MonsterSlug = Annotated[Slug, Refers("monster")]


class Part(BaseModel, extra="forbid", frozen=True):
    # What a new one has filled in at the desk.
    starts_as: ClassVar[dict[str, Any]] = {}

    @model_validator(mode="before")
    @classmethod
    def empty_means_left_out(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None or name not in cls.model_fields}

    def written_under(self) -> Path:
        """What comes between a list's index and these fields, as an author writes them."""
        return ()


def referred_to(annotation: Any) -> str | None:
    """The kind of thing that a field of this type names, alone or in a list."""
    if isinstance(annotation, Refers):
        return annotation.noun
    return next(filter(None, map(referred_to, get_args(annotation))), None)


@cache
def nouns_of(part: type[Part]) -> dict[str, str | None]:
    """For each field, the kind of thing that it names, if any."""
    return {name: referred_to(field.rebuild_annotation()) for name, field in part.model_fields.items()}
