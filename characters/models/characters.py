from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow


class Character(GameRow):
    """A hero, an NPC or a monster. Only choices and wear are stored; the sheet is derived from them on every read."""

    class Tier(models.TextChoices):
        COMMONER = "commoner"
        MERCHANT = "merchant"
        NOBLE = "noble"
        LORD = "lord"
        MONARCH = "monarch"
        GOD = "god"

    key = models.CharField(max_length=MAX_NAME)
    name = models.CharField(max_length=MAX_NAME)
    # One of a kind of creature, such as a fight makes, rather than somebody with a name of their own.
    unnamed = models.BooleanField(default=False)
    seen_as = models.CharField(max_length=200, blank=True, help_text="What those who do not know the name see.")
    description = models.TextField(blank=True, help_text="What anyone who looks can tell.")
    greeting = models.TextField(blank=True, help_text="Their first answer to a hero, which gives away their name.")
    persona = models.TextField(blank=True, help_text="How they talk and behave, for the model that gives them a voice.")
    secret = models.TextField(blank=True, help_text="For the DM alone.")
    backstory = models.TextField(blank=True, help_text="Known to the hero's player and the DM.")
    goal = models.TextField(blank=True, help_text="Known to the hero's player and the DM.")
    playable = models.BooleanField(default=False)
    tier = models.CharField(choices=Tier, default=Tier.COMMONER)
    # Null until somebody says. Only those known to be adults take any part in romance.
    adult = models.BooleanField(null=True, blank=True)

    # A stat block's slug or a build, never both.
    monster = models.CharField(blank=True)
    build = models.JSONField(null=True, blank=True)
    overrides = models.JSONField(default=dict, blank=True)

    hp = models.PositiveIntegerField("HP")
    temp_hp = models.PositiveIntegerField("temporary HP", default=0)
    life = models.CharField(default="up")
    death_successes = models.PositiveSmallIntegerField(default=0)
    death_failures = models.PositiveSmallIntegerField(default=0)
    conditions = ArrayField(models.CharField(), default=list, blank=True)
    exhaustion = models.PositiveSmallIntegerField(default=0)
    # The second of the clock at which they died.
    died_at = models.BigIntegerField(null=True, blank=True, editable=False)
    # The seconds at which their last long rest ended, and their last short one unless they have fought since.
    long_rest_at = models.BigIntegerField(null=True, blank=True, editable=False)
    short_rest_at = models.BigIntegerField(null=True, blank=True, editable=False)
    # The classes whose prepared spells their last long rest still lets them change.
    may_prepare = ArrayField(models.CharField(), default=list, blank=True, editable=False)
    # The second at which they come round, while they are stable.
    wakes_at = models.BigIntegerField(null=True, blank=True, editable=False)
    # Each is a `rules.powers.Active`. They live on the row because every look at a creature needs them.
    effects = models.JSONField(default=list, editable=False)
    # How much is used up of each of the sheet's resources.
    spent = models.JSONField(default=dict, editable=False)
    # For a power that can be set off, whether it `always` is, its player is asked (`ask`), or it `never` is.
    switches = models.JSONField(default=dict, editable=False)
    # What plays a turn that their player does not take. Null for the usual orders.
    standing_orders = models.JSONField(null=True, blank=True, editable=False)
    # Each is a `campaigns.perception.Mask`. They live on the row so that naming someone costs no query.
    guises = models.JSONField(default=list, editable=False)
    # For the offstage row that stands for a guise: the id of its wearer.
    guise_of = models.CharField(blank=True, editable=False)
    xp = models.PositiveIntegerField("XP", default=0)
    # Levels that the DM has given and the hero has yet to take.
    levels_granted = models.PositiveSmallIntegerField(default=0, editable=False)
    purse_cp = models.PositiveBigIntegerField("purse, in copper", default=0)

    class Meta(GameRow.Meta):
        # Every look at the table asks for these few, among thousands.
        indexes = [
            models.Index(fields=["campaign"], condition=models.Q(playable=True), name="heroes"),
            models.Index(fields=["campaign"], condition=~models.Q(effects=[]), name="characters_with_effects"),
        ]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_character_per_key")]

    def __str__(self) -> str:
        return self.name
