from django.db import models
from django.utils import timezone


class Chore(models.Model):
    """When a piece of the site's daily upkeep is next due. Claiming it moves that on, as leasing a job does."""

    name = models.CharField(primary_key=True)
    due_at = models.DateTimeField(default=timezone.now)
    # Why its last try failed, if it did, for the site's owner.
    failure = models.CharField(blank=True)
