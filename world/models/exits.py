from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import GameRow
from rules.grid import DIRECTIONS
from world.models.rooms import Room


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
