from typing import get_args

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from rules.grid import Grid
from rules.hearing import Acoustics

# A room made from a name alone: small enough that all of it is within earshot.
DEFAULT_SIDE = 6


class Room(GameRow):
    key = models.CharField(max_length=MAX_NAME)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    secret = models.TextField(blank=True, help_text="For the DM alone.")
    width = models.PositiveSmallIntegerField(default=DEFAULT_SIDE)
    height = models.PositiveSmallIntegerField(default=DEFAULT_SIDE)
    walls = models.JSONField(default=list, blank=True)
    entrance = ArrayField(models.IntegerField(), size=2, null=True, blank=True, help_text="Where a new hero appears.")
    acoustics = models.CharField(choices=[(each, each) for each in get_args(Acoustics)], default="ordinary")
    atmospherics = ArrayField(models.CharField(), default=list, blank=True)
    # The areas that spells have left here. Each has at least a `name`, its `cells` and whether it is `difficult`.
    zones = models.JSONField(default=list, editable=False)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_room_per_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height, frozenset((x, y) for x, y in self.walls))
