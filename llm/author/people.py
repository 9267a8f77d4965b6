"""An NPC as the author writes one, whether for an adventure or from the DM's brief."""

from collections.abc import Collection
from typing import Any, Literal

from pydantic import BaseModel

from llm import prompting
from llm.asking import Misfit
from llm.author import bestiary, surroundings
from llm.author.wording import Handle, Passage, Sentence, Short, Text, Title
from llm.prompting import Section
from rules import introductions
from rules.challenges import Severity
from rules.trade import COPPER_PER_GOLD

MOST_TOPICS, MOST_REQUESTS = 6, 3


class Topic(BaseModel):
    label: Title
    answer: Text
    teaches: Handle


class Plea(BaseModel):
    objective: Sentence
    severity: Severity
    resisting: Text
    agreed: Text
    teaches: Handle


class Person(BaseModel):
    secret: Passage
    name: Title
    rank: Literal["commoner", "noble", "lord", "monarch"] = "commoner"
    stat_block: Short
    adult: bool
    seen_as: Title
    description: Passage
    persona: Passage
    greeting: Text
    want: Sentence
    want_argument: Sentence
    fear: Sentence
    fear_argument: Sentence
    topics: list[Topic]
    requests: list[Plea]
    wares: list[Short]

    @property
    def teaches(self) -> set[str]:
        return {each.teaches for each in self.topics[:MOST_TOPICS]} - {""}

    @property
    def confides(self) -> set[str]:
        return {each.teaches for each in self.requests[:MOST_REQUESTS]} - {""}


def menus(level: int, heroes: int) -> list[Section]:
    wares = list(surroundings.mundane(introductions.dearest_ware(level)))
    blocks = bestiary.section("stat_blocks", bestiary.for_people(level, heroes))
    return [blocks] if prompting.is_small() else [surroundings.menu("goods", wares), blocks]


def check(person: Person, facts: Collection[str], level: int, heroes: int, *, chosen: bool = True) -> Person:
    """A stat block that the author has not `chosen` is that of somebody who comes back."""
    if chosen and person.stat_block not in bestiary.for_people(level, heroes):
        raise Misfit(f"The stat_block '{person.stat_block}' is not one of those listed.")
    if unknown := sorted((person.teaches | person.confides).difference(facts)):
        raise Misfit(f"There is no fact '{unknown[0]}' to teach. Give a listed fact's key, or leave it empty.")
    return person


def body(person: Person, level: int) -> dict[str, Any]:
    """Their fields, as a pack and `create_character` both take them."""
    goods = surroundings.mundane(introductions.dearest_ware(level))
    wares = introductions.stock([goods[slug] for slug in person.wares if slug in goods], level)
    return person.model_dump(include={"name", "secret", "adult", "seen_as", "description", "persona", "greeting"}) | {
        "monster": person.stat_block,
        "tier": "merchant" if wares and person.rank == "commoner" else person.rank,
        "items": [good.slug for good in wares],
        "gp": introductions.purse(level, trades=bool(wares)) / COPPER_PER_GOLD,
    }


def mind(person: Person, key: str) -> dict[str, list[dict[str, Any]]]:
    """Their topics, motives and requests, by the noun of each."""
    topics = [
        {"label": each.label, "answer": each.answer, "teaches": [each.teaches] if each.teaches else []}
        for each in person.topics[:MOST_TOPICS]
    ]
    motives = [
        {"kind": "want", "text": person.want, "argument": person.want_argument},
        {"kind": "fear", "text": person.fear, "argument": person.fear_argument},
    ]
    requests = [
        each.model_dump(exclude={"teaches"}) | {"grants": [{"learn": each.teaches}] if each.teaches else []}
        for each in person.requests[:MOST_REQUESTS]
    ]
    lists: dict[str, list[dict[str, Any]]] = {"topic": topics, "motive": motives, "request": requests}
    return {
        noun: [each | {"key": f"{key}-{noun}-{number}", "npc": key} for number, each in enumerate(listed, 1)]
        for noun, listed in lists.items()
    }
