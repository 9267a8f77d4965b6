"""Building a prompt: a template's instructions, then tagged sections cut down until the request fits its budget."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from django.template import Context, Engine
from pydantic import BaseModel

from campaigns.group import limits as named
from campaigns.models import Campaign
from llm import calls
from llm.calls import Prompt
from llm.ndl.syntax import LONGEST_TEXT, plain

# What a request's body holds besides the prompt and its schema, and the room kept for a correction.
ENVELOPE = 500
CORRECTION = 400
# Under this budget the model is taken to be a small one, and templates are told so.
SMALL_BUDGET = 14_000
# Its instructions are cached, but it reads the rest afresh at some 80 characters a second.
SMALL_ROOM = 3000
# Before any line is dropped, each is cut to this share of the budget.
LINE_SHARE = 8
SHORTEST_LINE = 20

_LIMITS = {
    "lines": "The players' lines. Whatever else is asked, never include, mention or hint at these subjects",
    "veils": "The players' veils. These may happen, but only off stage: cut away, and never describe them",
}

_TEMPLATES = Engine(dirs=[str(Path(__file__).parent / "prompts")], autoescape=False)
# A template explains the fields, since a local server never shows the schema to its model. Code checks the bounds.
_UNSENT = {"title", "description", "default", "maxLength", "minLength", "pattern", "minimum", "maximum"}


@dataclass(frozen=True)
class Section:
    """Lines of the game's record. Over the budget, the section of least `worth` loses lines first, down to `keep`."""

    tag: str
    lines: Sequence[str]
    worth: int = 5
    keep: int = 0
    # Its first lines are the ones to lose, as with a history. Otherwise its last are.
    oldest_first: bool = False
    # It is the same from call to call, so a provider may cache it if all before it is too.
    stable: bool = False
    # Lines that come first, and that no budget drops or shortens.
    whole: Sequence[str] = ()


def is_small() -> bool:
    return calls.budget() < SMALL_BUDGET


def render(name: str, **context: object) -> str:
    return _TEMPLATES.get_template(name).render(Context({"small": is_small(), **context}, autoescape=False)).strip()


def limits(campaign: Campaign) -> Section:
    """The table's lines and veils."""
    lists = named.merged(campaign.id)
    whole = [f"{rule}: {'; '.join(lists[kind])}." for kind, rule in _LIMITS.items() if lists[kind]]
    return Section("limits", [], stable=True, whole=[plain(line, len(line)) for line in whole])


def table(campaign: Campaign, *, premise: bool = True) -> Section:
    """What every player knows of the campaign, and how they like it told."""
    parts = {"Premise": campaign.premise * premise, "Tone": campaign.tone, "House rules": campaign.house_rules}
    lines = [f"{name}: {text}" for name, text in parts.items() if text]
    return Section("campaign", lines, worth=4, stable=True, whole=limits(campaign).whole)


@cache
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    return {**_bare(shape.model_json_schema()), "title": shape.__name__}


def _bare(schema: Any, *, names: bool = False) -> Any:
    if isinstance(schema, list):
        return [_bare(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: value for key, value in schema.items() if names or key not in _UNSENT}
    return {key: _bare(value, names=not names and key in ("properties", "$defs")) for key, value in kept.items()}


def compose(
    template: str,
    sections: Sequence[Section],
    shape: type[BaseModel] | None = None,
    *,
    closing: str = "",
    **context: object,
) -> Prompt:
    """Give the sections that change least first, since a provider caches a prompt's unchanged beginning.

    `closing` is our own last word, and holds nothing that a player or the model wrote.
    """
    system, schema = render(template, **context), schema_of(shape) if shape else None
    fixed = len(json.dumps([system, schema, closing])) + ENVELOPE + (CORRECTION if shape else 0)
    room, longest = calls.budget() - fixed, LONGEST_TEXT
    room = min(room, SMALL_ROOM) if is_small() else room
    kept = [[plain(line, longest) for line in each.lines] for each in sections]
    if _size(sections, kept) > room:
        longest = calls.budget() // LINE_SHARE
        kept = [[plain(line, longest) for line in lines] for lines in kept]
    over = _size(sections, kept) - room
    for section, lines in sorted(zip(sections, kept, strict=True), key=lambda pair: pair[0].worth):
        while over > 0 and len(lines) > section.keep:
            over -= len(json.dumps(lines.pop(0 if section.oldest_first else -1)))
    while _size(sections, kept) > room and longest > SHORTEST_LINE:
        longest = longest * 3 // 4
        kept = [[plain(line, longest) for line in lines] for lines in kept]
    lead = len(list(takewhile(lambda each: each.stable, sections)))
    user = f"{_spelt(sections, kept)}\n{closing}".strip()
    return Prompt(system, user, schema, stable=len(_spelt(sections[:lead], kept[:lead])))


def _spelt(sections: Sequence[Section], kept: Sequence[Sequence[str]]) -> str:
    filled = ((each.tag, (*each.whole, *lines)) for each, lines in zip(sections, kept, strict=True))
    tagged = ((f"<{tag}>", *lines, f"</{tag}>") for tag, lines in filled if lines)
    return "\n".join(line for lines in tagged for line in lines)


def _size(sections: Sequence[Section], kept: Sequence[Sequence[str]]) -> int:
    return len(json.dumps(_spelt(sections, kept)))
