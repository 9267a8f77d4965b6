from typing import Any

from django import forms
from django.contrib import admin

from campaigns.desk.admin import DeskAdmin
from campaigns.desk.forms import DeskForm, PairField, worded
from campaigns.desk.site import desk
from rules.grid import DIRECTIONS, MAX_SIDE
from world.editing import EXITS
from world.editing.exits import MAX_DC
from world.models import Exit, Room


class ExitForm(DeskForm):
    room = forms.ChoiceField(label="From")
    direction = forms.ChoiceField(choices=worded(DIRECTIONS))
    to = forms.ChoiceField()
    state = forms.ChoiceField(choices=Exit.State.choices, initial=Exit.State.OPEN)
    dc = forms.IntegerField(label="DC to notice", min_value=1, max_value=MAX_DC, initial=15)
    hidden = forms.BooleanField(label="Hidden until noticed", required=False)
    at = PairField(0, MAX_SIDE - 1, label="On this side", required=False, help_text="If empty, the middle of the wall.")
    arrive = PairField(0, MAX_SIDE - 1, label="On the far side", required=False)

    layout = {"The way": ("room", "direction", "to", "state", "dc", "hidden"), "Its cells": ("at", "arrive")}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offer(Room.objects.all(), "room", "to")


@admin.register(Exit, site=desk)
class ExitAdmin(DeskAdmin):
    editor = EXITS
    form_class = ExitForm
    icon = "door-open"
    about = "The ways between rooms: open, closed, locked or hidden."
    loss = "It goes from both rooms."

    list_display = ("start", "direction", "end", "condition")
    search_fields = ("room__name", "to__name")

    @admin.display(description="From", ordering="room__name")
    def start(self, row: Exit) -> str:
        return row.room.name

    @admin.display(description="To", ordering="to__name")
    def end(self, row: Exit) -> str:
        return row.to.name

    @admin.display(description="State", ordering="state")
    def condition(self, row: Exit) -> str:
        return f"{row.state}, hidden" if row.hidden else row.state
