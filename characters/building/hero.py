"""All that a build comes to, before any arithmetic."""

from collections import Counter
from dataclasses import dataclass, field

from characters.building.forms import Problem, Question
from characters.compendium.classes import HeroClass, Package
from characters.compendium.hero_features import Feature, Free
from characters.compendium.origins import Species
from rules.abilities import Ability
from rules.builds import Build
from rules.tags import Size
from rules.traits import Bound, Training, Trait
from rules.workings import Parts, total

MENTAL: tuple[Ability, ...] = ("cha", "wis", "int")


@dataclass
class Giver:
    """A class, a species, a background or a feature, as the source of choices and spells.

    `id` begins its questions' ids, and `at` is the character level at which it was gained.
    """

    id: str
    origin: str
    at: int = 1
    class_: HeroClass | None = None
    feature: Feature | None = None
    ability: Ability | None = None
    picks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Learnt:
    spell: str
    giver: Giver
    free: Free = ""
    slots: bool = True


@dataclass
class Hero:
    build: Build
    scores: dict[Ability, Parts]
    # The class of each level, less any that is unknown.
    classes: list[HeroClass] = field(default_factory=list)
    subclasses: dict[str, str] = field(default_factory=dict)
    species: Species | None = None
    size: Size = "medium"
    features: list[Giver] = field(default_factory=list)
    # Proficiencies. Their variables are filled in with the sheet's.
    traits: list[Bound[Trait]] = field(default_factory=list)
    spells: list[Learnt] = field(default_factory=list)
    book: list[Learnt] = field(default_factory=list)
    packages: list[tuple[Giver, Package]] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # Those that belong to no question.
    problems: list[Problem] = field(default_factory=list)
    # What the build lists under `feats` and `spells` that no question accounts for.
    extra_feats: list[str] = field(default_factory=list)
    extra_spells: list[str] = field(default_factory=list)

    @property
    def levels(self) -> Counter[str]:
        return Counter(class_.slug for class_ in self.classes)

    @property
    def totals(self) -> dict[Ability, int]:
        return {ability: total(parts) for ability, parts in self.scores.items()}

    @property
    def best_mental(self) -> Ability:
        return max(MENTAL, key=self.totals.__getitem__)

    @property
    def feature_slugs(self) -> set[str]:
        return {giver.feature.slug for giver in self.features if giver.feature}

    def level_of(self, giver: Giver) -> int:
        return self.levels[giver.class_.slug] if giver.class_ else self.build.level

    def trained(self, kind: str = "training") -> set[str]:
        """What they are trained in, without the `skill:` or the like."""
        taught = [bound.trait for bound in self.traits]
        names = {name for trait in taught if isinstance(trait, Training) and trait.kind == kind for name in trait.at}
        return {name.partition(":")[2] for name in names if not name.startswith(("weapon:", "armour:"))}

    def train(self, label: str, names: list[str], *, expert: bool = False) -> None:
        if names:
            self.traits.append(Bound(Training(kind="expertise" if expert else "training", at=tuple(names)), label, {}))

    def is_final(self, at: int) -> bool:
        """Whether what this character level adds to scores and skills is in the build's own already."""
        return self.build.method == "final" and at <= (self.build.final_at or self.build.level)
