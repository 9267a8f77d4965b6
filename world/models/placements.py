from django.db import models

from campaigns.models import GameRow
from characters.models import Character, Item
from rules.grid import Cell
from world.models.rooms import Room


class OnACell(GameRow):
    room = models.ForeignKey(Room, models.CASCADE, related_name="%(class)ss")
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()

    class Meta(GameRow.Meta):
        abstract = True

    @property
    def at(self) -> Cell:
        return self.x, self.y


class Placement(OnACell):
    """Where a character stands. One who has none is offstage."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="placement")

    class Meta(GameRow.Meta):
        pass


class LooseItem(OnACell):
    """Where an item lies that nobody holds."""

    item = models.OneToOneField(Item, models.CASCADE, related_name="+")

    class Meta(GameRow.Meta):
        pass
