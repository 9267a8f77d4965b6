from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.ids import new_id
from campaigns.models import Campaign, GameRow


class Introduction(GameRow):
    """One thing that a room was granted. They are counted, so that asking is no way to get rich."""

    room = models.CharField()
    day = models.PositiveIntegerField()


class Manuscript(models.Model):
    """An adventure that is being written. No rewind takes it back, since it is not yet part of any game."""

    class Status(models.TextChoices):
        # A sequel may begin with offers, of which one is then written as a manuscript of its own.
        PONDERING = "pondering"
        OFFERED = "offered"
        WRITING = "writing"
        DONE = "done"
        REFUSED = "refused"

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    sequel = models.BooleanField(default=False)
    # Whether its user takes the DM's seat at the campaign that it becomes.
    dm = models.BooleanField(default=False)
    status = models.CharField(choices=Status, default=Status.WRITING)
    brief = models.JSONField(default=dict)
    offers = models.JSONField(default=list)
    title = models.CharField(blank=True)
    # The pieces so far, with all their secrets. It is emptied once it is done or refused.
    draft = models.JSONField(default=dict)
    # The one job whose answer it waits for.
    job = models.CharField(blank=True)
    repairs = models.PositiveSmallIntegerField(default=0)
    reason = models.TextField(blank=True)
