"""Files to keep: the DM's export of a campaign, and a hero's story."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from campaigns.desk.site import Place, desk, seat_of
from campaigns.models import Seat
from campaigns.viewers import Viewer
from characters.models import Character
from packs.export import story, writing
from pages.access import seated

ABOUT = "The whole campaign in one file, to keep or to move, and each hero’s story."


def _attachment(content: bytes | str, media_type: str, name: str, ending: str) -> HttpResponse:
    file = (slugify(name, allow_unicode=True) or "wayside") + ending
    disposition = content_disposition_header(as_attachment=True, filename=file)
    return HttpResponse(content, content_type=media_type, headers={"Content-Disposition": disposition})


@desk.dm_view
def page(request: HttpRequest) -> HttpResponse:
    heroes = Character.objects.filter(campaign=seat_of(request).campaign, playable=True, placement__isnull=False)
    return render(request, "desk/export.html", desk.each_context(request) | {"heroes": heroes.values("id", "name")})


@desk.dm_view
def export(request: HttpRequest) -> HttpResponse:
    campaign = seat_of(request).campaign
    content, ending = writing.download(campaign.id)
    return _attachment(
        content, "application/gzip" if ending.endswith(".gz") else "application/json", campaign.name, ending
    )


@never_cache
@seated
def own_story(request: HttpRequest, seat: Seat) -> HttpResponse:
    name, text = story.told(Viewer.at(seat, request.GET.get("as") or None))
    return _attachment(text, story.MEDIA_TYPE, f"{seat.campaign.name} {name}", ".md")


desk.places.append(Place("Campaign", "Export", "download", "export", ABOUT))

urlpatterns = [
    path("campaigns/<str:campaign_id>/desk/export/", page, name="export"),
    path("campaigns/<str:campaign_id>/desk/export/file/", export, name="export_file"),
    path("campaigns/<str:campaign_id>/story.md", own_story, name="own_story"),
]
