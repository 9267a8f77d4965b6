from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.contrib.postgres.search import SearchVector
from django.db import models

from campaigns.models import GameRow
from world.story.journal import LANGUAGE

SEARCHED = SearchVector("ndl", config=LANGUAGE)


class Recollection(GameRow):
    """An event that an NPC and some heroes all perceived in full, told so that it gives nothing away to any of them.

    Everyone is named by the face that they wore, so a guise has a past of its own.
    """

    npc = models.CharField()
    heroes = ArrayField(models.CharField())
    ndl = models.TextField()
    importance = models.PositiveSmallIntegerField()
    at = models.BigIntegerField()
    # For speech: who spoke, what they said, and whether it was a whisper or discreet.
    speaker = models.CharField(blank=True)
    words = models.TextField(blank=True)
    hushed = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        indexes = [
            models.Index(fields=["npc", "ordinal"]),
            models.Index(fields=["npc", "importance", "ordinal"]),
            GinIndex(SEARCHED, name="recollection_words"),
        ]
