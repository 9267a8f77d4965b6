from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from characters.models.characters import Character


class Item(GameRow):
    """One thing. It moves between holders and floors, and is never copied."""

    # What a lock, a feature or a quest calls it, if any does.
    key = models.CharField(max_length=MAX_NAME, blank=True)
    slug = models.CharField()
    name = models.CharField(max_length=MAX_NAME)
    holder = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    equipped = models.BooleanField(default=False)
    attuned = models.BooleanField(default=False)
    # How many of its charges are gone.
    spent = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.name
