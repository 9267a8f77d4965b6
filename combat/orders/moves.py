"""Whose turn it is in many campaigns at once, for the marks that tell people where they are wanted."""

from django.db.models import F

from campaigns import awaiting
from campaigns.awaiting import Move
from combat.models import Combatant, Encounter


def due(campaigns: list[str]) -> list[Move]:
    fighting = Combatant.objects.filter(encounter__campaign__in=campaigns, encounter__status=Encounter.Status.ACTIVE)
    active = fighting.filter(character_id=F("encounter__active")).exclude(controller="gm")
    return [Move(*row) for row in active.values_list("campaign", "encounter__room", "character", "character__name")]


awaiting.MOVES.append(due)
