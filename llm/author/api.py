"""Having adventures written, over REST."""

from typing import Literal

from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import refusals
from campaigns.api import shapes
from campaigns.api.base import PageQuery, Route, SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.preferences import Settings
from llm.author import manuscripts, sequels
from llm.author.adventure.shapes import Order, Premise
from llm.models.authoring import Manuscript
from rules.adventures import Length


class NewManuscript(Order):
    dm: bool = Field(True, description="Whether you take the DM's seat.")
    settings: Settings = Field(default_factory=Settings)


class NewSequel(BaseModel, extra="forbid"):
    premise: Premise | None = Field(None, description="An offer's, or your own. With none, the author makes offers.")
    length: Length = "short"


class PieceProgress(BaseModel):
    name: str
    state: Literal["waiting", "writing", "done"]


class SequelOffer(BaseModel):
    title: str
    premise: str


class ManuscriptProgress(BaseModel):
    id: str
    status: Literal["pondering", "offered", "writing", "done", "refused"]
    premise: str
    title: str = Field(description="Empty until the outline is written.")
    pieces: list[PieceProgress]
    offers: list[SequelOffer]
    reason: str = Field(description="Why it was refused.")
    campaign: str | None = Field(description="Its campaign's id, once it is done.")


@extend_schema(tags=["Campaigns"])
class Manuscripts(Route):
    @extend_schema(
        operation_id="list_manuscripts",
        parameters=query_parameters(PageQuery),
        responses=shapes.page_of(ManuscriptProgress),
    )
    def get(self, request: Request) -> Response:
        """List the adventures that you have had written, the latest first."""
        return self.page(manuscripts.own(self.user), manuscripts.progress)

    @extend_schema(operation_id="create_manuscript", request=NewManuscript, responses={202: ManuscriptProgress})
    def post(self, request: Request) -> Response:
        """Have the site's model write an adventure. It becomes a campaign of yours when it is done."""
        new = self.body(NewManuscript)
        begun = manuscripts.start(self.user, new, dm=new.dm, **new.settings.given())
        return Response(manuscripts.progress(begun), 202)


@extend_schema(tags=["Campaigns"], responses=ManuscriptProgress)
class OneManuscript(Route):
    @extend_schema(operation_id="read_manuscript")
    def get(self, request: Request, manuscript_id: str) -> Response:
        """See how far an adventure has been written."""
        return Response(manuscripts.progress(manuscripts.find(self.user, manuscript_id)))

    @extend_schema(operation_id="stop_manuscript", responses={200: ManuscriptProgress})
    def delete(self, request: Request, manuscript_id: str) -> Response:
        """Stop the writing, and keep none of it. One that is done stays."""
        found = manuscripts.find(self.user, manuscript_id)
        manuscripts.stop(found)
        return Response(manuscripts.progress(found))


@extend_schema(tags=["Campaigns"])
class Sequel(SeatRoute):
    """For the DM, or for the owner of a campaign that has none."""

    def _latest(self) -> Manuscript:
        sequels.check_chooser(self.seat)
        if found := sequels.latest(self.seat.campaign_id):
            return found
        raise refusals.not_found("sequel")

    @extend_schema(operation_id="read_sequel", responses=ManuscriptProgress)
    def get(self, request: Request, campaign_id: str) -> Response:
        """See the latest offers of a sequel, or how far it has been written."""
        return Response(manuscripts.progress(self._latest()))

    @extend_schema(operation_id="create_sequel", request=NewSequel, responses={202: ManuscriptProgress})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Ask for offers of a sequel, or have one written and added."""
        new = self.body(NewSequel)
        begun = sequels.write(self.seat, new.premise, new.length) if new.premise else sequels.ask_for_offers(self.seat)
        return Response(manuscripts.progress(begun), 202)

    @extend_schema(operation_id="stop_sequel", responses={200: ManuscriptProgress})
    def delete(self, request: Request, campaign_id: str) -> Response:
        """Stop the writing of a sequel, and keep none of it."""
        found = self._latest()
        manuscripts.stop(found)
        return Response(manuscripts.progress(found))


urlpatterns = [
    path("manuscripts/", Manuscripts.as_view()),
    path("manuscripts/<str:manuscript_id>/", OneManuscript.as_view()),
    path("campaigns/<str:campaign_id>/sequel/", Sequel.as_view()),
]
