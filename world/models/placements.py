from django.contrib.postgres.fields import ArrayField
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
    # While they hide: the total that it takes to find them, and who has.
    stealth = models.PositiveSmallIntegerField(null=True, blank=True)
    found_by = ArrayField(models.CharField(), default=list, blank=True)

    class Meta(GameRow.Meta):
        pass


class LooseItem(OnACell):
    """Where an item lies that nobody holds."""

    item = models.OneToOneField(Item, models.CASCADE, related_name="+")
    hidden = models.BooleanField(default=False)
    dc = models.PositiveSmallIntegerField("DC to notice", default=15)

    class Meta(GameRow.Meta):
        pass
