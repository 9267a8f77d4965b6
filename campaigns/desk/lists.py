"""What the desk's lists share: filters with fixed choices, and paging that stays quick in a large campaign."""

from collections.abc import Mapping
from typing import Any

from django.contrib import admin
from django.core.paginator import Page, Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest


def choosing(name: str, options: Mapping[str, Any], *, parameter: str = "") -> type[admin.SimpleListFilter]:
    """A filter that offers each label, and keeps the rows that meet its condition."""

    class Choosing(admin.SimpleListFilter):
        title, parameter_name = name, parameter or name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(label, label) for label in options]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(options.get(self.value() or "", Q()))

    return Choosing


class NarrowPaginator(Paginator):  # type: ignore[type-arg]
    """Only ids are sorted. Joins and wide columns are then read for one page of rows, not for all."""

    def page(self, number: int | str) -> Page:  # type: ignore[type-arg]
        page: Any = super().page(number)
        rows: Any = self.object_list
        page.object_list = rows.filter(id__in=list(page.object_list.values_list("id", flat=True)))
        return page  # type: ignore[no-any-return]
