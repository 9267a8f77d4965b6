from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.ids import new_id
from campaigns.models import Seat


class Draft(models.Model):
    """A hero in the making. The hero takes the draft's id, so a rewind that unmakes the hero opens the draft again."""

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    # A `characters.drafts.plans.Plan`.
    plan = models.JSONField(default=dict)
    # The four faces behind each of six scores, once they are rolled.
    rolls = models.JSONField(default=list)
    # The rules that this hero may break, and whether the player is waiting to hear about others.
    waived = ArrayField(models.CharField(), default=list)
    asking = models.BooleanField(default=False)
    # A discarded draft is kept for its rolls, so that starting again does not roll again.
    discarded = models.BooleanField(default=False)

    class Meta:
        ordering = ["created_at"]
