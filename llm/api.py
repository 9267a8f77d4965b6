"""A campaign's use of the model, over REST."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import refusals
from campaigns.api.base import SeatRoute
from llm import usage


class CampaignUsage(SeatRoute):
    @extend_schema(operation_id="read_usage", tags=["Campaigns"], responses=usage.Usage)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read how much of the model a campaign has used.

        For the DM or the campaign's owner.
        """
        if not self.seat.manages:
            raise refusals.forbidden("Only the DM or the campaign's owner can read its usage.")
        return Response(usage.of(self.seat.campaign).model_dump(mode="json"))


urlpatterns = [path("campaigns/<str:campaign_id>/usage/", CampaignUsage.as_view())]
