"""What happened and what is still to do. These rows outlive a rewind, so they name game rows by plain id."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from campaigns.ids import new_id, next_ordinal
from campaigns.models.leases import Lease
from campaigns.models.table import Campaign, Seat


class TurnRecord(models.Model):
    """One committed command. `id` orders turns; `key` is the name that leaves the server."""

    id = models.BigAutoField(primary_key=True)
    key = models.CharField(unique=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    command = models.JSONField()
    idempotency_key = models.CharField(blank=True)
    # The sender's own entries, to answer a repeat with, and every seat that saw anything change.
    seqs = ArrayField(models.IntegerField(), default=list)
    reached = ArrayField(models.CharField(), default=list)
    # Each die that it rolled, as its sides and its face, and the command that it played again, if any.
    dice = models.JSONField(default=list)
    replays = models.JSONField(null=True)
    lasting = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"])]
        constraints = [
            models.UniqueConstraint(
                fields=["seat", "idempotency_key"], condition=~models.Q(idempotency_key=""), name="one_turn_per_key"
            )
        ]


class EventRecord(models.Model):
    """A typed event in full, secrets included."""

    id = models.BigAutoField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    turn = models.CharField()
    kind = models.CharField()
    data = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]


class Entry(models.Model):
    """One line of one seat's feed."""

    id = models.BigAutoField(primary_key=True)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    turn = models.CharField()
    type = models.CharField()
    text = models.TextField()
    data = models.JSONField(default=dict)

    class Meta:
        indexes = [models.Index(fields=["turn"])]
        constraints = [models.UniqueConstraint(fields=["seat", "seq"], name="one_entry_per_seq")]


class Image(models.Model):
    """A game row before and after a write. Only the journal's trigger makes these."""

    id = models.BigAutoField(primary_key=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False, db_constraint=False)
    turn = models.CharField()
    table = models.CharField()
    row_id = models.CharField()
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]


class Job(models.Model):
    """Work for after the commit. Leasing one moves `due_at` on, so a dead worker's job simply falls due again."""

    class Status(models.TextChoices):
        OPEN = "open"
        # Until a pause is over.
        HELD = "held"
        DONE = "done"
        CANCELLED = "cancelled"
        FAILED = "failed"

    id = models.CharField(primary_key=True, default=new_id, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="jobs")
    turn = models.CharField()
    kind = models.CharField()
    data = models.JSONField(default=dict)
    # A campaign's jobs in one lane run one at a time, in the order of `ordinal`.
    lane = models.CharField(blank=True)
    ordinal = models.BigIntegerField(default=next_ordinal)
    status = models.CharField(choices=Status, default=Status.OPEN)
    attempts = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    # The turn of the command that finished it, if any.
    ended_in = models.CharField(blank=True)

    # Only on the instance that a worker has leased.
    lease: Lease

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(status="open"), name="open_jobs"),
            models.Index(fields=["campaign", "lane"], condition=models.Q(status="open"), name="open_lanes"),
        ]
