from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from campaigns.desk.admin import DeskAdmin, Notes
from campaigns.desk.bulk import Change, one_of
from campaigns.desk.editors import Values
from campaigns.desk.forms import CellField, DeskForm, ProseField, RowField, words
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk
from campaigns.fields import MAX_NAME
from campaigns.models import Clock
from characters.compendium.items import families
from characters.homebrew import library_in
from characters.models import Character, Item
from world.admin.characters import TO_A_ROOM, RoomFilter
from world.editing import ITEMS
from world.editing.items import DEFAULT_DC, MAX_WORTH
from world.models import LooseItem, Room

OPTIONAL = ("slug", "name", "key", "holder", "room")
KINDS = {
    "Plot items": Q(slug=""),
    "With a hero": Q(holder__playable=True),
    "With anyone else": Q(holder__playable=False),
    "On a floor": Q(holder=None),
    "Hidden": Exists(LooseItem.objects.filter(item=OuterRef("id"), hidden=True)),
    "Stolen": Q(stolen_at__isnull=False),
}


class ItemForm(DeskForm):
    slug = forms.CharField(label="What it is", required=False, help_text="From the compendium. Empty for a plot item.")
    name = forms.CharField(max_length=MAX_NAME, required=False, help_text="If empty, the compendium's.")
    description = ProseField(help_text="What its holder reads.")
    worth_cp = forms.IntegerField(
        label="Worth, in copper", min_value=0, max_value=MAX_WORTH, required=False, help_text="If empty, the usual."
    )
    key = forms.SlugField(
        max_length=MAX_NAME, required=False, help_text="Give it one for a lock or a quest to name it."
    )
    holder = RowField(label="Carried by", required=False)
    equipped = forms.BooleanField(label="Worn or in hand", required=False)
    room = RowField(label="Or lying in", required=False)
    at = CellField("room", label="Cell", help_text="If empty, the middle of the room.")
    hidden = forms.BooleanField(label="Hidden until noticed", required=False)
    dc = forms.IntegerField(label="DC to notice", min_value=1, max_value=40, initial=DEFAULT_DC)

    layout = {
        "The thing": ("slug", "name", "description", "key", "worth_cp"),
        "Where it is": ("holder", "equipped", "room", "at", "dc", "hidden"),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offer(Character.objects.all(), "holder", none="Nobody")
        self.offer(Room.objects.all(), "room", none="No room")
        slug: Any = self.fields["slug"]
        slug.suggestions = [words(each) for each in (*library_in(self.campaign.id).own_slugs("item"), *families())]
        slug.widget.attrs["list"] = "id_slug_suggestions"

    def spread(self, row: Values) -> Values:
        return row | {"slug": words(row["slug"] or "")}

    def values(self) -> Values:
        return self.cleaned_data | {name: self.cleaned_data[name] or None for name in OPTIONAL}


class ByRoom(RoomFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in dict(self.lookup_choices):
            return queryset
        return queryset.filter(id__in=LooseItem.objects.filter(room__key=self.value()).values("item"))


@admin.register(Item, site=desk)
class ItemAdmin(DeskAdmin):
    editor = ITEMS
    form_class = ItemForm
    icon = "gem"
    group = "Things"
    about = "Each thing that somebody carries or that lies on a floor, hidden or not."
    loss = "It leaves the game."

    changes = (
        TO_A_ROOM,
        Change("Give to someone", "holder", ask=one_of(Character.objects.all())),
        Change("Hide", "hidden", True),
        Change("Reveal", "hidden", False),
    )
    belongs_to = {"room": "room", "character": "holder"}
    journalled_with = {LooseItem._meta.db_table: "item_id"}

    list_display = ("name", "where", "key")
    list_filter = (choosing("kind", KINDS), ByRoom)
    search_fields = ("name", "key", "slug", "description", "holder__name")
    empty_value_display = ""

    @admin.display(description="Where")
    def where(self, row: Any) -> str:
        if row.holder:
            return f"{'Equipped' if row.equipped else 'Carried'} by {row.holder.name}"
        return "".join(f"{'Hidden' if place['hidden'] else 'Lying'} in {place['name']}" for place in row.lying)

    def copy_of(self, row: Item) -> Values:
        return super().copy_of(row) | {"name": row.name, "equipped": False}

    def notes(self, row: Item) -> Notes:
        robbed = ", ".join(Character.objects.filter(id__in=row.stolen_from).values_list("name", flat=True))
        lines = [
            "Attuned." if row.attuned else "",
            f"Charges spent: {row.spent}." if row.spent else "",
            f"Stolen from {robbed} ({Clock(seconds=row.stolen_at or 0)})." if robbed else "",
        ]
        return {"In play": [(line, "") for line in lines if line]}
