from django.db import models

from campaigns.models.game import GameRow


class Overlap(GameRow):
    """How much of the time up to the clock's present each character has used."""

    # The last second that everyone has lived through.
    abreast = models.BigIntegerField()
    # For each who has done anything since: when they came to their room, and when they are free again.
    ahead = models.JSONField(default=dict)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_overlap")]
