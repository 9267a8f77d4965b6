from django.db import models

from campaigns.models import AuthoredRow
from characters.models import Character


class Guise(AuthoredRow):
    """A disguise that an author gave someone. Its state in play is on the wearer's row."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    # The id of the offstage character that stands for it.
    face = models.CharField(blank=True)

    class Meta(AuthoredRow.Meta):
        pass
