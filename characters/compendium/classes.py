"""The twelve classes, each with its one subclass."""

from functools import cache
from typing import Any

from characters.compendium.hero_features import Ask, Grant, Words, load
from characters.compendium.source import Entry, entry, known, slugs
from characters.compendium.text import plain
from rules.abilities import Ability
from rules.progression import Casting
from rules.tags import Data
from rules.traits import Trait

SUBCLASS_LEVEL = 3


class Package(Data, frozen=True):
    """Starting gear. An item is listed once for each copy, and `<tool>` is the tool that was chosen."""

    equipped: Words = ()
    carried: Words = ()
    gp: int


class Subclass(Data, frozen=True):
    slug: str
    name: str
    text: str
    features: dict[int, Words]
    grants: tuple[Grant, ...]


class HeroClass(Data, frozen=True):
    slug: str
    name: str
    text: str
    pitch: str
    hit_die: int
    saves: tuple[Ability, ...]
    # To multiclass, all of these must be 13, or any one of them if `either`.
    primary: tuple[Ability, ...]
    either: bool
    # The scores from most to least useful, and the one behind its spells' and features' save DCs.
    priorities: tuple[Ability, ...]
    ability: Ability
    backgrounds: Words
    skills: Ask
    # What any hero gains from the class, and what only one who begins in it does.
    training: tuple[Trait, ...] = ()
    first_training: tuple[Trait, ...] = ()
    first_asks: tuple[Ask, ...] = ()
    multiclass_asks: tuple[Ask, ...] = ()
    asks: tuple[Ask, ...] = ()
    feat_levels: tuple[int, ...] = (4, 8, 12, 16, 19)
    features: dict[int, Words]
    subclass: Subclass
    casting: Casting
    # How many of each it has, from each level at which that changes.
    cantrips: dict[int, int]
    prepared: dict[int, int]
    # Good spells, the best of each level first.
    spells: Words = ()
    equipment: dict[str, Package]


def class_slugs() -> list[str]:
    return slugs("class")


def hero_class(slug: str) -> HeroClass:
    return _class(known("class", slug, class_slugs()))


def at_level(table: dict[int, int], level: int) -> int:
    return table.get(max((start for start in table if start <= level), default=0), 0)


def granted(found: Entry, kind: str) -> dict[int, list[str]]:
    by_level: dict[int, list[str]] = {}
    for each in sorted(found["granted_features"], key=lambda each: each["level"]):
        if each["ref_type"] == kind:
            by_level.setdefault(max(1, each["level"]), []).append(each["slug"])
    return by_level


@cache
def _class(slug: str) -> HeroClass:
    found, ours = entry("class", slug), dict(_ours()[slug])
    branch = entry("subclass", found["subclass_identifiers"][0])
    features = granted(found, "feature")
    for level, missing in ours.pop("missing", {}).items():
        features.setdefault(level, []).extend(missing.split())
    published = {
        "slug": slug,
        "name": found["name"],
        "text": plain(found["description"], found),
        "hit_die": int(found["hit_die"].removeprefix("d")),
        "saves": found["saving_throws"],
        "primary": found["primary_ability"]["value"],
        "either": not found["primary_ability"]["all"],
        "ability": found["spellcasting"]["ability"] or ours["priorities"][0],
        "casting": found["spellcasting"]["progression"],
        "cantrips": _table(found, "Cantrips Known"),
        "prepared": _table(found, "Max Prepared Spells", "Max Pact Magic Spells"),
        "features": dict(sorted(features.items())),
        "subclass": {
            "slug": branch["slug"],
            "name": branch["name"],
            "text": plain(branch["description"], branch),
            "features": granted(branch, "feature"),
            "grants": [{"at": at, "spells": spells} for at, spells in granted(branch, "spell").items()],
        },
    }
    return HeroClass.model_validate(published | ours)


def _table(found: Entry, *titles: str) -> dict[int, int]:
    scales = [step["configuration"]["scale"] for step in found["advancement"] if step["title"] in titles]
    return {int(level): row["value"] for scale in scales for level, row in scale.items()}


@cache
def _ours() -> dict[str, Any]:
    return load("classes.yaml")
