"""A campaign's use of the model, over REST."""

from datetime import datetime

from django.db.models import Q
from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import refusals
from campaigns.api import shapes
from campaigns.api.base import DmRoute, PageQuery, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.fields import Phrase
from llm import usage
from llm.models import ModelCall, Outcome, Role


class CallQuery(PageQuery, extra="forbid"):
    q: Phrase = Field("", description="A part of the prompt or the answer.")
    role: Role | None = None
    outcome: Outcome | None = None


class Call(BaseModel, from_attributes=True, coerce_numbers_to_str=True):
    id: str
    at: datetime
    role: Role
    model: str
    system: str
    prompt: str = Field(description="Empty once the call is old, as are `system`, `answer` and `problem`.")
    answer: str
    outcome: Outcome
    problem: str = Field(description="What was wrong with an `invalid` answer.")
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    seconds: float


class CampaignUsage(SeatRoute):
    @extend_schema(operation_id="read_usage", tags=["Campaigns"], responses=usage.Usage)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read how much of the model a campaign has used.

        For the DM or the campaign's owner.
        """
        if not self.seat.manages:
            raise refusals.forbidden("Only the DM or the campaign's owner can read its usage.")
        return Response(usage.of(self.seat.campaign).model_dump(mode="json"))


class Calls(DmRoute):
    @extend_schema(
        operation_id="list_calls",
        tags=["Campaigns"],
        parameters=query_parameters(CallQuery),
        responses=shapes.page_of(Call),
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """List a campaign's calls to the model, the latest first.

        For the DM, since prompts hold secrets.
        """
        asked = self.query(CallQuery)
        found = ModelCall.objects.filter(
            Q(prompt__icontains=asked.q) | Q(answer__icontains=asked.q),
            campaign=campaign_id,
            **asked.model_dump(mode="json", include={"role", "outcome"}, exclude_none=True),
        )
        return self.page(found.order_by("-id"), lambda call: Call.model_validate(call).model_dump(mode="json"))


urlpatterns = [
    path("campaigns/<str:campaign_id>/usage/", CampaignUsage.as_view()),
    path("campaigns/<str:campaign_id>/calls/", Calls.as_view()),
]
