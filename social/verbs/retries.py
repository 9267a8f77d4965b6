from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from social.models import Overture


@reacts(PassingTime)
def offer_again(turn: Turn, passing: PassingTime) -> None:
    """Any verb can be tried again when its time is up."""
    now = turn.clock.seconds
    for row in turn.fetch(Overture.objects.filter(again_at__gt=now, again_at__lte=now + passing.seconds)):
        turn.refresh([row.actor_id], "actions")
