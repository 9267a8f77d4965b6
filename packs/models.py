from django.db import models
from django.utils import timezone

from campaigns.models import Seat


class WaitingImport(models.Model):
    """A file between its preview and its import, which may reach different machines."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField()
    content = models.BinaryField()
    at = models.DateTimeField(default=timezone.now)
