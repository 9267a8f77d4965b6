import re
from collections.abc import Sequence
from typing import Any, get_args

from django import forms
from django.contrib import admin
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, path, reverse

from campaigns.desk.admin import DeskAdmin, Notes, link
from campaigns.desk.bulk import Change, among
from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm, PairField, ProseField, TicksField, worded, words
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk, seat_of
from campaigns.fields import MAX_NAME
from characters.models import Character
from rules import terrain
from rules.grid import MAX_SIDE
from rules.hearing import Acoustics
from rules.sight import Atmospheric
from world.admin import plans
from world.doors import Door
from world.editing import ROOMS
from world.models import DEFAULT_SIDE, Exit, Placement, Room
from world.senses.records import FixedLight

UNMADE = "a room not yet made"
STATES = {
    "Seen by a player": Q(frozen=True),
    "Not yet seen": Q(frozen=False),
    "With a secret": ~Q(secret=""),
    "Not yet described": Q(description=""),
}
LIGHT = re.compile(r"(?P<name>.+?) at (?P<x>\d{1,3}), *(?P<y>\d{1,3})(?:: *(?P<bright>\d{1,3}) *\+ *(?P<dim>\d{1,3}))?")


class RoomForm(DeskForm):
    name = forms.CharField(max_length=MAX_NAME)
    description = ProseField(rows=5, help_text="What the heroes find when they come in.")
    traces = ProseField(
        help_text="What has happened here, a line each, read after the description. A new line lasts a day."
    )
    secret = ProseField(help_text="For you alone.")
    biome = forms.ChoiceField(
        choices=worded(terrain.BIOMES),
        initial=terrain.DEFAULT_BIOME,
        required=False,
        help_text="New rooms beyond it take after it.",
    )
    acoustics = forms.ChoiceField(choices=worded(get_args(Acoustics)), initial="ordinary")
    atmospherics = TicksField(get_args(Atmospheric))
    lights = ProseField(
        help_text="For a dark room; paint them above. “Hearth at 3, 0: 20 + 10” is bright for 20 ft, dim for 10 more."
    )
    size = PairField(1, MAX_SIDE, initial=[DEFAULT_SIDE, DEFAULT_SIDE], help_text="In cells of 5 ft.")
    walls = ProseField(
        label="The plan as text",
        widget=forms.Textarea({"rows": 8, "wrap": "off", "spellcheck": "false", "class": "plan"}),
        help_text=f"A line for each row, with {terrain.LEGEND}.",
    )
    entrance = PairField(0, MAX_SIDE - 1, required=False, help_text="The cell where a new hero appears.")

    layout = {
        "The place": ("name", "description", "traces", "secret", "biome"),
        "The floor": ("size", "entrance", "walls"),
        "Sound and light": ("acoustics", "atmospherics", "lights"),
    }
    composed = {"terrain": ("walls",)}
    painted = "walls"
    pens = (
        (terrain.FLOOR, "Floor"),
        (terrain.WALL, "Wall"),
        *(
            (mark, words(ground.replace("_", "-")).replace("Three quarters", "¾"))
            for ground, mark in terrain.MARKS.items()
        ),
        ("light", "Light"),
        ("entrance", "Entrance"),
        ("look", "Look"),
    )

    def spread(self, row: Values) -> Values:
        (width, height), lights = row["size"], map(FixedLight.model_validate, row["lights"])
        return row | {
            "walls": "\n".join(terrain.draw(width, height, row["walls"], row["terrain"])),
            "lights": "\n".join(f"{e.name} at {e.at[0]}, {e.at[1]}: {e.bright} + {e.dim}" for e in lights),
            "traces": "\n".join(row["traces"]),
        }

    def clean_walls(self) -> list[str]:
        plan: str = self.cleaned_data["walls"]
        if stray := set(plan) - terrain.ALL_MARKS - {"\n"}:
            raise forms.ValidationError(f"Use only {terrain.LEGEND}. This has “{min(stray)}”.")
        return plan.splitlines()

    def clean_biome(self) -> str:
        return str(self.cleaned_data["biome"] or terrain.DEFAULT_BIOME)

    def clean_traces(self) -> list[str]:
        return _lines(self.cleaned_data["traces"])

    def clean_lights(self) -> list[Values]:
        lights = []
        for line in _lines(self.cleaned_data["lights"]):
            if not (read := LIGHT.fullmatch(line)):
                raise forms.ValidationError(f"Write a light like “Hearth at 3, 0: 20 + 10”. This is “{line}”.")
            radii = {name: int(read[name]) for name in ("bright", "dim") if read[name]}
            lights.append({"name": read["name"], "at": [int(read["x"]), int(read["y"])], **radii})
        return lights

    def values(self) -> Values:
        """The plan is cut to the room's size, so shrinking a room takes no redrawing."""
        width, height = self.cleaned_data["size"]
        plan = [line[:width] for line in self.cleaned_data["walls"][:height]]
        return self.cleaned_data | {"walls": terrain.marked(plan, terrain.WALL), "terrain": terrain.read(plan)}


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


@admin.register(Room, site=desk)
class RoomAdmin(DeskAdmin):
    editor = ROOMS
    form_class = RoomForm
    icon = "map"
    about = "What each place looks and sounds like, its walls, and its secret."
    loss = "Its exits, its prepared fights and whatever lies on its floor go with it."

    changes = (
        Change("Set the biome", "biome", ask=among(terrain.BIOMES)),
        Change("Set the acoustics", "acoustics", ask=among(get_args(Acoustics))),
        Change("Clear traces", "traces", []),
    )

    list_display = ("name", "floor", "people", "air")
    list_filter = (
        choosing("biome", {words(each): Q(biome=each) for each in terrain.BIOMES}),
        choosing("state", STATES),
    )
    search_fields = ("name", "key", "description", "secret")

    @admin.display(description="Size")
    def floor(self, row: Room) -> str:
        return f"{row.width} × {row.height}"

    @admin.display(description="People")
    def people(self, row: Any) -> int:
        return int(row.people)

    @admin.display(description="Sound and light")
    def air(self, row: Room) -> str:
        return ", ".join([row.acoustics, *row.atmospherics]).lower()

    def prepare(self, rows: Sequence[Any]) -> None:
        counted = dict(
            Placement.objects.filter(room__in=rows).order_by().values_list("room").annotate(count=Count("*"))
        )
        for row in rows:
            row.people = counted.get(row.id, 0)

    def copy_of(self, row: Room) -> Values:
        return super().copy_of(row) | {"traces": []}

    def get_urls(self) -> list[URLPattern]:
        page = self.admin_site.dm_view(self.plan_page)
        return [*super().get_urls(), path("rooms/<str:object_id>/plan/", page, name="room_plan")]

    def plan_page(self, request: HttpRequest, object_id: str) -> HttpResponse:
        return JsonResponse(plans.of(self.editor.find(seat_of(request).campaign_id, object_id)))

    def notes(self, row: Room) -> Notes:
        exits = Exit.objects.filter(Q(room=row) | Q(to=row)).select_related("room", "to")
        return {
            "See also": [
                ("The rooms around it", f"{reverse('desk:room_graph', args=[row.campaign_id])}?around={row.id}")
            ],
            "Who is here": [(each.name, link(each)) for each in Character.objects.filter(placement__room=row)],
            "Ways out": [
                (
                    f"{Door.of(way, row.id).direction} to {(way.to if way.room_id == row.id else way.room) or UNMADE}",
                    link(way),
                )
                for way in exits
            ],
        }
