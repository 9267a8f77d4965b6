from django.db import models

from campaigns.models import GameRow


class Introduction(GameRow):
    """One thing that a room was granted. They are counted, so that asking is no way to get rich."""

    room = models.CharField()
    day = models.PositiveIntegerField()
