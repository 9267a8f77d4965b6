"""The desk's section for pictures, whose form takes an upload."""

from pathlib import PurePath
from typing import Any, cast

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.utils.html import format_html

from campaigns.authoring.wording import shown
from campaigns.desk.editors import Values
from campaigns.desk.site import desk, seat_of
from campaigns.desk.spec_forms import SpecForm
from campaigns.refusals import Refusal
from packs.desk.admin import AuthoredAdmin
from world.lore import api
from world.models import Picture


@admin.display(description="Picture")
def thumbnail(row: Picture) -> str:
    if not row.file:
        return "No file yet"
    address = reverse("picture_file", args=[row.campaign_id, row.file])
    return format_html('<img src="{}?small=1" alt="" height="48" loading="lazy">', address)


@admin.display(description="Used as")
def use(row: Picture) -> str:
    if row.room:
        return f"{'Map' if row.under_grid else 'View'} of {row.room.name}"
    if row.guise:
        return f"Portrait of the guise {row.guise}"
    return f"Portrait of {row.character.name}" if row.character else "Handout"


class PictureAdmin(AuthoredAdmin):
    belongs_to = {"character": "character", "guise": "guise", "room": "room"}

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [super().get_list_display(request)[0], use, thumbnail]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("character", "guise", "room")

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> SpecForm:
        """An upload is stored at once, so that a form with another fault keeps it."""
        uploads = request.FILES.getlist("upload")
        if data is None or not uploads:
            return super().form_for(request, now, data)
        data = data.copy()
        data["name"] = data.get("name") or shown(PurePath(uploads[0].name or "").stem)
        try:
            data["file"] = api.store(seat_of(request).campaign_id, uploads).name
        except Refusal as refusal:
            form = super().form_for(request, now, data)
            form.add_error(None, refusal.detail)
            return form
        return super().form_for(request, now, data)

    def _render(self, request: HttpRequest, page: str, context: Values) -> HttpResponse:
        return super()._render(request, "picture" if page == "form" else page, context)


_plain = cast(AuthoredAdmin, desk.get_model_admin(Picture))
desk.unregister(Picture)
desk.register(Picture, PictureAdmin, editor=_plain.editor, about=_plain.about, icon=_plain.icon, group=_plain.group)
