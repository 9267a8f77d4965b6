"""The admin site. Each of its addresses names a campaign, and opens only for that campaign's DM."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from django.contrib import admin
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.cache import never_cache

from campaigns import seating
from campaigns.desk import searching
from campaigns.models import Seat
from campaigns.refusals import Refusal

if TYPE_CHECKING:
    from campaigns.desk.admin import DeskAdmin, Notes

GROUPS = {"People": "users", "Places": "map", "Story": "book-open", "Things": "package", "Campaign": "library"}
# These come first in their groups, in this order.
FIRST = ("character", "relationship", "faction", "room", "exit", "quest", "fact", "encounter", "item")


@dataclass(frozen=True)
class Place:
    """A page that is not a section's list, as the navigation and the overview show it."""

    group: str
    label: str
    icon: str
    # The name of its URL, which takes the campaign's id and nothing else.
    address: str
    about: str
    # The names of further URLs on which it is marked as the current page.
    within: tuple[str, ...] = ()


class DeskRequest(HttpRequest):
    seat: Seat


def seat_of(request: HttpRequest) -> Seat:
    return cast(DeskRequest, request).seat


class Desk(admin.AdminSite):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        # Each adds notes to the form of any section's row.
        self.annotators: list[Callable[[DeskAdmin, Any], Notes]] = []
        self.places: list[Place] = []
        self._pages: list[URLPattern] = []

    def page[P: Callable[..., HttpResponse]](self, route: str, name: str) -> Callable[[P], P]:
        """Serve a page under the desk's address, as `desk:NAME`. It comes before any section's own."""

        def serve(page: P) -> P:
            self._pages.append(path(route, self.dm_view(page), name=name))
            return page

        return serve

    def dm_view(self, page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        """The DM's seat opens a page, and nothing else does: the staff flag and permissions count for nothing."""

        @never_cache
        @login_required
        def view(request: HttpRequest, campaign_id: str, **kwargs: str) -> HttpResponse:
            try:
                seat = cast(DeskRequest, request).seat = seating.seat_at(request.user, campaign_id)
                if not seat.is_dm:
                    raise PermissionDenied
                return page(request, **kwargs)
            except Refusal as refusal:
                raise Http404 from refusal

        return view

    @property
    def sections(self) -> list["DeskAdmin"]:
        """A group's tab opens its first section."""
        registered = cast(list["DeskAdmin"], list(self._registry.values()))
        return sorted(registered, key=lambda each: FIRST.index(each.noun) if each.noun in FIRST else len(FIRST))

    def section_of(self, model: type[Model]) -> "DeskAdmin":
        return cast("DeskAdmin", self._registry[model])

    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Accounts are the site's business, so none of the admin's pages for them is here."""
        index = path("", self.dm_view(self.overview), name="index")
        found = path("search/", self.dm_view(self.search_page), name="search")
        return [index, found, *self._pages, *(url for section in self.sections for url in section.get_urls())]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        seat = seat_of(request)
        shown = request.resolver_match.view_name if request.resolver_match else ""
        places = [*(section.place for section in self.sections), *self.places]
        filed = {name: [each for each in places if each.group == name] for name in GROUPS}
        groups = [{"name": name, "icon": GROUPS[name], "places": each} for name, each in filed.items() if each]
        here = next((each for each in places if shown in (each.address, *each.within)), None)
        return {"seat": seat, "campaign": seat.campaign, "groups": groups, "here": here}

    def search_page(self, request: HttpRequest) -> HttpResponse:
        query = request.GET.get("q", "").replace("\x00", "")[: searching.LONGEST].strip()
        found = [hits for each in self.sections if query and (hits := searching.within(each, request, query))]
        return render(request, "desk/search.html", self.each_context(request) | {"query": query, "found": found})

    def overview(self, request: HttpRequest) -> HttpResponse:
        counted = [(section, section.get_queryset(request).count()) for section in self.sections]
        unpeopled = any(section.noun == "character" and not count for section, count in counted)
        context = self.each_context(request) | {"counted": counted, "places": self.places, "unpeopled": unpeopled}
        return render(request, "desk/index.html", context)


desk = Desk(name="desk")
