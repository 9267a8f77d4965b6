from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from campaigns.desk.admin import DeskAdmin, Notes, copied, new_row
from campaigns.desk.bulk import Change
from campaigns.desk.controls import Page
from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm, words
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk, seat_of
from campaigns.viewers import Viewer
from characters.compendium.items import families
from characters.compendium.library import KINDS, SRD
from characters.homebrew import library_in
from characters.models import Homebrew
from packs.desk.names import Names
from packs.homebrew import entries
from packs.homebrew.editing import HOMEBREW
from packs.homebrew.forms import FORMS, OUTLINE
from packs.homebrew.users import users_of

EXAMPLES = {"monster": "Wolf", "item": "Longsword", "spell": "Fireball"}


@admin.register(Homebrew, site=desk)
class HomebrewAdmin(DeskAdmin):
    editor = HOMEBREW
    icon = "flask-conical"
    group = "Things"
    about = "Monsters, items and spells of your own, which work wherever the SRD's do."
    loss = "It cannot be deleted while anybody or anything uses it."

    changes = (Change("Let every player look up", "shared", True), Change("Stop sharing", "shared", False))

    list_display = ("name", "kind", "slug", "seen_by")
    list_filter = (choosing("kind", {f"{kind.capitalize()}s": Q(kind=kind) for kind in KINDS}),)
    search_fields = ("name", "slug", "data__text")
    ordering = ("name",)

    @admin.display(description="Seen by", ordering="shared")
    def seen_by(self, row: Homebrew) -> str:
        return "Everyone" if row.shared else "Those who have it"

    def form_page(self, request: HttpRequest, object_id: str | None = None) -> HttpResponse:
        """A new entry starts with a choice of kind, and of what to copy."""
        if "list" in request.GET:
            return new_row(request, OUTLINE, Page(Names(seat_of(request).campaign_id)))
        if object_id is None and request.GET.get("kind") not in KINDS and not request.GET.get("copy"):
            return self._start_page(request)
        try:
            return super().form_page(request, object_id)
        except entries.Faulty as faulty:
            return self._start_page(request, faulty.problems[0].detail)

    def form_for(self, request: HttpRequest, now: Values | None, data: QueryDict | None) -> DeskForm:
        campaign, kind = seat_of(request).campaign, now["kind"] if now else request.GET["kind"]
        if now is None and data is None and (like := request.GET.get("like")):
            return FORMS[kind](campaign, {"data": entries.starting_from(kind, like, library_in(campaign.id))}, None)
        return FORMS[kind](campaign, now, data)

    def copy_of(self, row: Homebrew) -> Values:
        values = super().copy_of(row)
        return values | {"data": values["data"] | {"name": copied(row.name)}}

    def notes(self, row: Homebrew) -> Notes:
        page = reverse("campaign_compendium_entry", args=[row.campaign_id, row.kind, row.slug])
        users = users_of(Viewer(row.campaign, None), row).names
        return {"In the compendium": [(row.name, page)], "Used by": [(name, "") for name in users]}

    def _start_page(self, request: HttpRequest, refused: str = "") -> HttpResponse:
        listed = {kind: families() if kind == "item" else SRD.slugs(kind) for kind in KINDS}
        starts = [{"kind": kind, "example": EXAMPLES[kind], "names": map(words, listed[kind])} for kind in KINDS]
        return self._render(request, "homebrew", {"starts": starts, "refused": refused, "asked": request.GET})
