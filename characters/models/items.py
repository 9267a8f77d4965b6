import re

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from characters.models.characters import Character
from rules.wording import the


class Item(GameRow):
    """One thing. It moves between holders and floors, and is never copied."""

    # What a lock, a feature or a quest calls it, if any does.
    key = models.CharField(max_length=MAX_NAME, blank=True)
    # A plot item, such as a letter, has none.
    slug = models.CharField(blank=True)
    name = models.CharField(max_length=MAX_NAME)
    description = models.TextField(blank=True)
    # In place of the compendium's price.
    worth_cp = models.PositiveBigIntegerField(null=True, blank=True)
    holder = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="+")
    equipped = models.BooleanField(default=False)
    attuned = models.BooleanField(default=False)
    # How many of its charges are gone.
    spent = models.PositiveIntegerField(default=0)
    # The second of its latest theft, and everyone it was stolen from and has not gone back to, the first owner first.
    stolen_at = models.BigIntegerField(null=True, blank=True)
    stolen_from = ArrayField(models.CharField(), default=list, blank=True)
    witnesses = ArrayField(models.CharField(), default=list, blank=True)
    # Those who have already recognised it on its present holder.
    spotted_by = ArrayField(models.CharField(), default=list, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def called(self) -> str:
        """Within a sentence: "the Iron key" and "the Chain Mail", but "Old Obstinate" and "Odo's dagger"."""
        words = self.name.split()
        plain = re.findall(r"\w+", re.sub("['’]", "", self.name.lower()))
        if the(self.name) != f"the {self.name}" or (plain and plain[0] in self.slug.split("-")):
            return the(self.name)
        owned = any(word.endswith(("'s", "’s")) for word in words[:2])
        titled = len(words) > 1 and all(word[0].isupper() for word in words) and not any(e in self.slug for e in plain)
        return self.name if owned or titled else the(self.name)

    def known_to(self, character_id: str) -> bool:
        """Whether they would know it for stolen."""
        return character_id in self.stolen_from or character_id in self.witnesses

    def pass_to(self, holder_id: str | None) -> None:
        """Back with its first owner, it is stolen no longer."""
        if holder_id != self.holder_id:
            self.spotted_by = []
        self.holder_id, self.equipped = holder_id, False
        if holder_id and holder_id in self.stolen_from:
            self.stolen_from = self.stolen_from[: self.stolen_from.index(holder_id)]
            if not self.stolen_from:
                self.stolen_at, self.witnesses = None, []
