from django.db import models

from campaigns.models import GameRow
from world.models.placements import OnACell


class LooseCoin(OnACell):
    """Coin that is in nobody's purse."""

    cp = models.PositiveBigIntegerField()

    class Meta(GameRow.Meta):
        pass
