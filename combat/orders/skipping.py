"""Going on without a player who has the turn and is not taking it, at a table with no clock to do so."""

from pydantic import Field

from campaigns import gates, refusals
from campaigns.declarations import Choices, Command, command
from campaigns.fields import Ref
from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.socket import presence
from campaigns.turn import Turn
from campaigns.viewers import Viewer
from combat.models import Encounter
from combat.orders import following
from world import stage
from world.scene import Occupant


def skips_the_offline(viewer: Viewer) -> bool:
    """Whether a player may stand in for a missing DM. By post, being offline is no sign of having gone."""
    seat = viewer.seat
    return bool(seat and seat.characters) and viewer.campaign.pace == Campaign.Pace.LIVE and not viewer.has_dm


def _may_skip(viewer: Viewer, who: Occupant) -> bool:
    if viewer.seat is None or viewer.seat.manages:
        return True
    theirs = viewer.seat_of(who.id)
    online = presence.Mark(viewer.seat).online() if skips_the_offline(viewer) else None
    return theirs is not None and online is not None and theirs.id not in online


def _holding_up(viewer: Viewer) -> list[Occupant]:
    """Those of other seats whose turn it is, with no decision open whose deadline would move things on."""
    waiting = {each.place for each in viewer.resolutions}
    fights = viewer.fetch(Encounter.objects.filter(status=Encounter.Status.ACTIVE).exclude(room__in=waiting))
    played = (each.active for each in fights if viewer.seat_of(each.active) and not viewer.controls(each.active))
    return [who for each in played if (who := stage.occupant(viewer, each))]


@command("skip_turn", label="Take their default turn")
class SkipTurn(Command):
    """Have standing orders play the turn of someone whose player is not taking it.

    For the DM or the owner. At a live table with no DM, any player may while that player is offline.
    """

    target: Ref = Field(description="Whose turn it is.")

    def run(self, turn: Turn) -> None:
        gates.check_playing(turn)
        who = next((each for each in _holding_up(turn) if each.id == self.target), None)
        if who is None:
            raise Refusal("no_change", "The fight is not waiting for them.")
        if not _may_skip(turn, who):
            raise refusals.forbidden("That is for the DM or the owner, or with no DM for when their player is offline.")
        following.begin(turn, who, "hurried")

    @classmethod
    def offer(cls, viewer: Viewer) -> Choices | None:
        if viewer.seat is None or viewer.campaign.paused_at or not (viewer.seat.manages or skips_the_offline(viewer)):
            return None
        awaited = {
            each.id: each.row.name for each in _holding_up(viewer) if each.row.playable and _may_skip(viewer, each)
        }
        return {"target": awaited} if awaited else None
