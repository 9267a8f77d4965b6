"""A promise of payment is kept by a gift, and broken by the clock."""

from campaigns.events import PassingTime
from campaigns.happenings import reacts
from campaigns.turn import Turn
from characters import creatures
from rules import verbs
from social import hearts
from social.goods.events import Gave
from social.models import Overture


@reacts(Gave)
def make_good(turn: Turn, gave: Gave) -> None:
    owing = Overture.objects.filter(actor=gave.giver.id, target=gave.taker.id, owed_cp__gt=0)
    for row in [] if gave.returned else turn.fetch(owing):
        row.owed_cp = max(0, row.owed_cp - gave.worth_cp)
        turn.save(row)
        if not row.owed_cp and (debtor := creatures.lookup(turn, row.owed_by)):
            hearts.rate(turn, creatures.find(turn, row.target_id), debtor, "honesty", 1, "a promise kept", heard=True)


@reacts(PassingTime)
def fall_due(turn: Turn, passing: PassingTime) -> None:
    """Any verb can be tried again when its time is up, and a promise is then due."""
    now = turn.clock.seconds
    for row in turn.fetch(Overture.objects.filter(again_at__gt=now, again_at__lte=now + passing.seconds)):
        turn.refresh([row.actor_id], "actions")
        if not row.owed_cp:
            continue
        row.owed_cp = 0
        turn.save(row)
        npc, debtor = creatures.find(turn, row.target_id), creatures.lookup(turn, row.owed_by)
        if debtor and not npc.dead:
            hearts.mark(turn, npc, debtor, "caught lying", "a broken promise", heard=True)
            hearts.shift(turn, npc, debtor, verbs.BROKEN_PROMISE, "a broken promise", heard=True)
