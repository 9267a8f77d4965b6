from django.db import models

from campaigns.models import GameRow
from characters.models import Character
from world.models.rooms import Room


class Following(GameRow):
    """Whom a character keeps beside, whenever they are in one room."""

    follower = models.OneToOneField(Character, models.CASCADE, related_name="+")
    leader = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta(GameRow.Meta):
        pass


class Parting(GameRow):
    """Where one hero was last with another."""

    hero = models.ForeignKey(Character, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Character, models.CASCADE, related_name="+")
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    # The way by which the other left, unless they stayed or the hero does not know.
    direction = models.CharField(blank=True)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["hero", "other"], name="parted_once")]
