from django.conf import settings
from django.db import models

from campaigns.ids import new_id
from campaigns.models.table import Campaign


class Limit(models.Model):
    """A subject that someone does not want in the game. It outlasts their seat, or its going would name them."""

    class Kind(models.TextChoices):
        LINE = "line"
        VEIL = "veil"

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="limits")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(choices=Kind)
    text = models.CharField()
