from django.db import models

from campaigns.models import AuthoredRow, GameRow
from characters.models import Character


class Shop(AuthoredRow):
    """The terms on which an NPC trades. The stock is what they carry, and the till is their purse."""

    keeper = models.ForeignKey(Character, models.CASCADE, related_name="+")
    fence = models.BooleanField(default=False)

    class Meta(AuthoredRow.Meta):
        pass


class Theft(GameRow):
    """That someone was robbed, whether or not they know it."""

    victim = models.ForeignKey(Character, models.CASCADE, related_name="+")
    at = models.BigIntegerField()
