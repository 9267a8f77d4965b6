from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow


class Homebrew(GameRow):
    """A monster, an item or a spell of the campaign's own, in the same form as the SRD's."""

    class Kind(models.TextChoices):
        MONSTER = "monster"
        ITEM = "item"
        SPELL = "spell"

    kind = models.CharField(choices=Kind)
    slug = models.CharField(max_length=MAX_NAME)
    name = models.CharField(max_length=MAX_NAME)
    # A `StatBlock`, a `Good` or a `Spell`.
    data = models.JSONField()
    shared = models.BooleanField(default=False, help_text="Every player can look it up.")

    class Meta(GameRow.Meta):
        verbose_name_plural = "homebrew"
        constraints = [models.UniqueConstraint(fields=["campaign", "kind", "slug"], name="one_homebrew_per_slug")]

    def __str__(self) -> str:
        return self.name
