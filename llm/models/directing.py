from django.db import models

from campaigns.models import GameRow


class Played(GameRow):
    """When the world last made a move that is not to come again too soon."""

    class Kind(models.TextChoices):
        GIFT = "gift"
        MONSTERS = "monsters"
        OPENING = "opening"
        HINT = "hint"
        FAILURE = "failure"

    kind = models.CharField(choices=Kind)
    # The id of an NPC, a room, an encounter, a feature or a topic, or the kind of job that failed.
    subject = models.CharField()
    at = models.BigIntegerField()

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "kind", "subject"], name="played_once")]
