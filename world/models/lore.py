"""Pictures, pages of lore, and who has been shown them."""

from django.db import models
from django.utils import timezone

from campaigns.models import AuthoredRow, Campaign, GameRow
from characters.models import Character
from world.models.guises import Guise
from world.models.rooms import Room


class PictureFile(models.Model):
    """An upload, encoded afresh. It never changes, and is no game row, so no undo image holds its bytes."""

    id = models.BigAutoField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # A digest of `content`.
    name = models.CharField()
    at = models.DateTimeField(default=timezone.now)
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    content = models.BinaryField()
    small = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="one_file_per_name")]


class Picture(AuthoredRow):
    # The name of a `PictureFile`, which a picture from a pack may lack.
    file = models.CharField(blank=True)
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    guise = models.ForeignKey(Guise, models.CASCADE, null=True, related_name="+")
    room = models.ForeignKey(Room, models.CASCADE, null=True, related_name="+")
    under_grid = models.BooleanField(default=False)

    class Meta(AuthoredRow.Meta):
        pass


class Lore(AuthoredRow):
    public = models.BooleanField(default=False)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")

    class Meta(AuthoredRow.Meta):
        verbose_name_plural = "lore"


class Handout(GameRow):
    """One character has been shown a page of lore, or else a picture."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    lore = models.ForeignKey(Lore, models.CASCADE, null=True, related_name="+")
    picture = models.ForeignKey(Picture, models.CASCADE, null=True, related_name="+")
    # What it was called then. A room's picture comes under the room's name, as the DM's for it may say too much.
    title = models.CharField(default="")
    at = models.BigIntegerField()

    class Meta(GameRow.Meta):
        pass
