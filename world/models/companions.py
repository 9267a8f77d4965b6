from django.db import models

from campaigns.models import AuthoredRow
from characters.models import Character


class Companion(AuthoredRow):
    """An NPC or a monster who is one of the party."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Character, models.CASCADE, related_name="+")
    fights = models.BooleanField(default=True)
    played_by = models.CharField(default="house")

    class Meta(AuthoredRow.Meta):
        pass


class Volunteer(AuthoredRow):
    """An NPC who offers to go along with a lone hero."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")

    class Meta(AuthoredRow.Meta):
        pass
