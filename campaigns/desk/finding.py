"""Filters and search for a program's list of any kind of row. They are drawn from the columns that a row shows."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from operator import or_
from typing import Any

from django.db import models
from django.db.models import F, Func, Q, QuerySet
from pydantic import Field, create_model

from campaigns.api.paging import PageQuery
from campaigns.desk.editors import Editor
from campaigns.fields import Phrase
from campaigns.models import AuthoredRow

# Which rows name the one with this id or key.
type Link = Callable[[str], Q]

# By each kind's plural.
FINDERS: dict[str, "Finder"] = {}


def naming(path: str, ref: str) -> Q:
    return Q(**{f"{path}__id": ref}) | Q(**{f"{path}__key": ref})


class RowQuery(PageQuery, extra="forbid"):
    q: Phrase = Field("", description="Words that must all be in the row's text, in any letter case.")
    key: Phrase = ""


class _Strings(Func):
    """The text within a JSON document, without the names of its fields."""

    template = """jsonb_path_query_array(%(expressions)s, 'strict $.** ? (@.type() == "string")')::text"""
    output_field = models.TextField()


class Finder:
    def __init__(self, editor: Editor[Any, Any], links: Mapping[str, Link]) -> None:
        """`links` are the filters that no column of the row's own yields."""
        self.editor = editor
        in_play = issubclass(editor.model, AuthoredRow)
        shown = [
            column
            for column in editor.model._meta.fields
            if column.name not in ("id", "campaign", "key") and (in_play or column.name in editor.shape.model_fields)
        ]
        flags = [each.name for each in shown if isinstance(each, models.BooleanField)]
        lines = [each.name for each in shown if isinstance(each, models.CharField)]
        self.links: dict[str, Link] = {
            **{each.name: partial(naming, each.name) for each in shown if each.is_relation},
            **links,
        }
        self.texts = ["key", *lines, *(each.name for each in shown if isinstance(each, models.TextField))]
        self.documents = [each.name for each in shown if each.name in ("spec", "data")]
        filters: dict[str, Any] = {
            **{name: (bool, Field(default_factory=bool)) for name in flags},
            **dict.fromkeys(lines, (Phrase, "")),
            **{name: (Phrase, Field("", description="An id or a key.")) for name in self.links},
        }
        self.query = create_model(f"{editor.noun.title()}Query", __base__=RowQuery, **filters)

    def rows(self, campaign_id: str, asked: RowQuery) -> QuerySet[Any]:
        rows = self.editor.rows().filter(campaign=campaign_id).order_by("ordinal")
        for name, value in asked.model_dump(exclude_unset=True, exclude={"cursor", "limit", "q"}).items():
            if value != "":
                rows = rows.filter(self._matching(name, value))
        strings = {f"{name}_strings": _Strings(F(name)) for name in self.documents}
        for word in asked.q.split():
            holding = (Q(**{f"{name}__icontains": word}) for name in (*self.texts, *strings))
            rows = rows.alias(**strings).filter(reduce(or_, holding))
        return rows

    def _matching(self, name: str, value: Any) -> Q:
        if name in self.links:
            return self.links[name](value)
        return Q(**{f"{name}__iexact" if isinstance(value, str) else name: value})
