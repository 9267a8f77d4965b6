from typing import get_args

from django import forms
from django.contrib import admin
from django.db.models import Q

from campaigns.desk.admin import DeskAdmin, Notes, link
from campaigns.desk.editors import Values
from campaigns.desk.forms import DeskForm, PairField, ProseField, TicksField, worded
from campaigns.desk.site import desk
from campaigns.fields import MAX_NAME
from characters.models import Character
from rules.grid import MAX_SIDE
from rules.hearing import Acoustics
from rules.sight import Atmospheric
from world.doors import Door
from world.editing import ROOMS
from world.models import DEFAULT_SIDE, Exit, Room

WALL, FLOOR = "#", "."


class RoomForm(DeskForm):
    name = forms.CharField(max_length=MAX_NAME)
    description = ProseField(rows=5, help_text="What the heroes find when they come in.")
    secret = ProseField(help_text="For you alone.")
    acoustics = forms.ChoiceField(choices=worded(get_args(Acoustics)), initial="ordinary")
    atmospherics = TicksField(get_args(Atmospheric))
    size = PairField(1, MAX_SIDE, initial=[DEFAULT_SIDE, DEFAULT_SIDE], help_text="In cells of 5 ft.")
    walls = ProseField(
        widget=forms.Textarea({"rows": 8, "wrap": "off", "spellcheck": "false", "class": "plan"}),
        help_text=f"A line for each row: {WALL} is a wall and a dot is floor. Anyone in a new wall steps aside.",
    )

    layout = {
        "The place": ("name", "description", "secret"),
        "Sound and light": ("acoustics", "atmospherics"),
        "The floor": ("size", "walls"),
    }

    def spread(self, row: Values) -> Values:
        (width, height), walls = row["size"], {(x, y) for x, y in row["walls"]}
        plan = ("".join(WALL if (x, y) in walls else FLOOR for x in range(width)) for y in range(height))
        return row | {"walls": "\n".join(plan)}

    def clean_walls(self) -> list[str]:
        plan: str = self.cleaned_data["walls"]
        if stray := set(plan) - {WALL, FLOOR, "\n"}:
            raise forms.ValidationError(f"Use only {WALL} and dots. This has “{min(stray)}”.")
        return plan.splitlines()

    def values(self) -> Values:
        """The plan is cut to the room's size, so shrinking a room takes no redrawing."""
        (width, height), plan = self.cleaned_data["size"], self.cleaned_data["walls"]
        walls = [[x, y] for y, line in enumerate(plan[:height]) for x, mark in enumerate(line[:width]) if mark == WALL]
        return self.cleaned_data | {"walls": walls}


@admin.register(Room, site=desk)
class RoomAdmin(DeskAdmin):
    editor = ROOMS
    form_class = RoomForm
    icon = "map"
    about = "What each place looks and sounds like, its walls, and its secret."
    loss = "Its exits, its prepared fights and whatever lies on its floor go with it."

    list_display = ("name", "floor", "acoustics", "air")
    search_fields = ("name", "key", "description", "secret")

    @admin.display(description="Size")
    def floor(self, row: Room) -> str:
        return f"{row.width} × {row.height}"

    @admin.display(description="Effects")
    def air(self, row: Room) -> str:
        return ", ".join(row.atmospherics).lower()

    def notes(self, row: Room) -> Notes:
        exits = Exit.objects.filter(Q(room=row) | Q(to=row)).select_related("room", "to")
        return {
            "Who is here": [(each.name, link(each)) for each in Character.objects.filter(placement__room=row)],
            "Ways out": [
                (f"{Door.of(way, row.id).direction} to {way.to if way.room_id == row.id else way.room}", link(way))
                for way in exits
            ],
        }
