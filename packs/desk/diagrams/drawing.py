"""What the diagrams share: nodes and edges, the choice of a centre, and the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from textwrap import wrap
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.desk.site import desk, seat_of

MOST_NODES = 40
MOST_SUGGESTED = 200
LONGEST_QUERY = 200
# Half of a box's width and height, and the distance from one to the next.
BOX = (60, 22)
ACROSS = 150

type Point = tuple[float, float]


@dataclass
class Node:
    id: str
    name: str
    address: str
    # Its classes in the stylesheet.
    look: str = ""
    note: str = ""
    x: int = 0
    y: int = 0
    # A dot has its label on this side, 1 or -1. Any other node is a box.
    side: int = 0
    # What the list says of it, a sentence each.
    told: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        most = 1 if self.side or self.note else 2
        cut = wrap(self.name, 22 if self.side else 16) or [""]
        if len(cut) > most:
            rest = " ".join(cut[most - 1 :])
            cut = [*cut[: most - 1], f"{rest[: 21 if self.side else 15].rstrip()}…"]
        return cut


@dataclass(frozen=True)
class Edge:
    ends: tuple[str, str]
    path: str
    look: str
    title: str
    directed: bool = False


def path(*steps: str | Point) -> str:
    return " ".join(each if isinstance(each, str) else f"{each[0]:.0f} {each[1]:.0f}" for each in steps)


def asked(request: HttpRequest, name: str) -> str:
    return request.GET.get(name, "").replace("\x00", "")[:LONGEST_QUERY].strip()


def named(rows: QuerySet[Any], words: str, column: str = "name") -> Any:
    """The row with this id, key or name, or else the first whose name has these words in it."""
    if not words:
        return None
    exact = Q(id=words) | Q(key=words) | Q(**{f"{column}__iexact": words})
    return rows.filter(exact).first() or rows.filter(**{f"{column}__icontains": words}).first()


def suggested(rows: QuerySet[Any], column: str = "name") -> list[str]:
    return sorted(filter(None, rows.values_list(column, flat=True)[:MOST_SUGGESTED]))


def page(request: HttpRequest, nodes: Sequence[Node], edges: Iterable[Edge], **more: Any) -> HttpResponse:
    """The drawing is as large as its nodes need, and shrinks only a little before it scrolls."""
    reach = [(each.x + each.side * 85, 105 if each.side else BOX[0] + 6) for each in nodes] or [(0, 0)]
    left, right = min(x - half for x, half in reach), max(x + half for x, half in reach)
    top = min((each.y for each in nodes), default=0) - BOX[1] - 6
    height = max((each.y for each in nodes), default=0) + BOX[1] + 6 - top
    size = {"left": left, "top": top, "width": right - left, "height": height, "least": (right - left) * 4 // 5}
    context = {"nodes": nodes, "edges": list(edges), "size": size, "around": asked(request, "around")}
    return render(request, "desk/diagram.html", desk.each_context(request) | context | more)


def own(request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
    return rows.filter(campaign=seat_of(request).campaign_id)
