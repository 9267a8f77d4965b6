"""Like items, taken together. Each is still a row of its own, and a stack goes by the id of its first."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from campaigns import refusals
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.models import Item

MAX_COUNT = 100
Count = Annotated[int, Field(ge=1, le=MAX_COUNT, description="How many like it.")]


def _likeness(item: Item) -> tuple[object, ...]:
    state = item.holder_id, item.equipped, item.attuned, item.spent, item.stolen_at, *item.stolen_from
    return item.key, item.slug, item.name, item.description, item.worth_cp, state


def of(items: Iterable[Item]) -> list[list[Item]]:
    found: dict[tuple[object, ...], list[Item]] = {}
    for item in items:
        found.setdefault(_likeness(item), []).append(item)
    return list(found.values())


def label(stack: Sequence[Item]) -> str:
    return stack[0].name if len(stack) == 1 else f"{stack[0].name} ×{len(stack)}"


def called(stack: Sequence[Item]) -> str:
    return stack[0].called if len(stack) == 1 else label(stack)


def choices(items: Iterable[Item]) -> dict[str, str]:
    return {stack[0].id: label(stack) for stack in of(items)}


def find(viewer: Viewer, items: Sequence[Item], ref: str) -> Item | None:
    """The one that a command names by id or slug. The DM may use its key."""
    found = [item for item in items if item.id == ref]
    found += [item for item in items if viewer.is_dm and item.key == ref]
    found += sorted((item for item in items if item.slug == ref), key=lambda item: item.equipped)
    return found[0] if found and ref else None


def pick(viewer: Viewer, items: Sequence[Item], ref: str, count: int, what: str) -> list[Item]:
    """The item named, and enough like it to make up the count."""
    first = find(viewer, items, ref)
    if first is None:
        raise refusals.not_found(what)
    alike = [first, *(item for item in items if item.id != first.id and _likeness(item) == _likeness(first))]
    if len(alike) < count:
        raise Refusal("too_few", f"That is more than there are: {label(alike)}.")
    return alike[:count]
