from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaigns.desk.admin import DeskAdmin
from campaigns.desk.bulk import Change, among
from campaigns.desk.editors import Values
from campaigns.desk.forms import CellField, DeskForm, ProseField, RowField, worded
from campaigns.desk.lists import choosing
from campaigns.desk.site import desk
from campaigns.fields import MAX_NAME
from rules import ways
from rules.grid import DIRECTIONS
from world.admin.characters import RoomFilter
from world.editing import EXITS
from world.editing.exits import MAX_DC, UNMADE
from world.models import Exit, Room


def _number(label: str, least: int, most: int, initial: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, initial=initial, required=False)


class ExitForm(DeskForm):
    room = RowField(label="From")
    direction = forms.ChoiceField(choices=worded(DIRECTIONS))
    to = RowField(required=False)
    name = forms.CharField(max_length=MAX_NAME, required=False, help_text="Such as “the iron gate”.")
    minutes = _number("Minutes to go this way", 0, ways.MAX_EXIT_MINUTES, 0)
    lock_key = forms.CharField(label="Its key", required=False, help_text="An item's key, or the slug of a kind.")
    pick_dc = _number("DC to pick", 1, MAX_DC, ways.PICK_DC)
    force_dc = _number("DC to force", 1, MAX_DC, ways.FORCE_DC)
    broken = forms.BooleanField(label="Broken open", required=False)
    hint = ProseField(label="How its description begins", rows=2)
    depth = _number("Rooms that may lie behind it", 0, ways.MAX_DEPTH, ways.DEPTH)
    state = forms.ChoiceField(choices=Exit.State.choices, initial=Exit.State.OPEN)
    dc = forms.IntegerField(label="DC to notice", min_value=1, max_value=MAX_DC, initial=15)
    hidden = forms.BooleanField(label="Hidden until noticed", required=False)
    at = CellField("room", label="On this side", help_text="If empty, the middle of the wall.")
    arrive = CellField("to", label="On the far side")

    layout = {
        "The way": ("room", "direction", "to", "name", "state", "minutes", "dc", "hidden"),
        "Its lock": ("lock_key", "pick_dc", "force_dc", "broken"),
        "Its cells": ("at", "arrive"),
        "If the room beyond is not yet made": ("hint", "depth"),
    }

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offer(Room.objects.all(), "room")
        self.offer(Room.objects.all(), "to", none=UNMADE.capitalize())

    def values(self) -> Values:
        """An empty number is its default."""
        given = {
            name: self.fields[name].initial if value is None else value for name, value in super().values().items()
        }
        return given | {"to": given["to"] or None}


class ByRoom(RoomFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.value() not in dict(self.lookup_choices):
            return queryset
        return queryset.filter(Q(room__key=self.value()) | Q(to__key=self.value()))


STATES = {str(label): Q(state=state) for state, label in Exit.State.choices}
STATES |= {"Hidden": Q(hidden=True), "Leading nowhere yet": Q(to=None)}


@admin.register(Exit, site=desk)
class ExitAdmin(DeskAdmin):
    editor = EXITS
    form_class = ExitForm
    icon = "door-open"
    about = "The ways between rooms: open, closed, locked or hidden."
    loss = "It goes from both rooms."

    changes = (
        Change("Open, close or lock", "state", ask=among(Exit.State.values)),
        Change("Hide", "hidden", True),
        Change("Reveal", "hidden", False),
    )
    belongs_to = {"room": "room"}

    list_display = ("start", "direction", "end", "condition")
    list_filter = (ByRoom, choosing("state", STATES))
    search_fields = ("room__name", "to__name", "name", "direction", "hint", "lock_key")

    @admin.display(description="From", ordering="room__name")
    def start(self, row: Exit) -> str:
        return row.room.name

    @admin.display(description="To", ordering="to__name")
    def end(self, row: Exit) -> str:
        return row.to.name if row.to else UNMADE.capitalize()

    @admin.display(description="State", ordering="state")
    def condition(self, row: Exit) -> str:
        return f"{row.state}, hidden" if row.hidden else row.state
