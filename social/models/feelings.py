from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator
from django.db import models

from campaigns.models import AuthoredRow, GameRow
from characters.models import Character
from rules.regard import HIGHEST, START
from world.models import Room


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
    # Until they meet, what the NPC has heard of the other's name is added to the regard on every read.
    stranger = models.BooleanField(default=False)
    meetings = models.PositiveIntegerField(default=0)
    # The second at which they parted, while they are apart.
    parted_at = models.BigIntegerField(null=True)
    # Whether they have had anything to do with each other, beyond sharing a room.
    dealings = models.BooleanField(default=False)
    betrayed = models.BooleanField(default=False)
    # Each has a `kind`, an `at`, a `cause`, and whether it is `known` to the other.
    milestones = models.JSONField(default=list)
    honesty = models.SmallIntegerField(default=0)
    generosity = models.SmallIntegerField(default=0)
    aggression = models.SmallIntegerField(default=0)
    marks = ArrayField(models.CharField(), default=list)
    romance = models.CharField(blank=True)
    # The second from which each kind of deed counts again, so that one quarrel is not resented blow by blow.
    lately = models.JSONField(default=dict)
    # Where the other last saw the NPC, when, and the emotions and the romance that showed.
    romance_shown = models.CharField(blank=True)
    seen_in = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    seen_at = models.BigIntegerField(null=True)
    seemed = ArrayField(models.CharField(), default=list)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["npc", "toward"], name="one_feeling_per_pair")]


class RegardChange(GameRow):
    """Why a feeling is what it is."""

    relationship = models.ForeignKey(Relationship, models.CASCADE, related_name="changes")
    change = models.SmallIntegerField()
    cause = models.TextField()
    at = models.BigIntegerField()


class Impression(GameRow):
    """Why a rating, a mark or a romance is what it is."""

    relationship = models.ForeignKey(Relationship, models.CASCADE, related_name="impressions")
    what = models.CharField()
    cause = models.TextField()
    at = models.BigIntegerField()


class Mood(AuthoredRow):
    """An emotion that an author gave someone."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta(AuthoredRow.Meta):
        pass


class Emotion(GameRow):
    """What someone feels now. It ends at a second of the clock, when its conditions hold, or by another's doing."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField()
    cause = models.TextField()
    # Whom it is about. It then bears on nobody else's dealings with them.
    toward = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    expires = models.BigIntegerField(null=True)
    until = models.JSONField(default=list)
    concealed = models.BooleanField(default=False)
    # Those who have seen through the concealment.
    read_by = ArrayField(models.CharField(), default=list)
    mood = models.ForeignKey(Mood, models.CASCADE, null=True, related_name="+")
