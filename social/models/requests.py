from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from characters.models import Character


class Request(GameRow):
    """Something that an NPC may be asked for, and what it would cost them."""

    class Severity(models.TextChoices):
        INFORMATION = "information"
        FAVOR = "favor"
        SUBMISSION = "submission"

    npc = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=MAX_NAME)
    objective = models.CharField(max_length=200)
    severity = models.CharField(choices=Severity)
    dc = models.PositiveSmallIntegerField("DC", null=True, blank=True)
    never = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["npc", "key"], name="one_request_per_key")]
