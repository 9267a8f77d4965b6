"""Routes for one seat, and for the table's lines and veils."""

from typing import Any

from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import refusals
from campaigns.api.base import SeatRoute
from campaigns.group import limits, members
from campaigns.ids import could_name_a_row
from campaigns.models import Seat


class SeatChoices(BaseModel):
    lines: list[str]
    veils: list[str]
    allows_hero_fights: bool
    when_away: Seat.WhenAway
    lend_to: str | None


class SeatDetail(BaseModel):
    id: str
    name: str = Field(description="Its account's.")
    is_dm: bool
    is_owner: bool
    is_spectator: bool
    is_away: bool
    choices: SeatChoices | None = Field(description="Null for any seat but your own.")


@extend_schema(tags=["Campaigns"])
class OneSeat(SeatRoute):
    def _read(self, seat_id: str) -> dict[str, Any]:
        seats = self.seat.campaign.seats.select_related("user")
        wanted = self.seat.id if seat_id == members.OWN else seat_id
        seat = seats.filter(id=wanted).first() if could_name_a_row(wanted) else None
        if seat is None:
            raise refusals.not_found("seat")
        roles = {name: getattr(seat, name) for name in ("is_dm", "is_owner", "is_spectator", "is_away")}
        plans = {"allows_hero_fights": seat.allows_hero_fights, "when_away": seat.when_away, "lend_to": seat.lend_to_id}
        choices = limits.own(seat) | plans if seat == self.seat else None
        return {"id": seat.id, "name": seat.user.username, **roles, "choices": choices}

    @extend_schema(operation_id="read_seat", responses=SeatDetail)
    def get(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Read a seat, and your private choices if it is yours.

        `me` stands for your own seat's id.
        """
        return Response(self._read(seat_id))

    @extend_schema(operation_id="change_seat", request=members.SeatChanges, responses=SeatDetail)
    def patch(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Make your private choices, mark an absence, or hand over the DM's seat or the campaign."""
        members.change(self.seat, seat_id, self.body(members.SeatChanges))
        self.seat.campaign.refresh_from_db()
        return Response(self._read(seat_id))

    @extend_schema(operation_id="remove_seat", responses={204: None})
    def delete(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Leave the table, or remove someone from it.

        Removing is for the DM or the campaign's owner, and withdraws every open invite.
        """
        members.remove(self.seat, seat_id)
        return Response(status=204)


class StrikeLimit(SeatRoute):
    @extend_schema(operation_id="strike_limit", tags=["Campaigns"], request=limits.Striking, responses={204: None})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Take a subject off the table's lines and veils, and tell everyone.

        For the DM or the campaign's owner. The `group` view has the lists.
        """
        limits.check_striker(self.seat)
        limits.strike(self.seat, self.body(limits.Striking).subject)
        return Response(status=204)
