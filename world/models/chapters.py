from django.db import models

from campaigns.models import GameRow
from characters.models import Character


class Chapter(GameRow):
    """A stretch of one hero's memories in a few sentences. Like the memories, it is theirs alone."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    title = models.CharField()
    text = models.TextField()
    # The ordinal of the last memory that it covers, and the time of that.
    through = models.BigIntegerField()
    at = models.BigIntegerField()
