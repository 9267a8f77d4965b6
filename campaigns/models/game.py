"""Game rows: journalled, written only inside a command, and put back by a rewind."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns import journal
from campaigns.fields import MAX_NAME
from campaigns.ids import new_id, next_ordinal
from campaigns.models.table import Campaign
from rules.time import DAY, HOUR, MINUTE


class GameRow(models.Model):
    """A subclass that has a `Meta` of its own extends this one's, which carries the trigger."""

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", editable=False)
    ordinal = models.BigIntegerField(default=next_ordinal, editable=False)

    class Meta:
        abstract = True
        ordering = ["ordinal"]
        triggers = [journal.trigger()]


class AuthoredRow(GameRow):
    """Something that an author wrote, as `campaigns.authoring` declares it. Further columns hold its state in play."""

    key = models.CharField(max_length=MAX_NAME)
    spec = models.JSONField(default=dict)

    class Meta(GameRow.Meta):
        abstract = True
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_%(class)s_per_key")]

    def __str__(self) -> str:
        return str(self.spec.get("name") or self.key)


class Clock(GameRow):
    """The campaign's one clock, in seconds since the first day's midnight."""

    seconds = models.BigIntegerField(default=8 * HOUR)
    # What the story waits for. It rides here because every command has the clock at hand.
    cues = ArrayField(models.CharField(), default=list)
    # Players' turns since the story last moved on. It is counted only while a model plays.
    idle = models.PositiveIntegerField(default=0)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_clock")]

    def __str__(self) -> str:
        return f"Day {self.day}, {self.seconds % DAY // HOUR:02}:{self.seconds % HOUR // MINUTE:02}"

    @property
    def day(self) -> int:
        return self.seconds // DAY + 1


class Perception(GameRow):
    """One character's memory of one event. It is all that they will ever know of it."""

    character = models.CharField()
    turn = models.CharField()
    kind = models.CharField()
    how = models.CharField()
    text = models.TextField()
    importance = models.PositiveSmallIntegerField()
    at = models.BigIntegerField()

    class Meta(GameRow.Meta):
        indexes = [models.Index(fields=["character", "ordinal"]), models.Index(fields=["campaign", "kind"])]


class Resolution(GameRow):
    """A stack of steps whose last one waits for decisions."""

    stack = models.JSONField()
    # The room in which play is held meanwhile, if any.
    place = models.CharField(blank=True)


class Decision(GameRow):
    resolution = models.ForeignKey(Resolution, models.CASCADE, related_name="+")
    kind = models.CharField()
    # Whose it is to answer; nobody's means the DM's. Watchers learn only that play waits, as `waiting_for` words it.
    character = models.CharField(blank=True)
    watchers = ArrayField(models.CharField(), default=list)
    waiting_for = models.CharField(blank=True)
    prompt = models.TextField()
    options = models.JSONField(default=list)
    default = models.CharField()
    dice = ArrayField(models.IntegerField(), default=list)
    seconds = models.PositiveIntegerField()
    deadline = models.DateTimeField()
    answer = models.JSONField(null=True)
