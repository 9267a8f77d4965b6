"""Paging by cursor: a page starts after the last row of the one before, whatever was made or deleted meanwhile."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any

from django.core import signing
from django.db.models import Q, QuerySet
from pydantic import BaseModel, Field

from campaigns import refusals

PAGE = 100


class PageQuery(BaseModel):
    cursor: str = Field("", description="Where to go on from. `next` holds the right one.")
    limit: int = Field(PAGE, ge=1, le=PAGE, description="How many rows at most.")


def of_rows[T](rows: QuerySet[Any, T], asked: PageQuery) -> tuple[list[T], str | None]:
    """A page and the next one's cursor. The rows are ordered by columns of their own that never change."""
    order = [*map(str, rows.query.order_by or rows.model._meta.ordering or ()), "pk"]
    names = [each.removeprefix("-") for each in order]
    signer = signing.Signer(salt=f"{__name__}:{rows.model._meta.label}:{order}")
    if asked.cursor:
        last, later = dict(zip(names, _read(signer, asked.cursor), strict=True)), Q()
        for place, name in enumerate(names):
            beyond = f"{name}__{'lt' if order[place].startswith('-') else 'gt'}"
            later |= Q(**{tied: last[tied] for tied in names[:place]}, **{beyond: last[name]})
        rows = rows.filter(later)
    found = list(rows.order_by(*order)[: asked.limit + 1])
    if len(found) <= asked.limit:
        return found, None
    return found[:-1], signer.sign_object([str(getattr(found[-2], name)) for name in names])


def of_list[T](rows: Sequence[T], asked: PageQuery, name: Callable[[T], str]) -> tuple[Sequence[T], str | None]:
    """The same for what no query yields. If the last one read has gone, the page starts at the place that it had."""
    signer, start = signing.Signer(salt=__name__), 0
    if asked.cursor:
        place, mark = _read(signer, asked.cursor)
        start = next((number for number, row in enumerate(rows, 1) if _mark(name(row)) == mark), place)
    end = start + asked.limit
    return rows[start:end], signer.sign_object([end - 1, _mark(name(rows[end - 1]))]) if rows[end:] else None


def _mark(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _read(signer: signing.Signer, cursor: str) -> list[Any]:
    try:
        return list(signer.unsign_object(cursor))
    except signing.BadSignature:
        raise refusals.malformed("cursor: That is not a cursor of this list. Follow `next`.") from None
