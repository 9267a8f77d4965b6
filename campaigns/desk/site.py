"""The admin site. Each of its addresses names a campaign, and opens only for that campaign's DM."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from django.contrib import admin
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.cache import never_cache

from campaigns import seating
from campaigns.models import Seat
from campaigns.refusals import Refusal

if TYPE_CHECKING:
    from campaigns.desk.admin import DeskAdmin, Notes

GROUPS = {"People": "users", "Places": "map", "Story": "book-open", "Things": "package"}


class DeskRequest(HttpRequest):
    seat: Seat


def seat_of(request: HttpRequest) -> Seat:
    return cast(DeskRequest, request).seat


class Desk(admin.AdminSite):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        # Each adds notes to the form of any section's row.
        self.annotators: list[Callable[[DeskAdmin, Any], Notes]] = []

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
        return sorted(registered, key=lambda section: section.noun not in ("room", "quest"))

    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Accounts are the site's business, so none of the admin's pages for them is here."""
        index = path("", self.dm_view(self.overview), name="index")
        return [index, *(url for section in self.sections for url in section.get_urls())]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        seat = seat_of(request)
        filed = {name: [each for each in self.sections if each.group == name] for name in GROUPS}
        groups = [{"name": name, "icon": GROUPS[name], "sections": each} for name, each in filed.items() if each]
        return {"seat": seat, "campaign": seat.campaign, "groups": groups}

    def overview(self, request: HttpRequest) -> HttpResponse:
        counted = [(section, section.get_queryset(request).count()) for section in self.sections]
        return render(request, "desk/index.html", self.each_context(request) | {"counted": counted})


desk = Desk(name="desk")
