"""Who plays, and how they like it. None of this is undone by a rewind."""

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from campaigns.fields import MAX_NAME
from campaigns.ids import new_id

MAX_DECISION_SECONDS = 7 * 24 * 3600
MAX_HOUSE_RULES = 1000
MAX_TOKENS = 10**15


class Campaign(models.Model):
    class Dice(models.TextChoices):
        AUTO = "auto", "The server rolls everything"
        CLICK = "click", "A roll forced on you waits for your press"
        PHYSICAL = "physical", "Players roll real dice and type the faces"

    class GameMaster(models.TextChoices):
        HUMAN = "human", "A person runs the game"
        ASSISTED = "assisted", "A person runs the game, and the model helps"
        AI = "ai", "The model runs the game"

    class Levelling(models.TextChoices):
        XP = "xp", "Heroes gain levels by earning XP"
        MILESTONE = "milestone", "Heroes gain levels when the DM says so"

    class Pace(models.TextChoices):
        LIVE = "live", "We play live, all at once"
        POST = "post", "We play by post, each in our own time"

    class Prose(models.TextChoices):
        BRIEF = "brief", "A sentence or two"
        USUAL = "usual", "A short paragraph"
        RICH = "rich", "A full paragraph"

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    premise = models.TextField(blank=True)
    tone = models.CharField(max_length=200, blank=True)
    prose = models.CharField("length of prose", choices=Prose, default=Prose.USUAL)
    house_rules = models.TextField(max_length=MAX_HOUSE_RULES, blank=True)
    # With none, the site's highest cap applies.
    token_cap = models.PositiveBigIntegerField(null=True, blank=True, validators=[MaxValueValidator(MAX_TOKENS)])
    tokens_used = models.PositiveBigIntegerField(default=0, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="campaigns")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    dice = models.CharField(choices=Dice, default=Dice.CLICK)
    gm = models.CharField("game master", choices=GameMaster, default=GameMaster.HUMAN)
    levelling = models.CharField(choices=Levelling, default=Levelling.XP)
    romance = models.BooleanField("allow romance", default=False)
    hero_deaths = models.BooleanField("heroes can die", default=True)
    pace = models.CharField(choices=Pace, default=Pace.LIVE)
    # With 0, a turn has no limit.
    turn_seconds = models.PositiveIntegerField(
        "time for a turn in a fight", default=0, validators=[MaxValueValidator(MAX_DECISION_SECONDS)]
    )
    decision_seconds = models.PositiveIntegerField(
        "time to decide", default=45, validators=[MinValueValidator(1), MaxValueValidator(MAX_DECISION_SECONDS)]
    )
    rehearsal = models.BooleanField(default=False, editable=False)
    loaded_dice = ArrayField(models.IntegerField(), default=list, editable=False)
    # Turns up to this number can no longer be undone.
    rewind_floor = models.BigIntegerField(default=0, editable=False)
    # Since when the game has been paused, if it is.
    paused_at = models.DateTimeField(null=True, editable=False)
    # The seats that an anonymous pause still waits for, and when it stops waiting, once one of them is ready.
    unready = ArrayField(models.CharField(), default=list, editable=False)
    resumes_at = models.DateTimeField(null=True, editable=False)

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """One account's place in one campaign."""

    class WhenAway(models.TextChoices):
        FOLLOW = "follow", "Follows the party"
        LEND = "lend", "Is lent to another player"
        SIT_OUT = "sit_out", "Sits out"

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    is_dm = models.BooleanField(default=False)
    # Ids of the characters that it controls; the first is its main one.
    characters = ArrayField(models.CharField(), default=list)
    last_seq = models.PositiveIntegerField(default=0)
    read_seq = models.PositiveIntegerField(default=0)
    is_spectator = models.BooleanField(default=False)
    allows_hero_fights = models.BooleanField(default=False)
    is_away = models.BooleanField(default=False)
    when_away = models.CharField(choices=WhenAway, default=WhenAway.FOLLOW)
    lend_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # For each of its heroes that is only lent to it, the seat that lent them.
    borrowed = models.JSONField(default=dict)
    # Keys of the hints that it needs no more, or "*" for all.
    hints_done = ArrayField(models.CharField(), default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_per_account"),
            models.UniqueConstraint(fields=["campaign"], condition=models.Q(is_dm=True), name="one_dm"),
        ]

    @property
    def is_owner(self) -> bool:
        return self.user_id == self.campaign.owner_id

    @property
    def needs_a_hero(self) -> bool:
        return not (self.characters or self.is_dm or self.is_spectator or self.is_away)

    @property
    def manages(self) -> bool:
        """Whether it may invite, change settings and hurry a decision."""
        return self.is_dm or self.is_owner


class Invite(models.Model):
    code = models.CharField(primary_key=True, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    expires_at = models.DateTimeField()
    uses_left = models.PositiveIntegerField()
    revoked = models.BooleanField(default=False)
    for_spectators = models.BooleanField(default=False)


class Token(models.Model):
    """An API token. Only its digest is kept."""

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    label = models.CharField(max_length=MAX_NAME, blank=True)
    digest = models.CharField(unique=True, editable=False)
    # With none, it reaches every campaign of its account.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    read_only = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    used_at = models.DateTimeField(null=True, editable=False)
