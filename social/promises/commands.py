"""The game master's word on promises."""

from campaigns import waivers
from campaigns.declarations import Choices, command
from campaigns.fields import Ref
from campaigns.refusals import Refusal
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from social.models.promises import Promise
from social.promises import ledger
from world.story import rows
from world.story.steering import brief


@command("settle_promise", sender="dm")
class SettlePromise(waivers.Tool):
    """Rule that a promise is kept or broken. An NPC who keeps one pays what they owe."""

    promise: Ref
    kept: bool = True

    def run(self, turn: Turn) -> None:
        promise = rows.named(turn, Promise, self.promise)
        if promise.status != Promise.Status.OPEN:
            raise Refusal("promise_settled", f"That promise is {promise.status} already.")
        if not self.kept:
            ledger.settle(turn, promise, kept=False)
        elif not ledger.keep(turn, promise):
            waivers.refuse(turn, "unpaid", f"It is not kept until it is paid. {ledger.terms(promise)}")
            ledger.settle(turn, promise, kept=True)

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        waiting = viewer.fetch(Promise.objects.filter(status=Promise.Status.OPEN))
        return {"promise": {each.id: brief(ledger.spec_of(each).words) for each in waiting}} if waiting else None
