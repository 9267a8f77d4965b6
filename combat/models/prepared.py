from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import AuthoredRow
from world.models import Room


class PreparedEncounter(AuthoredRow):
    """A fight that an author wrote. Each time that it is met is an `Encounter`."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        # Fought, but not won.
        MET = "met"
        WON = "won"
        CALLED_OFF = "called off"

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    status = models.CharField(choices=Status, default=Status.WAITING)
    # A script started it when it could not begin, so the next hero to walk in sets it off.
    armed = models.BooleanField(default=False)
    # Once met: those who were left, as participants, the XP of those who were not, and the waves that have come.
    survivors = models.JSONField(default=list)
    owed_xp = models.PositiveIntegerField(default=0)
    waves_come = ArrayField(models.IntegerField(), default=list)
    met_at = models.BigIntegerField(default=0)

    class Meta(AuthoredRow.Meta):
        verbose_name = "encounter"

    @property
    def finished(self) -> bool:
        return self.status in (self.Status.WON, self.Status.CALLED_OFF)
