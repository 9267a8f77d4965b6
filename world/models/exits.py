from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from rules import ways
from rules.grid import DIRECTIONS
from world.models.rooms import Room


class Exit(GameRow):
    """A way between two rooms. It is written once, from `room`'s side, and exists from both."""

    class State(models.TextChoices):
        OPEN = "open"
        CLOSED = "closed"
        LOCKED = "locked"

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    # With none, the room beyond is made when it is first needed.
    to = models.ForeignKey(Room, models.CASCADE, null=True, related_name="+")
    direction = models.CharField(choices=[(each, each) for each in DIRECTIONS])
    at = ArrayField(models.IntegerField(), size=2)
    arrive = ArrayField(models.IntegerField(), size=2, null=True)
    state = models.CharField(choices=State, default=State.OPEN)
    hidden = models.BooleanField(default=False)
    dc = models.PositiveSmallIntegerField("DC to notice", default=15)
    name = models.CharField(max_length=MAX_NAME, blank=True)
    minutes = models.PositiveIntegerField(default=0)

    # The key of the one item that fits its lock, or the slug of a kind that does.
    lock_key = models.CharField(max_length=MAX_NAME, blank=True)
    pick_dc = models.PositiveSmallIntegerField(default=ways.PICK_DC)
    force_dc = models.PositiveSmallIntegerField(default=ways.FORCE_DC)
    # How often a pick has slipped in it.
    jams = models.PositiveSmallIntegerField(default=0)
    broken = models.BooleanField(default=False)
    # The character whose magic holds it shut.
    sealed_by = models.CharField(blank=True)

    hint = models.TextField(blank=True)
    depth = models.PositiveSmallIntegerField(default=ways.DEPTH)
    # A hero has been next door, so the room beyond may soon be needed.
    awaited = models.BooleanField(default=False)
    # For each hero who has left one of its rooms, its state as they last saw it.
    remembered = models.JSONField(default=dict)
