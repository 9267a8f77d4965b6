"""What an author prepared, and how far play has taken it. The writing itself is in each row's `spec`."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import AuthoredRow, GameRow
from characters.models import Character
from world.models.rooms import Room


class Feature(AuthoredRow):
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    revealed = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    # Each is an interaction's key, the id of whoever tried it, and whether it worked.
    attempts = models.JSONField(default=list)

    class Meta(AuthoredRow.Meta):
        pass


class Trap(AuthoredRow):
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    disarmed = models.BooleanField(default=False)
    sprung_at = models.BigIntegerField(null=True)

    class Meta(AuthoredRow.Meta):
        pass


class Fact(AuthoredRow):
    subject = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    victim = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    # For one that arose in play: its kind, the ids of its doer and its victim, and the words for the act.
    # These are not in its spec, where they would keep those characters from being deleted.
    deed = models.JSONField(default=dict)

    class Meta(AuthoredRow.Meta):
        pass


class Knower(GameRow):
    """How one character first came by one fact. Followed from source to source, these rows are its path."""

    class How(models.TextChoices):
        ALWAYS = "always"
        FOUND = "found"
        TOLD = "told"
        WITNESSED = "witnessed"
        INVENTED = "invented"

    fact = models.ForeignKey(Fact, models.CASCADE, related_name="+", db_index=False)
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    how = models.CharField(choices=How)
    # The id of whoever told them, and whether they could tell who that was.
    source = models.CharField(blank=True)
    source_seen = models.BooleanField(default=False)
    # Their own version, where it is not the fact's: its words, and the id of whom they take it to be about, if anyone.
    words = models.TextField(blank=True)
    blames = models.CharField(null=True)  # noqa: DJ001
    in_confidence = models.BooleanField(default=False)
    # For one who keeps it to themself: the id of the first outsider from whom they heard it again.
    heard_back = models.CharField(blank=True)
    at = models.BigIntegerField()

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["fact", "character"], name="known_once")]


class Quest(AuthoredRow):
    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        DONE = "done"
        FAILED = "failed"

    status = models.CharField(choices=Status, default=Status.WAITING)
    # The keys of its stages, in the order reached.
    reached = ArrayField(models.CharField(), default=list)
    # The heroes who know of it, unless all do.
    knowers = ArrayField(models.CharField(), default=list)
    epilogue = models.TextField(blank=True)

    class Meta(AuthoredRow.Meta):
        pass


class Threat(AuthoredRow):
    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        STOPPED = "stopped"
        FULFILLED = "fulfilled"

    status = models.CharField(choices=Status, default=Status.WAITING)
    taken = models.PositiveSmallIntegerField(default=0)
    # The second of the clock from which the wait for its next step is counted. A delay moves it on.
    since = models.BigIntegerField(default=0)

    class Meta(AuthoredRow.Meta):
        pass


class Flag(GameRow):
    """A name that a script has set, for another to ask after."""

    name = models.CharField()

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["campaign", "name"], name="one_flag_per_name")]
