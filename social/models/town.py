from django.db import models

from campaigns.models import AuthoredRow, GameRow
from characters.models import Character


class Faction(AuthoredRow):
    class Meta(AuthoredRow.Meta):
        pass


class Reputation(GameRow):
    """What one faction thinks of one character. With no row, it is what the faction starts everyone at."""

    class State(models.TextChoices):
        NONE = ""
        EXILED = "exiled"
        REDEEMED = "redeemed"

    faction = models.ForeignKey(Faction, models.CASCADE, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    score = models.PositiveSmallIntegerField()
    state = models.CharField(choices=State, blank=True)
    # Both as the character last had reason to think them.
    shown_score = models.PositiveSmallIntegerField()
    shown_state = models.CharField(choices=State, blank=True)
    # They know of the faction, whether or not they have met any of it.
    revealed = models.BooleanField(default=False)
    # The second at which an exile was last told to leave.
    warned_at = models.BigIntegerField(null=True)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["faction", "character"], name="one_reputation_per_pair")]


class ReputationChange(GameRow):
    """Why a reputation is what it is."""

    reputation = models.ForeignKey(Reputation, models.CASCADE, related_name="+")
    change = models.SmallIntegerField()
    cause = models.TextField()
    at = models.BigIntegerField()
    # The id of the fact that it came of, and whether it only spilled over from another faction.
    fact = models.CharField(blank=True)
    spilled = models.BooleanField(default=False)


class Schedule(AuthoredRow):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    # They could not leave when they should have, and go as soon as they can.
    late = models.BooleanField(default=False)
    # For each of its talks that has been held, by key, the second at which the last was due to begin.
    held = models.JSONField(default=dict)

    class Meta(AuthoredRow.Meta):
        pass
