from django.db import models

from campaigns.models import GameRow
from characters.models import Character


class Knowledge(GameRow):
    """One thing that one character has learnt about a room, an exit or another character."""

    class Kind(models.TextChoices):
        EXPLORED = "explored"
        EXIT = "exit"
        # Anything else that was hidden.
        FOUND = "found"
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
