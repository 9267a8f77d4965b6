from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import GameRow
from characters.models import Character
from combat.models.prepared import PreparedEncounter
from world.models import Room


class Encounter(GameRow):
    class Status(models.TextChoices):
        ACTIVE = "active"
        ENDED = "ended"

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    prepared = models.ForeignKey(PreparedEncounter, models.SET_NULL, null=True, related_name="+")
    status = models.CharField(choices=Status)
    opening = models.TextField(blank=True, help_text="What the players read as it starts.")
    # Triples of two sides and their stance.
    relations = models.JSONField(default=list, blank=True)
    secret_sides = ArrayField(models.CharField(), default=list)
    # These ride on the row because every step of a fight looks at them.
    objectives = models.JSONField(default=list)
    hazards = models.JSONField(default=list)
    waves_due = models.BooleanField(default=False)
    # For those who were beaten when its prepared encounter was met before.
    owed_xp = models.PositiveIntegerField(default=0)

    # The side that the first hero to join was on.
    party_side = models.CharField(blank=True, editable=False)
    started = models.BigIntegerField(default=0, editable=False)
    # Round 0 is the rolling of initiative.
    round = models.PositiveIntegerField(default=0, editable=False)
    active = models.CharField(blank=True, editable=False)
    # The turn is their second of the round.
    again = models.BooleanField(default=False, editable=False)
    last_wound_round = models.PositiveIntegerField(default=0, editable=False)
    outcome = models.CharField(blank=True, editable=False)
    summary = models.TextField(blank=True, editable=False)
    # The key of the command that began it, and the second of the clock at which it ended.
    first_turn = models.CharField(blank=True)
    ended_at = models.BigIntegerField(null=True)
    # It was lost, and the players have yet to say how to go on.
    choice_open = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        verbose_name = "fight"
        constraints = [
            models.UniqueConstraint(fields=["room"], condition=models.Q(status="active"), name="one_fight_per_room")
        ]


class Combatant(GameRow):
    class Standing(models.TextChoices):
        FIGHTING = "fighting"
        FLED = "fled"
        SURRENDERED = "surrendered"

    class Source(models.TextChoices):
        CHARACTER = "character"
        MONSTER = "monster"
        SUMMON = "summon"

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="combatants")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    side = models.CharField()
    # What it goes back to when a charm ends.
    home_side = models.CharField(blank=True)
    home_controller = models.CharField(blank=True)
    controller = models.CharField()
    standing = models.CharField(choices=Standing, default=Standing.FIGHTING)
    source = models.CharField(choices=Source, default=Source.CHARACTER)
    # The id of whoever summoned it.
    summoner = models.CharField(blank=True)
    outlives = models.BooleanField(default=True)
    # What was declared of how house tactics play it.
    role = models.CharField(blank=True)
    morale = models.CharField(blank=True)
    broken = models.CharField(blank=True)
    initiative = models.IntegerField(null=True)
    # The initiative modifier, which breaks ties. It is stored so that the order cannot change during a fight.
    quickness = models.IntegerField()
    # How far below its initiative it has a second turn in the first round, if it has one.
    second_turn = models.PositiveSmallIntegerField(default=0)
    surprised = models.BooleanField(default=False)
    # The second of the clock at which its XP was counted.
    paid_at = models.BigIntegerField(null=True)
    first_round = models.PositiveIntegerField(default=1)
    # The characters who know that it is in the fight.
    seen_by = ArrayField(models.CharField(), default=list)
    # The guise that it wore as the fight ended, by which the record names it.
    face = models.CharField(blank=True)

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
    # The command that its player sent out of turn, and the action that it holds ready.
    queued = models.JSONField(null=True)
    readied = models.JSONField(null=True)
    # The demands that it has turned down, and will not hear again in this fight.
    rebuffed = ArrayField(models.CharField(), default=list)

    class Meta(GameRow.Meta):
        constraints = [models.UniqueConstraint(fields=["encounter", "character"], name="in_a_fight_once")]

    @property
    def fighting(self) -> bool:
        return self.standing == self.Standing.FIGHTING

    @property
    def fled(self) -> bool:
        return self.standing == self.Standing.FLED

    @property
    def surrendered(self) -> bool:
        return self.standing == self.Standing.SURRENDERED

    @property
    def allegiance(self) -> str:
        """The side that it belongs to, whatever a charm makes it do."""
        return self.home_side or self.side
