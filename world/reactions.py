from campaigns.events import HoldChanged, Rewound
from campaigns.happenings import Notice, reacts
from campaigns.models import Decision, Seat
from campaigns.turn import Turn
from campaigns.views import VIEWS
from characters.models import Character
from world import stage
from world.events import Altered, Arrived
from world.models import Placement


@reacts(Arrived)
def join_the_wait(turn: Turn, arrived: Arrived) -> None:
    """Someone who walks into a room that is waiting is told for whom."""
    held = [each.id for each in turn.resolutions if each.place == arrived.room]
    for decision in turn.fetch(Decision.objects.filter(resolution__in=held)) if held else ():
        decision.watchers = [*decision.watchers, arrived.mover.id]
        turn.save(decision)


@reacts(HoldChanged)
def refresh_the_held_room(turn: Turn, notice: HoldChanged) -> None:
    if scene := notice.room and stage.scene(turn, notice.room):
        scene.refresh(turn, "decisions")


@reacts(Rewound, Altered)
def release_absent_heroes(turn: Turn, notice: Notice) -> None:
    """A seat whose hero is gone or offstage goes back to choosing one."""
    seated = [character for seat in turn.seats for character in seat.characters]
    present = {each.character_id for each in turn.fetch(Placement.objects.filter(character__in=seated))}
    # One who sits out is offstage, and so again if their return is undone.
    resting = [seat for seat in turn.seats if seat.when_away == Seat.WhenAway.SIT_OUT]
    if kept := [each for seat in resting if seat.is_away or isinstance(notice, Rewound) for each in seat.characters]:
        present |= {each.id for each in turn.fetch(Character.objects.filter(id__in=kept, playable=True))}
    for seat in turn.seats:
        if not present.issuperset(seat.characters):
            seat.characters = [character for character in seat.characters if character in present]
            seat.save(update_fields=["characters"])
            turn.outbox.refresh(seat, VIEWS)
            turn.refresh(None, "party")
