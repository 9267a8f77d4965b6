from django.core.validators import MaxValueValidator
from django.db import models

from campaigns.models import GameRow
from characters.models import Character
from rules.regard import HIGHEST, START


class Relationship(GameRow):
    """How one NPC feels about one character. With no row, they feel as everyone starts."""

    npc = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    toward = models.ForeignKey(Character, models.CASCADE, related_name="+")
    regard = models.PositiveSmallIntegerField(default=START, validators=[MaxValueValidator(HIGHEST)])
    # What talk has gained on one day, since that is capped.
    day = models.PositiveIntegerField(default=0, editable=False)
    gained = models.PositiveSmallIntegerField(default=0, editable=False)
    # The regard that the other last saw signs of, if it has changed out of their sight.
    last_shown = models.PositiveSmallIntegerField(null=True, editable=False)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["npc", "toward"], name="one_feeling_per_pair")]


class RegardChange(GameRow):
    """Why a feeling is what it is."""

    relationship = models.ForeignKey(Relationship, models.CASCADE, related_name="changes")
    change = models.SmallIntegerField()
    cause = models.TextField()
    at = models.BigIntegerField()
