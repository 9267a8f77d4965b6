from django.db import models
from django.utils import timezone

from campaigns.ids import new_id
from campaigns.models import Campaign, Seat


class Report(models.Model):
    """Something that went wrong, filed for the DM. It is no game row, as the cure may well be a rewind."""

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    by_model = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)
    # While it is open, another with the same cause is counted in `times` and not filed.
    cause = models.CharField()
    times = models.PositiveIntegerField(default=1)
    # The text of the reported entry, or what the model failed at.
    about = models.TextField()
    note = models.TextField(blank=True)
    done = models.BooleanField(default=False)
    # Copies, as `llm.reports.evidence` gathers them.
    evidence = models.JSONField()
    # The names of the table's accounts at the time, to be left out of a download.
    accounts = models.JSONField(default=list)
