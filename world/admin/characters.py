from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse

from campaigns.desk.admin import DeskAdmin, Notes, link
from campaigns.desk.bulk import Change, among, one_of
from campaigns.desk.editors import Values
from campaigns.desk.forms import words
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk, seat_of
from campaigns.models import Clock, Perception
from characters import creatures
from characters.models import Character, Item
from world.admin.character_form import CharacterForm
from world.editing import CHARACTERS
from world.editing.characters import MAX_HP
from world.models import Placement, Room

KINDS = {"Heroes": Q(playable=True), "NPCs": Q(playable=False, unnamed=False), "Monsters": Q(unnamed=True)}
STATES = {
    "Alive": ~Q(life="dead"),
    "Dead": Q(life="dead"),
    "Hiding": Q(placement__stealth__isnull=False),
    "With a secret": ~Q(secret=""),
    "Not yet described": Q(description=""),
}
OFFSTAGE = ":offstage"
TO_A_ROOM = Change("Move to a room", "room", ask=one_of(Room.objects.all()))


class RoomFilter(admin.SimpleListFilter):
    title = parameter_name = "room"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        rooms = Room.objects.filter(campaign=seat_of(request).campaign_id).order_by("name")
        return list(rooms.values_list("key", "name"))


class ByRoom(RoomFilter):
    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [*super().lookups(request, model_admin), (OFFSTAGE, "Offstage")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() == OFFSTAGE:
            return queryset.filter(placement=None)
        chosen = self.value() in dict(self.lookup_choices)
        return queryset.filter(placement__room__key=self.value()) if chosen else queryset


@admin.register(Character, site=desk)
class CharacterAdmin(DeskAdmin):
    editor = CHARACTERS
    form_class = CharacterForm
    icon = "users"
    group = "People"
    about = "Heroes, NPCs and monsters: who they are, where they stand and how they fare."
    loss = "What they carry, remember and feel goes with them. Whoever plays them chooses another hero."

    changes = (
        TO_A_ROOM,
        Change("Take offstage", "room", None),
        Change("Heal in full", "hp", MAX_HP),
        Change("Clear conditions", "conditions", []),
        Change("Set the tier", "tier", ask=among(Character.Tier.values)),
    )
    belongs_to = {"room": "room"}
    journalled_with = {Placement._meta.db_table: "character_id", Item._meta.db_table: "holder_id"}

    list_display = ("name", "what", "where", "health")
    list_filter = (choosing("kind", KINDS), ByRoom, choosing("state", STATES))
    search_fields = ("name", "key", "monster", "seen_as", "description", "greeting", "persona", "secret")
    ordering = ("-playable", "ordinal")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """The row that stands for a guise is edited as that guise."""
        return super().get_queryset(request).filter(guise_of="")

    def notes(self, row: Character) -> Notes:
        sheet = f"{reverse('character_sheet', args=[row.campaign_id])}?as={row.id}"
        memories = reverse("desk:character_memories", args=[row.campaign_id, row.id])
        web = f"{reverse('desk:web', args=[row.campaign_id])}?around={row.id}"
        special = Item.objects.filter(~Q(key="") | Q(slug="") | ~Q(description=""), holder=row)
        return {
            "See also": [("Their full sheet", sheet), ("What they remember", memories), ("Their web", web)],
            "Things of note that they carry": [(each.name, link(each)) for each in special],
        }

    def copy_of(self, row: Character) -> Values:
        return super().copy_of(row) | {"hp": None, "conditions": [], "exhaustion": 0}

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.dm_view(self.memories_page)
        return [*super().get_urls(), path("characters/<str:object_id>/memories/", page, name="character_memories")]

    def memories_page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row = self.editor.find(seat_of(request).campaign_id, object_id)
        query = request.GET.get("q", "").replace("\x00", "")
        stored = Perception.objects.filter(campaign=row.campaign_id, character=row.id, text__icontains=query)
        page = Paginator(stored.order_by("-ordinal"), self.list_per_page).get_page(request.GET.get("p"))
        memories = [(Clock(seconds=each.at), each) for each in page]
        return self._render(request, "memories", {"row": row, "query": query, "page": page, "memories": memories})

    @admin.display(description="What")
    def what(self, row: Character) -> str:
        kind = words(row.monster) if row.monster else creatures.stored_sheet(row).summary
        return f"Hero · {kind}" if row.playable else kind

    @admin.display(description="Room", ordering="placement__room__name")
    def where(self, row: Character) -> str:
        return row.placement.room.name if hasattr(row, "placement") else "Offstage"

    @admin.display(description="HP", ordering="hp")
    def health(self, row: Character) -> str:
        return f"{row.hp} / {creatures.stored_sheet(row).hp_max}" if row.life == "up" else row.life.capitalize()
