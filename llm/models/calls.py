from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Job


class Outcome(models.TextChoices):
    """How a call ended. Each label finishes the sentence "The model …"."""

    ANSWERED = "answered", "answered"
    # A call is stored as this before it is made, and stays so if its worker dies.
    UNFINISHED = "unfinished", "was interrupted"
    TIMED_OUT = "timed_out", "did not answer in time"
    UNREACHABLE = "unreachable", "could not be reached"
    BUSY = "busy", "is too busy"
    BAD_KEY = "bad_key", "did not accept this site's key"
    NOT_FOUND = "not_found", "was not found under that name at that address"
    REFUSED = "refused", "declined to answer"
    TRUNCATED = "truncated", "broke off"
    FAILED = "failed", "gave no usable answer"
    INVALID = "invalid", "gave an answer that did not fit the game"


class Role(models.TextChoices):
    REFEREE = "referee"
    VOICE = "voice"
    NARRATOR = "narrator"
    AUTHOR = "author"


class ModelCall(models.Model):
    """One request to a model. It was paid for, so no rewind takes it back."""

    id = models.BigAutoField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    # None once its words have been pruned. Its numbers stay, so that totals do.
    job = models.ForeignKey(Job, models.CASCADE, null=True, related_name="+")
    # The seats that it wrote for, besides the DM's.
    seats = ArrayField(models.CharField(), default=list)
    at = models.DateTimeField(default=timezone.now)
    role = models.CharField(choices=Role)
    model = models.CharField()
    system = models.TextField()
    prompt = models.TextField()
    answer = models.TextField(blank=True)
    outcome = models.CharField(choices=Outcome, default=Outcome.UNFINISHED)
    # What was wrong with an invalid answer, as the model is told when it is asked again.
    problem = models.TextField(blank=True)
    # What the server or the connection said of a failure. It may name the site's address, so only its owner reads it.
    complaint = models.TextField(blank=True)
    input_tokens = models.PositiveBigIntegerField(default=0)
    cached_tokens = models.PositiveBigIntegerField(default=0)
    output_tokens = models.PositiveBigIntegerField(default=0)
    seconds = models.FloatField(default=0)

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"])]
