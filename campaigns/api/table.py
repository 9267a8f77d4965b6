"""Routes for campaigns and for getting a seat at one."""

from typing import Any

from django.conf import settings
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import preferences, seating
from campaigns.api import shapes
from campaigns.api.base import PageQuery, Route, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.models import Seat


class Acceptance(BaseModel, extra="forbid"):
    character: str | None = Field(None, description="The key or id of a playable character that nobody has taken.")


def summary(seat: Seat) -> dict[str, Any]:
    campaign = seat.campaign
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
        },
    }


@extend_schema(tags=["Campaigns"])
class CampaignList(Route):
    """`packs.api` adds POST, since a campaign is made from a pack."""

    @extend_schema(
        operation_id="list_campaigns",
        parameters=query_parameters(PageQuery),
        responses=shapes.page_of(shapes.CampaignSummary),
    )
    def get(self, request: Request) -> Response:
        """List the campaigns at which you have a seat."""
        return self.page(self.user.seats.select_related("campaign").order_by("joined_at", "id"), summary)


class CampaignDetail(SeatRoute):
    @extend_schema(operation_id="read_campaign", tags=["Campaigns"], responses=shapes.CampaignSummary)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read a campaign and your seat at it."""
        return Response(summary(self.seat))


class CampaignSettings(SeatRoute):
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
        preferences.change(self.seat, self.body(preferences.Settings).given())
        self.seat.campaign.refresh_from_db()
        return Response(summary(self.seat)["settings"])


class Invites(SeatRoute):
    @extend_schema(operation_id="create_invite", tags=["Campaigns"], request=None, responses={201: shapes.Invitation})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Make an invite.

        For the DM or the campaign's owner.
        """
        code = seating.invite(self.seat).code
        return Response({"code": code, "url": settings.SITE_URL + reverse("join", args=[code])}, 201)


class Accept(Route):
    @extend_schema(operation_id="accept_invite", tags=["Campaigns"], request=Acceptance, responses=shapes.Joined)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat, and a hero if you name one.

        If the hero cannot be had, no seat is taken either. Accepting again spends nothing.
        """
        return Response({"campaign": seating.accept(self.user, code, self.body(Acceptance).character).campaign_id})
