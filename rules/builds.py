"""A hero's choices, which are all that is stored of them. Their sheet is derived from these on every read."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from rules.abilities import SKILLS, Ability
from rules.activities import Feet, Label
from rules.damage import DamageType
from rules.formulas import Formula
from rules.powers import Spell, Text, Uses
from rules.sheet import Score, Slug
from rules.statblocks import Name, Strike, slug_of
from rules.tags import Data, Size, one_or_many
from rules.traits import Trait

MAX_LEVEL = 20

Method = Literal["final", "array", "points", "rolled"]
Slugs = Annotated[tuple[Slug, ...], BeforeValidator(one_or_many), Field(max_length=100)]
Slots = dict[Annotated[int, Field(ge=1, le=9)], Annotated[int, Field(ge=0, le=20)]]
# A species with lineages is one slug for each. These are its other names, and the lineage that it has by default.
LINEAGES = {
    "elf": "elf-high",
    "high-elf": "elf-high",
    "wood-elf": "elf-wood",
    "drow": "elf-drow",
    "gnome": "gnome-rock",
    "rock-gnome": "gnome-rock",
    "forest-gnome": "gnome-forest",
    "tiefling": "tiefling-infernal",
}


def lineage(species: str) -> str:
    return LINEAGES.get(slug_of(species), species)


def _slugged(field: str) -> BeforeValidator:
    def fill(written: Any) -> Any:
        named = isinstance(written, dict) and isinstance(written.get("name"), str)
        return {field: slug_of(written["name"])} | written if named else written

    return BeforeValidator(fill)


class WrittenClass(Data, frozen=True):
    name: Name
    level: int = Field(ge=1, le=MAX_LEVEL)
    hit_die: Literal[4, 6, 8, 10, 12] = 8

    @field_validator("hit_die", mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        """YAML's values all come as text, which a choice among numbers would not take."""
        return int(given) if isinstance(given, str) and given.isdecimal() and len(given) < 3 else given


class WrittenFeature(Data, frozen=True):
    """With no `roll` and no `traits`, using it goes to a ruling. A roll that `does` nothing is shown to the table."""

    name: Name
    text: Text = ""
    uses: Uses | None = None
    takes: Literal["action", "bonus", "reaction", "nothing"] = "nothing"
    roll: Formula | None = None
    does: Literal["nothing", "healing"] | DamageType = "nothing"
    range: Feet = 5
    traits: tuple[Trait, ...] = Field(default=(), max_length=20)


class Written(Data, frozen=True):
    """What comes from other books. `classes`, `subclass` and `species` replace the SRD's, and the rest is added."""

    classes: tuple[WrittenClass, ...] = Field(default=(), max_length=MAX_LEVEL)
    subclass: Label = ""
    species: Label = ""
    background: Label = ""
    # Of a written species.
    size: Size = "medium"
    speed: int = Field(default=30, ge=0, le=1000)
    darkvision: int = Field(default=0, ge=0, le=1000)
    saves: tuple[Ability, ...] = Field(default=(), max_length=6)
    expertise: Slugs = ()
    # The ability of the spells that no class of the SRD's accounts for: by default, the best mental score.
    casting: Ability | None = None
    slots: Slots = {}
    pact_slots: Slots = {}
    attacks: tuple[Annotated[Strike, _slugged("id")], ...] = Field(default=(), max_length=20)
    spells: tuple[Annotated[Spell, _slugged("slug")], ...] = Field(default=(), max_length=60)
    features: tuple[WrittenFeature, ...] = Field(default=(), max_length=60)


class Build(BaseModel):
    """With the `final` method, scores and skills are exactly those given, and any other choice left out gets a default.

    A final score left out is 10, and with none given the standard array is used.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True)

    class_: Slug = Field(alias="class", description="The class of their first level.")
    level: int = Field(default=1, ge=1, le=MAX_LEVEL, description="In all classes together.")
    multiclass: Slugs = Field(default=(), description="The class of each of their last levels, in order.")
    subclass: Label = Field(default="", description="Of their first class.")
    species: Annotated[Label, AfterValidator(lineage)] = "human"
    background: Label = ""
    method: Method = "final"
    abilities: dict[Ability, Score] = Field(default={}, description="Before any increase, unless they are final.")
    rolled: tuple[Annotated[int, Field(ge=3, le=18)], ...] = Field(default=(), max_length=6)
    skills: tuple[Slug, ...] = Field(default=(), max_length=len(SKILLS))
    feats: Slugs = Field(default=(), description="Each answers the first open question that it fits, or is extra.")
    spells: Slugs = Field(default=(), description="Each is prepared by a class that can, or is extra.")
    choices: dict[Annotated[str, Field(max_length=200)], Slugs] = Field(default={}, max_length=200)
    final_at: int | None = Field(
        default=None, ge=1, le=MAX_LEVEL, description="The level of the final scores, once defaults are written out."
    )
    written: Written = Written()

    @model_validator(mode="before")
    @classmethod
    def _follow_written_classes(cls, given: Any) -> Any:
        written = given.get("written") if isinstance(given, dict) else None
        if not (written.get("classes") if isinstance(written, dict) else getattr(written, "classes", None)):
            return given
        try:
            classes = Written.model_validate(written).classes
        except ValueError:
            # The field's own validation says where.
            return {"class": "written"} | given
        rest = {name: value for name, value in given.items() if name != "class_"}
        return rest | {"class": slug_of(classes[0].name) or "written", "level": sum(each.level for each in classes)}

    @field_validator("choices")
    @classmethod
    def _storable(cls, choices: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        """An answer to a question that is not asked is kept unread, so nothing else would refuse it."""
        if any("\x00" in text for asked, values in choices.items() for text in (asked, *values)):
            raise ValueError("Text cannot hold a NUL character")
        return choices

    @model_validator(mode="after")
    def _has_a_first_level(self) -> Self:
        if len(self.multiclass) >= self.level:
            raise ValueError("“multiclass” lists levels after the first, so it is shorter than “level”")
        return self

    @property
    def levels(self) -> tuple[str, ...]:
        """The class of each level, from the first."""
        return (self.class_,) * (self.level - len(self.multiclass)) + self.multiclass

    def multiclass_at(self, level: int) -> tuple[str, ...]:
        """What `multiclass` would be at another level: the last levels go first, and new ones follow the last."""
        levels = (*self.levels, *self.levels[-1:] * MAX_LEVEL)[:level]
        return levels[self.level - len(self.multiclass) :] if self.multiclass else ()

    def stored(self) -> dict[str, Any]:
        """As JSON, without the optional fields that say nothing."""
        always = self.model_dump(mode="json", include={"class_", "level", "species", "abilities", "skills"})
        return always | self.model_dump(mode="json", exclude_defaults=True)

    def but(self, **changes: Any) -> "Build":
        return Build.model_validate(dict(self) | changes)
