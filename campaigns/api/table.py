"""Routes for campaigns and for getting a seat at one."""

from functools import partial
from typing import Any

from django.conf import settings
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import awaiting, deleting, preferences, refusals, seating, views
from campaigns.api import shapes
from campaigns.api.base import PageQuery, Route, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.awaiting import Wait
from campaigns.fields import Name, Phrase
from campaigns.models import Invite, Seat
from campaigns.viewers import Viewer


class Acceptance(BaseModel, extra="forbid"):
    character: str | None = Field(None, description="The key or id of a playable character that nobody has taken.")


class NewInvite(BaseModel, extra="forbid"):
    for_spectators: bool = Field(False, description="Those who accept it watch and talk, and do not play.")


class CampaignQuery(PageQuery):
    q: Phrase = Field("", description="A part of the name.")


class CampaignChanges(BaseModel, extra="forbid"):
    name: Name


class Confirmation(BaseModel):
    confirm: str = Field("", description="The campaign's name. Without it nothing is deleted.")


def summary(seat: Seat, waits: dict[str, list[Wait]] | None = None) -> dict[str, Any]:
    """A list finds what `waits` on all its seats at once."""
    campaign = seat.campaign
    own = (awaiting.on([seat]) if waits is None else waits).get(seat.id, [])
    return {
        "id": campaign.id,
        "name": campaign.name,
        "premise": campaign.premise,
        "rehearsal": campaign.rehearsal,
        "settings": {name: getattr(campaign, name) for name in shapes.CampaignSettings.model_fields},
        "seat": {
            "id": seat.id,
            "is_dm": seat.is_dm,
            "is_owner": seat.is_owner,
            "characters": seat.characters,
            "last": seat.last_seq,
            "read": seat.read_seq,
            "unread": seat.last_seq - seat.read_seq,
            "your_turn": bool(own),
            "deadline": own[0].deadline.isoformat() if own and own[0].deadline else None,
        },
    }


@extend_schema(tags=["Campaigns"])
class CampaignList(Route):
    """`packs.api` adds POST, since a campaign is made from a pack."""

    any_token_reads = True

    @extend_schema(
        operation_id="list_campaigns",
        parameters=query_parameters(CampaignQuery),
        responses=shapes.page_of(shapes.CampaignSummary),
    )
    def get(self, request: Request) -> Response:
        """List the campaigns at which you have a seat."""
        seats = self.access.seats().filter(campaign__name__icontains=self.query(CampaignQuery).q)
        return self.page(seats, partial(summary, waits=awaiting.on(seats)))


class CampaignDetail(SeatRoute):
    @extend_schema(operation_id="read_campaign", tags=["Campaigns"], responses=shapes.CampaignSummary)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read a campaign and your seat at it."""
        return Response(summary(self.seat))

    @extend_schema(
        operation_id="rename_campaign", tags=["Campaigns"], request=CampaignChanges, responses=shapes.CampaignSummary
    )
    def patch(self, request: Request, campaign_id: str) -> Response:
        """Rename a campaign, and tell everyone at it.

        For the DM or the campaign's owner.
        """
        preferences.check_manager(self.seat)
        preferences.change(self.seat, self.body(CampaignChanges).model_dump())
        return Response(summary(self.access.seat_at(campaign_id)))

    @extend_schema(
        operation_id="delete_campaign",
        tags=["Campaigns"],
        parameters=query_parameters(Confirmation),
        responses={204: None},
    )
    def delete(self, request: Request, campaign_id: str) -> Response:
        """Delete a campaign for everyone, for good.

        For its owner.
        """
        deleting.delete_campaign(self.seat, self.query(Confirmation).confirm)
        return Response(status=204)


class CampaignSettings(SeatRoute):
    @extend_schema(operation_id="read_settings", tags=["Campaigns"], responses=shapes.CampaignSettings)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read how a table plays."""
        return Response(summary(self.seat)["settings"])

    @extend_schema(
        operation_id="change_settings",
        tags=["Campaigns"],
        request=preferences.Settings,
        responses=shapes.CampaignSettings,
    )
    def patch(self, request: Request, campaign_id: str) -> Response:
        """Change how a table plays, and tell everyone at it.

        For the DM or the campaign's owner.
        """
        preferences.check_manager(self.seat)
        preferences.change(self.seat, self.body(preferences.Settings).given())
        self.seat.campaign.refresh_from_db()
        return Response(summary(self.seat)["settings"])


@extend_schema(tags=["Campaigns"])
class Seats(SeatRoute):
    @extend_schema(
        operation_id="list_seats", parameters=query_parameters(PageQuery), responses=shapes.page_of(shapes.SeatSummary)
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """List who is at the table."""
        party = views.read(Viewer.at(self.seat), "party")["party"]

        def present(seat: Seat) -> dict[str, Any]:
            heroes = [{"id": each["id"], "name": each["name"]} for each in party if each["seat"] == seat.id]
            roles = {name: getattr(seat, name) for name in ("is_dm", "is_owner", "is_spectator", "is_away")}
            return {"id": seat.id, "name": seat.user.username, **roles, "you": seat == self.seat, "heroes": heroes}

        return self.page(self.seat.campaign.seats.select_related("user").order_by("joined_at"), present)


class TakeDmSeat(SeatRoute):
    @extend_schema(operation_id="take_dm_seat", tags=["Campaigns"], request=None, responses=shapes.CampaignSummary)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Become the DM, in place of any other, and tell everyone.

        For the campaign's owner.
        """
        seating.take_dm_seat(self.seat)
        return Response(summary(self.access.seat_at(campaign_id)))


def _invitation(invite: Invite) -> dict[str, Any]:
    url = settings.SITE_URL + reverse("join", args=[invite.code])
    terms = {"expires_at": invite.expires_at, "uses_left": invite.uses_left, "for_spectators": invite.for_spectators}
    return {"code": invite.code, "url": url, **terms}


@extend_schema(tags=["Campaigns"])
class Invites(SeatRoute):
    @extend_schema(
        operation_id="list_invites", parameters=query_parameters(PageQuery), responses=shapes.page_of(shapes.Invitation)
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """List the invites that still work, the newest first.

        For the DM or the campaign's owner. A code gives a seat to whoever has it, so a read-only token is refused.
        """
        self.access.check(campaign_id, writes=True)
        return self.page(seating.open_invites(self.seat), _invitation)

    @extend_schema(operation_id="create_invite", request=NewInvite, responses={201: shapes.Invitation})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Make an invite.

        For the DM or the campaign's owner.
        """
        return Response(_invitation(seating.invite(self.seat, **self.body(NewInvite).model_dump())), 201)


class OneInvite(SeatRoute):
    @extend_schema(operation_id="revoke_invite", tags=["Campaigns"], responses={204: None})
    def delete(self, request: Request, campaign_id: str, code: str) -> Response:
        """Revoke an invite.

        For the DM or the campaign's owner. Those who joined by it keep their seats.
        """
        if not seating.withdraw(self.seat, code):
            raise refusals.not_found("invite")
        return Response(status=204)


class Accept(Route):
    @extend_schema(operation_id="accept_invite", tags=["Campaigns"], request=Acceptance, responses=shapes.Joined)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat, and a hero if you name one.

        If the hero cannot be had, no seat is taken either. Accepting again spends nothing.
        """
        return Response({"campaign": seating.accept(self.user, code, self.body(Acceptance).character).campaign_id})
