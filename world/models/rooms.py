from typing import get_args

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from rules import terrain as grounds
from rules.grid import Grid
from rules.hearing import Acoustics

# A room made from a name alone: small enough that all of it is within earshot.
DEFAULT_SIDE = 6


class Room(GameRow):
    key = models.CharField(max_length=MAX_NAME)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    secret = models.TextField(blank=True, help_text="For the DM alone.")
    # A player has seen the description, so that only the DM may change it.
    frozen = models.BooleanField(default=False, editable=False)
    biome = models.CharField(choices=[(each, each) for each in grounds.BIOMES], default=grounds.DEFAULT_BIOME)
    width = models.PositiveSmallIntegerField(default=DEFAULT_SIDE)
    height = models.PositiveSmallIntegerField(default=DEFAULT_SIDE)
    walls = models.JSONField(default=list, blank=True)
    # The cells of each `rules.terrain.Ground` that it has.
    terrain = models.JSONField(default=dict, blank=True)
    entrance = ArrayField(models.IntegerField(), size=2, null=True, blank=True, help_text="Where a new hero appears.")
    acoustics = models.CharField(choices=[(each, each) for each in get_args(Acoustics)], default="ordinary")
    atmospherics = ArrayField(models.CharField(), default=list, blank=True)
    # The areas that spells have left here. Each has at least a `name`, its `cells` and whether it is `difficult`.
    zones = models.JSONField(default=list, editable=False)
    # Its fixed lights, the items that are alight in it, and what has happened here. They live on the row because
    # every look at a scene needs them; `world.senses.records` has their shapes.
    lights = models.JSONField(default=list, blank=True)
    flames = models.JSONField(default=list, editable=False)
    traces = models.JSONField(default=list, editable=False)
    # The second of the clock at which the first of its flames or traces is over.
    fades_at = models.BigIntegerField(null=True, blank=True, editable=False)

    class Meta(GameRow.Meta):
        indexes = [
            models.Index(fields=["campaign", "fades_at"]),
            models.Index(fields=["campaign"], condition=~models.Q(zones=[]), name="rooms_with_zones"),
        ]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_room_per_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def grid(self) -> Grid:
        return grounds.grid_of(self.width, self.height, self.walls, self.terrain)
