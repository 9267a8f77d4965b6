"""What can be asked of NPCs, and how far play has taken it. The writing itself is in each row's `spec`."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import AuthoredRow, GameRow
from characters.models import Character


class OfAnNpc(AuthoredRow):
    npc = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta(AuthoredRow.Meta):
        abstract = True


class Request(OfAnNpc):
    """Something that an NPC may be asked for, with the one challenge that the whole party shares."""

    attempts = models.PositiveIntegerField(default=0)
    dealt = models.PositiveSmallIntegerField(default=0)
    misses = models.PositiveSmallIntegerField(default=0)
    closed_until = models.BigIntegerField(default=0)
    # Whether it was last asked of a foe, for whom joining the party is submission.
    of_a_foe = models.BooleanField(default=False)
    granted = models.BooleanField(default=False)
    # The wants and fears that have given their advantage.
    spent = ArrayField(models.CharField(), default=list)
    # Those who have heard it asked, and so can follow its meter.
    heard_by = ArrayField(models.CharField(), default=list)
    # For each of them, the id of whom they last took the NPC for, which is empty if they could not tell.
    heard_as = models.JSONField(default=dict)
    # The guise that the NPC wore, if it was opened on the spot.
    face = models.CharField(blank=True)
    # It stands under a player's own words, so it may be another of the NPC's requests reworded.
    improvised = models.BooleanField(default=False)
    # Where one check decides it: until when each who failed is refused.
    refused = models.JSONField(default=dict)

    class Meta(OfAnNpc.Meta):
        pass


class Motive(OfAnNpc):
    """A want or a fear."""

    found_by = ArrayField(models.CharField(), default=list)

    class Meta(OfAnNpc.Meta):
        pass


class Topic(OfAnNpc):
    # Those who have had its real answer.
    answered = ArrayField(models.CharField(), default=list)

    class Meta(OfAnNpc.Meta):
        pass


class Dealing(GameRow):
    """Something that has passed between an NPC and a hero, and is not to happen twice."""

    class Kind(models.TextChoices):
        ASKED = "asked"
        SIZED_UP = "sized_up"
        BETRAYED = "betrayed"
        SOLD = "sold"
        BLACKMAILED = "blackmailed"

    npc = models.ForeignKey(Character, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Character, models.CASCADE, related_name="+")
    kind = models.CharField(choices=Kind)
    # A topic, a day or a fact.
    subject = models.CharField()

    class Meta(GameRow.Meta):
        indexes = [models.Index(fields=["subject"])]
