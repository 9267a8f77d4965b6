from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.base import SeatRoute
from campaigns.api.schema import query_parameters
from campaigns.viewers import Viewer
from world.story import journal


class JournalQuery(BaseModel):
    q: str = Field("", max_length=200, description='Words, a "quoted phrase", `or`, and `-word` to leave one out.')
    as_character: str = Field("", alias="as", description="Another of your characters. The DM may name anyone.")


class JournalSearch(SeatRoute):
    @extend_schema(
        operation_id="search_journal", tags=["Play"], parameters=query_parameters(JournalQuery), responses=dict
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """Search your character's journal and memories."""
        query = self.query(JournalQuery)
        found = journal.search(Viewer.at(self.seat, query.as_character or None), query.q)
        return Response({"results": found, "next": None})


urlpatterns = [path("campaigns/<str:campaign_id>/journal/", JournalSearch.as_view())]
