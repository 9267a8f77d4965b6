"""Which creatures a seat plays beside its heroes. Seats are not journalled, so this is worked out from game rows."""

from campaigns.turn import Turn
from campaigns.views import VIEWS
from characters import creatures
from characters.creatures import Creature
from characters.models import Character
from world.companions import roster


def _player(who: Creature) -> str | None:
    """The character whose player plays it, if any."""
    row = roster.companions(who.viewer).get(who.id)
    return roster.dominator_id(who) or (None if row and row.played_by != "player" else roster.master_id(who))


def reseat(turn: Turn) -> None:
    """A seat's heroes come first, the living before the dead, so that none of these is ever its main character."""
    seated = [each for seat in turn.seats for each in seat.characters]
    heroes = {each.id: each for each in turn.fetch(Character.objects.filter(id__in=seated, playable=True))}
    companions = Character.objects.filter(id__in=roster.companions(turn), placement__isnull=False)
    wards = dict.fromkeys([*creatures.wrap(turn, turn.fetch(companions)), *roster.bound(turn)])
    for seat in turn.seats:
        held = sorted(
            (each for each in seat.characters if each in heroes), key=lambda each: heroes[each].life == "dead"
        )
        for ward in wards:
            if not ward.dead and _player(ward) in held:
                held.append(ward.id)
        if held != seat.characters:
            seat.characters = held
            seat.save(update_fields=["characters"])
            turn.outbox.refresh(seat, VIEWS)
            turn.refresh(None, "party")
