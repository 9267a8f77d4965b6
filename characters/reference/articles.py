"""One shape for every kind of entry, which a page draws and REST sends."""

from collections.abc import Iterable
from typing import Any, Literal, get_args

from pydantic import BaseModel, Field

from rules.powers import Automation, Power

Kind = Literal["spell", "monster", "item", "class", "feature", "species", "background", "feat", "condition"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CREDIT = (
    "This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, "
    "available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 "
    "International License, available at https://creativecommons.org/licenses/by/4.0/legalcode."
)
RECOVERIES = {"short": "per rest", "one-short": "per long rest, and one back on a short", "long": "per long rest"}


class Mention(BaseModel, frozen=True):
    kind: Kind
    slug: str
    name: str
    note: str = ""


class Fact(BaseModel, frozen=True):
    label: str
    value: str


class Ability(BaseModel, frozen=True):
    name: str
    score: int
    modifier: int
    save: int


class Passage(BaseModel, frozen=True):
    name: str
    text: str
    note: str = ""
    automation: Automation | None = None
    leaves: str = ""


class Chapter(BaseModel, frozen=True):
    title: str
    passages: list[Passage] = []
    mentions: list[Mention] = []


class Headword(BaseModel, frozen=True):
    """An entry, as a search lists it."""

    kind: Kind
    slug: str
    name: str
    summary: str
    automation: Automation = Field(description="`runs` by itself, runs `partly`, or goes to a `ruling`.")
    homebrew: bool = False


class Article(Headword, frozen=True):
    """An entry in full. Its text is plain, with a blank line between paragraphs."""

    leaves: str = Field("", description="What is left to the table, when it runs partly.")
    facets: dict[str, list[str]] = Field({}, description="The values that a search can be narrowed by.")
    facts: list[Fact] = []
    abilities: list[Ability] = []
    text: str = ""
    chapters: list[Chapter] = []
    data: dict[str, Any] | None = Field(None, description="A monster, item or spell in the form that homebrew takes.")


def facts(given: dict[str, Any]) -> list[Fact]:
    return [Fact(label=label, value=str(value)) for label, value in given.items() if value]


def chapters(*given: Chapter) -> list[Chapter]:
    return [each for each in given if each.passages or each.mentions]


def passage(power: Power, note: str = "") -> Passage:
    note = note or uses_of(power)
    return Passage(name=power.name, text=power.text, note=note, automation=power.automation, leaves=power.leaves)


def uses_of(power: Power) -> str:
    """Where they follow a formula, the text says how many."""
    if not power.uses or not power.uses.max.isdigit():
        return ""
    if power.uses.recovery == "recharge":
        return "Recharge 6" if power.uses.recharge == 6 else f"Recharge {power.uses.recharge}–6"
    if power.uses.recovery == "turn":
        return f"{power.uses.max} per round"
    return f"{power.uses.max} {RECOVERIES.get(power.uses.recovery, 'in all')}"


def overall(parts: Iterable[Automation | None]) -> Automation:
    found = set(parts) - {None}
    return "runs" if found <= {"runs"} else "ruling" if found == {"ruling"} else "partly"


def left_of(passages: Iterable[Passage]) -> str:
    names = dict.fromkeys(each.name for each in passages if each.automation in ("partly", "ruling"))
    return f"{', '.join(names)}." if names else ""


def words(slugs: Iterable[str]) -> str:
    return ", ".join(slug.replace("-", " ").capitalize() for slug in slugs)
