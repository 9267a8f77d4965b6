from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.fields import MAX_NAME
from campaigns.models import GameRow
from characters.models import Character
from world.models import Room


class Encounter(GameRow):
    class Status(models.TextChoices):
        # Waiting for a hero to come into its room.
        PREPARED = "prepared"
        ACTIVE = "active"
        ENDED = "ended"

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    key = models.CharField(max_length=MAX_NAME, blank=True)
    status = models.CharField(choices=Status)
    opening = models.TextField(blank=True, help_text="What the players read as it starts.")
    on_entry = models.BooleanField(
        default=True, help_text="A hero who walks in sets it off. Otherwise only a script does."
    )
    # A prepared encounter's participants, as a manifest writes them.
    participants = models.JSONField(default=list, blank=True)
    # Triples of two sides and their stance.
    relations = models.JSONField(default=list, blank=True)

    started = models.BigIntegerField(default=0, editable=False)
    # Round 0 is the rolling of initiative.
    round = models.PositiveIntegerField(default=0, editable=False)
    active = models.CharField(blank=True, editable=False)
    last_wound_round = models.PositiveIntegerField(default=0, editable=False)
    outcome = models.CharField(blank=True, editable=False)
    summary = models.TextField(blank=True, editable=False)

    class Meta(GameRow.Meta):
        constraints = [
            models.UniqueConstraint(fields=["room"], condition=models.Q(status="active"), name="one_fight_per_room")
        ]


class Combatant(GameRow):
    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="combatants")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    side = models.CharField()
    controller = models.CharField()
    initiative = models.IntegerField(null=True)
    # The initiative modifier, which breaks ties. It is stored so that the order cannot change during a fight.
    quickness = models.IntegerField()
    first_round = models.PositiveIntegerField(default=1)
    fled = models.BooleanField(default=False)
    # The characters who know that it is in the fight.
    seen_by = ArrayField(models.CharField(), default=list)

    # What it has used since its turn last began.
    feet_moved = models.PositiveIntegerField(default=0)
    extra_feet = models.PositiveIntegerField(default=0)
    actions_left = models.SmallIntegerField(default=1)
    attacks_made = models.PositiveSmallIntegerField(default=0)
    # What remains of an Attack action that it has begun.
    attacks_left = models.PositiveSmallIntegerField(default=0)
    bonus_used = models.BooleanField(default=False)
    reaction_used = models.BooleanField(default=False)
    haste_used = models.BooleanField(default=False)
    # What it did that lasts: disengage, dodge or halt.
    manoeuvres = ArrayField(models.CharField(), default=list)
    # What it did that can be done once a turn, each with the turn's name.
    once = ArrayField(models.CharField(), default=list)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["encounter", "character"], name="in_a_fight_once")]
