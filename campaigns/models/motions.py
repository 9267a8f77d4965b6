from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.ids import new_id
from campaigns.models.table import Campaign, Seat


class Motion(models.Model):
    """What a table with no DM is deciding. It is no game row, since it may be about to rewind them."""

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    proposer = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    matter = models.JSONField()
    # For each seat, what it would lose, in the words of its own feed.
    previews = models.JSONField(default=dict)
    agreed = ArrayField(models.CharField(), default=list)
    deadline = models.DateTimeField()
