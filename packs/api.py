"""Making a campaign from a pack, over REST."""

from typing import Self

from django.urls import path
from drf_spectacular.utils import OpenApiExample, extend_schema
from pydantic import BaseModel, Field, SkipValidation, model_validator
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import rates
from campaigns.api import shapes
from campaigns.api.base import PageQuery, Route
from campaigns.api.schema import query_parameters
from campaigns.api.table import CampaignList, summary
from campaigns.desk.api import routes
from campaigns.fields import Name
from campaigns.preferences import Settings
from packs import bundled, documents
from packs.desk.editing import EDITORS
from packs.export import api as exports
from packs.export import returning
from packs.homebrew.editing import HOMEBREW
from packs.schema import Pack


class NewCampaign(BaseModel, extra="forbid"):
    name: Name
    # Left as it was sent, for `returning.read` to check and to explain.
    pack: SkipValidation[Pack | returning.Export | None] = None
    adventure: str | None = Field(None, description="The slug of a bundled adventure, such as `starter`.")
    dm: bool = Field(True, description="Whether you take the DM's seat.")
    rehearsal: bool = Field(False, description="Lets the DM load the dice.")
    settings: Settings = Settings()

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if (self.pack is None) == (self.adventure is None):
            raise ValueError("Give either a pack or an adventure")
        return self


class Campaigns(exports.TakesExports, CampaignList):
    max_bytes = documents.MAX_BYTES + CampaignList.max_bytes

    @extend_schema(
        operation_id="create_campaign",
        request=NewCampaign,
        responses={201: shapes.CampaignSummary},
        examples=[OpenApiExample("The starter", {"name": "Tuesdays", "adventure": "starter"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Start a campaign from a pack, an export or a bundled adventure."""
        rates.HEAVY_WORK.spend(self.user.pk)
        new = self.body(NewCampaign)
        pack = returning.read(dict(new)["pack"], "pack") if new.adventure is None else bundled.load(new.adventure)
        settings = new.settings.given()
        seat = returning.start_campaign(self.user, new.name, pack, dm=new.dm, rehearsal=new.rehearsal, **settings)
        return Response(summary(seat), 201)


class BundledAdventure(BaseModel):
    slug: str
    title: str
    premise: str


class Adventures(Route):
    any_token_reads = True

    @extend_schema(
        operation_id="list_adventures",
        tags=["Campaigns"],
        parameters=query_parameters(PageQuery),
        responses=shapes.page_of(BundledAdventure),
    )
    def get(self, request: Request) -> Response:
        """List the adventures that come with the site."""
        return self.page(bundled.adventures(), dict)


urlpatterns = [
    path("adventures/", Adventures.as_view()),
    path("campaigns/", Campaigns.as_view()),
    *exports.urlpatterns,
    *routes(HOMEBREW),
    *(url for each in EDITORS for url in routes(each)),
]
