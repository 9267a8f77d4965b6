"""The compendium's pages: the SRD for anyone signed in, and under a campaign with the homebrew that they may see."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse

from campaigns import seating
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.viewers import Viewer
from characters.compendium.library import SRD, Library
from characters.reference import catalogue
from characters.reference.articles import CREDIT, KINDS, words
from characters.secrecy import readable

PER_PAGE = 60
# Each kind's title, icon and a line about it.
SHELVES = {
    "spell": ("Spells", "sparkles", "By level, class and school."),
    "monster": ("Monsters", "skull", "Stat blocks, by challenge and type."),
    "item": ("Items", "swords", "Weapons, armour, gear and magic."),
    "class": ("Classes", "shield", "Each with its features, level by level."),
    "feature": ("Features", "star", "What classes and species can do."),
    "species": ("Species", "users", "The peoples that a hero may come from."),
    "background": ("Backgrounds", "scroll-text", "What a hero did before."),
    "feat": ("Feats", "award", "Talents beyond a class."),
    "condition": ("Conditions", "heart-crack", "Blinded, prone and the rest."),
}
AUTOMATIONS = {"runs": "Runs by itself", "partly": "Runs partly", "ruling": "Goes to a ruling"}
FILTER_NAMES = {"cr": "challenge"}


@dataclass(frozen=True)
class Reader:
    request: HttpRequest
    seat: Seat | None
    library: Library

    @property
    def root(self) -> str:
        return reverse("campaign_compendium", args=[self.seat.campaign_id]) if self.seat else reverse("compendium")

    def show(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        shelves = [dict(zip(("kind", "title", "icon", "about"), (kind, *SHELVES[kind]), strict=True)) for kind in KINDS]
        shared: dict[str, Any] = {"root": self.root, "shelves": shelves, "credit": CREDIT, "seat": self.seat}
        shared["campaign"] = self.seat and self.seat.campaign
        return render(self.request, f"compendium/{template}.html", shared | context, status=status)


def reading(page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @login_required
    @wraps(page)
    def view(request: HttpRequest, campaign_id: str | None = None, **named: str) -> HttpResponse:
        try:
            seat = None if campaign_id is None else seating.seat_at(request.user, campaign_id)
        except Refusal:
            raise Http404 from None
        return page(Reader(request, seat, readable(Viewer.at(seat)) if seat else SRD), **named)

    return view


@reading
def index(reader: Reader) -> HttpResponse:
    asked = reader.request.GET
    kind, query = next((each for each in KINDS if each == asked.get("kind")), None), asked.get("q", "").strip()
    if not kind and not query:
        own = catalogue.homebrew(reader.library, most=PER_PAGE)
        return reader.show("index", {"found": own, "more": len(reader.library.own) - len(own)})
    facets = catalogue.facets(kind, reader.library) if kind else {}
    choices = {name: {value: _label(name, value) for value in values} for name, values in facets.items()}
    choices |= {"automation": AUTOMATIONS} if kind else {}
    narrowed = {name: asked[name] for name in choices if asked.get(name, "") in choices[name]}
    found = Paginator(catalogue.search(query, kind, narrowed, reader.library), PER_PAGE).get_page(asked.get("page"))
    filters = [
        {"name": name, "label": FILTER_NAMES.get(name, name), "choices": each, "chosen": narrowed.get(name)}
        for name, each in choices.items()
    ]
    title = SHELVES[kind][0] if kind else "Search"
    return reader.show("list", {"kind": kind, "title": title, "query": query, "filters": filters, "found": found})


def _label(facet: str, value: str) -> str:
    if facet == "level":
        return "Cantrip" if value == "0" else f"Level {value}"
    return f"CR {value}" if facet == "cr" else words([value.replace("armor", "armour")])


@reading
def entry(reader: Reader, kind: str, slug: str) -> HttpResponse:
    if kind == "feature" and (elsewhere := catalogue.kind_of_power(slug, reader.library)) not in (None, kind):
        return redirect(f"{reader.root}{elsewhere}/{slug}/")
    try:
        article = catalogue.article(kind, slug, reader.library)
    except Refusal as refusal:
        nearest = [catalogue.article(kind, each, reader.library) for each in refusal.extra["nearest"] if kind in KINDS]
        return reader.show("unknown", {"kind": kind if nearest else None, "slug": slug[:100], "found": nearest}, 404)
    return reader.show("entry", {"kind": kind, "article": article})


urlpatterns = [
    path("compendium/", index, name="compendium"),
    path("compendium/<str:kind>/<str:slug>/", entry, name="compendium_entry"),
    path("campaigns/<str:campaign_id>/compendium/", index, name="campaign_compendium"),
    path("campaigns/<str:campaign_id>/compendium/<str:kind>/<str:slug>/", entry, name="campaign_compendium_entry"),
]
