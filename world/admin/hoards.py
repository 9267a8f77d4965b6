from typing import Any

from django import forms
from django.contrib import admin

from campaigns.desk.admin import DeskAdmin
from campaigns.desk.forms import CellField, DeskForm, RowField
from campaigns.desk.site import desk
from rules import trade
from world.admin.characters import TO_A_ROOM
from world.editing import HOARDS
from world.editing.items import MAX_WORTH
from world.models import Room
from world.models.coins import LooseCoin


class HoardForm(DeskForm):
    cp = forms.IntegerField(label="Coin, in copper", min_value=1, max_value=MAX_WORTH, help_text="100 make 1 gp.")
    room = RowField()
    at = CellField("room", label="Cell", help_text="If empty, the middle of the room.")

    layout = {"The hoard": ("room", "at", "cp")}

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offer(Room.objects.all(), "room")


@admin.register(LooseCoin, site=desk)
class HoardAdmin(DeskAdmin):
    editor = HOARDS
    form_class = HoardForm
    icon = "coins"
    group = "Things"
    about = "Coin that lies on a floor."
    loss = "The coin leaves the game."
    changes = (TO_A_ROOM,)
    belongs_to = {"room": "room"}

    list_display = ("coin", "where")
    search_fields = ("room__name",)

    @admin.display(description="Coin", ordering="cp")
    def coin(self, row: LooseCoin) -> str:
        return trade.coins(row.cp)

    @admin.display(description="Room", ordering="room__name")
    def where(self, row: LooseCoin) -> str:
        return row.room.name
