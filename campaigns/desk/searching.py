"""One search through every section."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest

from campaigns.desk.editors import Values

if TYPE_CHECKING:
    from campaigns.desk.admin import DeskAdmin

LONGEST = 200
SHOWN = 8
AROUND = 70


def within(section: "DeskAdmin", request: HttpRequest, query: str) -> Values | None:
    """A section's first few matches, each with the passage that matched."""
    matches, _ = section.get_search_results(request, section.get_queryset(request), query)
    rows = list(matches[: SHOWN + 1])
    hits = [
        {
            "title": section.editor.title(row),
            "address": section.url("change", row.campaign_id, row.id),
            "passage": _passage(section.editor.read(row), query.split()[0].strip("\"'"), section.editor.title(row)),
        }
        for row in rows[:SHOWN]
    ]
    return {"section": section, "hits": hits, "more": len(rows) > SHOWN} if hits else None


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _passage(values: Values, word: str, title: str) -> tuple[str, str, str] | None:
    """The words before the match, the match, and those after. Keys and the title itself say nothing new."""
    for text in _texts(values):
        start = text.lower().find(word.lower())
        if start >= 0 and " " in text and text != title:
            end = start + len(word)
            before, after = text[:start], text[end:]
            return (
                f"…{before[-AROUND:]}" if len(before) > AROUND else before,
                text[start:end],
                f"{after[:AROUND]}…" if len(after) > AROUND else after,
            )
    return None
