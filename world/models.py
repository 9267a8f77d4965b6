from typing import get_args

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from characters.models import Character, Item
from rules.grid import DIRECTIONS, Cell, Grid
from rules.hearing import Acoustics

MAX_SIDE = 60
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


class Exit(GameRow):
    """A way between two rooms. It is written once, from `room`'s side, and exists from both."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        LOCKED = "locked"

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    to = models.ForeignKey(Room, models.CASCADE, related_name="+")
    direction = models.CharField(choices=[(each, each) for each in DIRECTIONS])
    at = ArrayField(models.IntegerField(), size=2)
    arrive = ArrayField(models.IntegerField(), size=2)
    state = models.CharField(choices=State, default=State.OPEN)
    hidden = models.BooleanField(default=False)
    dc = models.PositiveSmallIntegerField("DC to notice", default=15)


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


class Knowledge(GameRow):
    """One thing that one character has learnt about a room, an exit or another character."""

    class Kind(models.TextChoices):
        EXPLORED = "explored"
        EXIT = "exit"
        MET = "met"
        NAME = "name"
        # Its subject is a room and a day.
        SEARCHED = "searched"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(choices=Kind)
    subject = models.CharField()

    class Meta(GameRow.Meta):
        indexes = [models.Index(fields=["subject"])]
        constraints = [models.UniqueConstraint(fields=["character", "kind", "subject"], name="learnt_once")]
