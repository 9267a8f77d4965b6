"""The routes by which a campaign, a story or a hero leaves."""

from typing import Any

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import rates
from campaigns.api import untrusted
from campaigns.api.base import DmRoute, Route, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.fields import Name
from campaigns.viewers import Viewer
from packs.export import heroes, returning, story, writing
from packs.export.returning import Export


class TakesExports(Route):
    """A route whose body may hold an export, which nests more deeply than a pack and may be packed with gzip."""

    def json(self) -> Any:
        raw = self.request.read(self.max_bytes + 1)
        if len(raw) > self.max_bytes:
            raise untrusted.too_large(self.max_bytes)
        document = untrusted.parse(returning.unpacked(raw) or b"{}")
        pack = document.get("pack") if isinstance(document, dict) else None
        # An export is checked as it is read.
        untrusted.check(document | {"pack": None} if isinstance(pack, dict) and "state" in pack else document)
        return document


class WholeCampaign(DmRoute):
    @extend_schema(operation_id="export_campaign", tags=["Campaigns"], responses=Export)
    def get(self, request: Request, campaign_id: str) -> Response:
        """Export the campaign as a pack with its present state.

        For the DM. `POST campaigns/` takes it back as `pack`.
        """
        rates.HEAVY_WORK.spend(self.user.pk)
        return Response(writing.document(self.seat.campaign_id))


class StoryQuery(BaseModel):
    as_character: str = Field("", alias="as", description="Another of your heroes. The DM may name anyone.")


class Story(SeatRoute):
    @extend_schema(
        operation_id="read_story",
        tags=["Play"],
        parameters=query_parameters(StoryQuery),
        responses={(200, "text/markdown"): OpenApiTypes.STR},
    )
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Read the story as your hero lived it, in Markdown."""
        rates.HEAVY_WORK.spend(self.user.pk)
        _, text = story.told(Viewer.at(self.seat, self.query(StoryQuery).as_character or None))
        return HttpResponse(text, content_type=story.MEDIA_TYPE)


class HeroToCopy(BaseModel, extra="forbid"):
    campaign: str = Field(description="Another campaign, in which you play the hero or are the DM.")
    character: str = Field(description="The hero's id or key there.")
    name: Name | None = Field(None, description="In place of their own.")


class CopiedHero(BaseModel):
    draft: str
    hero: str | None = Field(description="Null while the draft waits for a waiver.")


class HeroCopies(SeatRoute):
    @extend_schema(operation_id="copy_hero", tags=["Campaigns"], request=HeroToCopy, responses={201: CopiedHero})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Copy a hero into this campaign, with their build, gear, XP and homebrew."""
        wanted = self.body(HeroToCopy)
        making = heroes.copy(self.seat, self.access.seat_at(wanted.campaign), wanted.character, wanted.name or "")
        return Response({"draft": making.draft.id, "hero": making.draft.id if making.finished else None}, 201)


urlpatterns = [
    path("campaigns/<str:campaign_id>/export/", WholeCampaign.as_view()),
    path("campaigns/<str:campaign_id>/story/", Story.as_view()),
    path("campaigns/<str:campaign_id>/hero-copies/", HeroCopies.as_view()),
]
