from django.db import models

from campaigns.models import AuthoredRow
from characters.models import Character


class Promise(AuthoredRow):
    """A promise or a debt. Either party may be a guise. Its words and its sum are in its `spec`."""

    class Status(models.TextChoices):
        OPEN = "open"
        KEPT = "kept"
        BROKEN = "broken"

    by = models.ForeignKey(Character, models.CASCADE, related_name="+")
    to = models.ForeignKey(Character, models.CASCADE, related_name="+")
    status = models.CharField(choices=Status, default=Status.OPEN)
    paid_cp = models.BigIntegerField(default=0)
    made_at = models.BigIntegerField(default=0)
    due_at = models.BigIntegerField(null=True)

    class Meta(AuthoredRow.Meta):
        pass
