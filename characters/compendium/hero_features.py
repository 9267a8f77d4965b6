"""Features and feats: the package's names and text, with our mechanics and the choices that each one brings."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from characters.compendium.source import Entry, Kind, entry, known, read_yaml, slugs
from characters.compendium.text import plain
from rules.abilities import Ability
from rules.formulas import Formula
from rules.powers import Power, Recovery, School, Uses
from rules.tags import Data

DATA = Path(__file__).parent / "data" / "heroes"
# The feature of a mastery property has this before its name.
MASTERY = "mastery-"
Category = Literal["origin", "general", "fighting-style", "epic-boon"]
# How a spell is cast with no slot: `once` between long rests or `short` ones, from the feature's `uses`, or `at-will`.
Free = Literal["", "once", "short", "uses", "at-will"]


def load(name: str) -> Entry:
    return read_yaml(DATA / name)


@cache
def _lists() -> dict[str, str]:
    return load("lists.yaml")


def _words(written: Any) -> Any:
    """Slugs are written with spaces between them, and the name of a list in lists.yaml stands for all of it."""
    if not isinstance(written, str):
        return written
    return [each for word in written.split() for each in (_words(_lists()[word]) if word in _lists() else [word])]


Words = Annotated[tuple[str, ...], BeforeValidator(_words)]


class Grant(Data, frozen=True):
    """Spells that are always prepared, from a level in the class that gives them, or else of the character's."""

    spells: Words
    at: int = 0
    free: Free = ""
    slots: bool = True


class Ask(Data, frozen=True):
    """A choice. `of` holds its options; with none, anything of its kind will do."""

    kind: Literal[
        "skill", "expertise", "tool", "talent", "language", "mastery", "score", "casting", "feature", "value", "spell"
    ]
    label: str
    id: str = ""
    at: int = 0
    count: Formula = "1"
    of: Words = ()
    # More options, by the level in the class that opens them.
    later: dict[int, Words] = {}
    suggest: Words = ()
    feats: tuple[Category, ...] = ()
    # The most that a score can be raised to.
    cap: int = 20
    # For spells, `of` names classes' lists. With no `levels`, it is any for which the class has slots.
    levels: tuple[int, ...] = ()
    school: School | None = None
    ritual: bool = False
    among: Literal["", "book", "cantrips"] = ""
    into: Literal["always", "prepared", "book", "nothing"] = "always"
    free: Free = ""
    slots: bool = True


class Needs(Data, frozen=True):
    """`level` is in the class that offers it, or for a feat the character's. One of `scores` must be 13."""

    level: int = 0
    feature: Words = ()
    scores: tuple[Ability, ...] = ()


class Feature(Data, frozen=True):
    """Its traits and activities are as a power's, with two additions.

    One with `from_level` waits for that level in the feature's class, and replaces an earlier activity of its id.
    One that has `<pick>`, or `<Pick>` for the name, stands once for each value that was picked for the feature.
    """

    slug: str
    name: str
    text: str
    category: Category | None = None
    repeatable: bool = False
    needs: Needs = Needs()
    # It changes a printed number, so it is never a pack's default.
    loud: bool = False
    ability: Ability | None = None
    asks: tuple[Ask, ...] = ()
    grants: tuple[Grant, ...] = ()
    # Scores that rise, to at most 25.
    raises: dict[Ability, int] = {}
    # Other features whose uses now come back differently.
    recovers: dict[str, Recovery] = {}
    uses: Uses | None = None
    traits: tuple[Any, ...] = ()
    activities: tuple[Entry, ...] = ()
    leaves: str = ""
    settled: bool = False


def feature_slugs() -> list[str]:
    return list(_mechanics())


def feat_slugs(*categories: Category) -> list[str]:
    """Those of any category, if none is given."""
    kinds = {slug: fields["category"] for slug, fields in _mechanics().items() if "category" in fields}
    return [slug for slug, kind in kinds.items() if not categories or kind in categories]


def feature(slug: str) -> Feature:
    return _feature(known("feature", slug, _mechanics()))


@lru_cache(maxsize=4096)
def feature_power(slug: str, level: int = 20, picks: tuple[str, ...] | None = None) -> Power:
    """The feature as a hero has it. With no `picks`, it is shown with those that it suggests."""
    found = feature(slug)
    if picks is None:
        picks = tuple(value for ask in found.asks if ask.kind in ("value", "spell") for value in ask.suggest[:1])
    traits, activities = (_reached(written, level, picks) for written in (found.traits, found.activities))
    return Power.model_validate(
        {
            **found.model_dump(include={"slug", "name", "text", "uses", "leaves"}),
            "settled": found.settled or bool(found.asks or found.grants or found.raises or found.recovers),
            "traits": traits,
            "activities": list({each.get("id", ""): each for each in activities}.values()),
        }
    )


def _reached(written: tuple[Any, ...], level: int, picks: tuple[str, ...]) -> list[Entry]:
    reached = []
    for each_written in written:
        one: Entry = {each_written: {}} if isinstance(each_written, str) else each_written
        if one.get("from_level", 0) <= level:
            text = json.dumps({name: value for name, value in one.items() if name != "from_level"})
            filled = [text.replace("<pick>", pick).replace("<Pick>", title(pick)) for pick in picks]
            reached += [json.loads(each) for each in (filled if "<pick>" in text else [text])]
    return reached


def title(slug: str) -> str:
    return " ".join(word if word in ("of", "the") else word.capitalize() for word in slug.split("-"))


@cache
def _feature(slug: str) -> Feature:
    """Our `name` and `text` stand in where the package has none, or only another class's."""
    ours = dict(_mechanics()[slug])
    published, listed = {}, ours.pop("entry", slug)
    kind: Kind = "feat" if listed in slugs("feat") else "feature"
    if listed in slugs(kind):
        found = entry(kind, listed)
        published = {"name": found["name"], "text": plain(found["description"], found)}
    return Feature.model_validate({"slug": slug} | published | ours)


@cache
def _mechanics() -> dict[str, Entry]:
    files = sorted((DATA / "features").glob("*.yaml"))
    return {slug: fields for path in files for slug, fields in load(f"features/{path.name}").items()}
