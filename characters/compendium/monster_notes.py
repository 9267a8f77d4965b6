"""What data/monsters/ says about the package's stat blocks, and one action seen together with that.

A key in those files is an action's slug, or "bite of wolf, *-wolf" for some monsters only. Every note that matches an
action is merged, the later over the earlier. shapes.yaml explains the fields, and its anchors are known to every file.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

import yaml

from characters.compendium.source import Entry
from rules.abilities import ABILITIES, modifier

FOLDER = Path(__file__).parent / "data" / "monsters"
MECHANICS = ("riders", "saves", "actions", "traits")
# The numbers that the package lacks or has wrong. They can be left out, to measure what they are worth.
CORRECTIONS = "corrections"
SECTIONS = ("special_abilities", "actions", "legendary_actions")


@dataclass(frozen=True)
class Action:
    """Anything with a name in a stat block: a trait, an action, a bonus action, a reaction or a legendary action."""

    monster: Entry
    published: Entry
    note: Mapping[str, Any]

    @property
    def slug(self) -> str:
        return str(self.published["slug"])

    @property
    def name(self) -> str:
        """Without what follows it in brackets, such as the form that it needs."""
        return str(self.published["name"].partition(" (")[0])

    def activities(self, kind: str) -> list[Entry]:
        return [each for each in self.published["activities"] if each["kind"] == kind]

    def modifier(self, ability: str) -> int:
        return modifier(self.monster["ability_scores"][ability]) if ability in ABILITIES else 0

    def bonus(self, ability: str) -> int:
        return int(self.monster["proficiency_bonus"]) + self.modifier(ability)


@cache
def written(name: str) -> dict[str, Any]:
    text = "".join((FOLDER / f"{each}.yaml").read_text(encoding="utf-8") for each in ("shapes", name))
    return {key: value for key, value in yaml.load(text, yaml.CSafeLoader).items() if key != "shapes"}


def names(patterns: str, slug: str) -> bool:
    return any(fnmatchcase(slug, pattern) for pattern in patterns.split(", "))


def actions_of(monster: Entry, *, corrected: bool) -> Iterator[Action]:
    for section in SECTIONS:
        for published in monster[section]:
            note: dict[str, Any] = {}
            files = ["legendary"] if section == "legendary_actions" else MECHANICS
            for name in (*files, CORRECTIONS) if corrected else files:
                for monsters, more in _by_action(name).get(published["slug"], ()):
                    note |= more if names(monsters, monster["slug"]) else {}
            yield Action(monster, published | note.get("published", {}), note)


def usual_note(slug: str) -> Entry:
    """What is said of an action or a trait whichever monster has it."""
    notes = (note for name in MECHANICS for monsters, note in _by_action(name).get(slug, ()) if monsters == "*")
    return {key: value for note in notes for key, value in note.items()}


@cache
def _by_action(name: str) -> dict[str, list[tuple[str, Entry]]]:
    notes: dict[str, list[tuple[str, Entry]]] = {}
    for key, note in written(name).items():
        actions, _, monsters = key.partition(" of ")
        for action in actions.split(", "):
            notes.setdefault(action, []).append((monsters or "*", note))
    return notes


def filled(data: Any, values: Mapping[str, object]) -> Any:
    """A copy with each `$name` replaced."""
    if isinstance(data, dict):
        return {name: filled(each, values) for name, each in data.items()}
    if isinstance(data, list):
        return [filled(each, values) for each in data]
    return Template(data).safe_substitute(values) if isinstance(data, str) else data
