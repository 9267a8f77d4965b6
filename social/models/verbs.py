from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import GameRow
from characters.models import Character
from rules.party import START


class Overture(GameRow):
    """A social verb that one character has used on another."""

    actor = models.ForeignKey(Character, models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, models.CASCADE, related_name="+")
    verb = models.CharField()
    times = models.PositiveIntegerField(default=0)
    again_at = models.BigIntegerField(default=0)


class Party(GameRow):
    """A campaign has one, from the first time that anything moves it."""

    morale = models.PositiveSmallIntegerField(default=START)
    cohesion = models.PositiveSmallIntegerField(default=START)
    leader = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    # The day of the last night's sleep that counted.
    rested_on = models.IntegerField(null=True)


class Tension(GameRow):
    """What a companion holds against a hero. It outlasts their leaving."""

    companion = models.ForeignKey(Character, models.CASCADE, related_name="+")
    hero = models.ForeignKey(Character, models.CASCADE, related_name="+")
    level = models.PositiveSmallIntegerField(default=0)
    # The heroes who have heard them object.
    known_to = ArrayField(models.CharField(), default=list)


class PartyChange(GameRow):
    """Why morale, cohesion, a tension or the leader is what it is."""

    what = models.CharField()
    change = models.SmallIntegerField()
    cause = models.TextField()
    at = models.BigIntegerField()
