"""Routes for playing: send a command, read the feed, look at a view."""

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import engine, feeds, rewind, views
from campaigns.api import long_poll, shapes
from campaigns.api.base import SeatRoute
from campaigns.api.schema import COMMAND, query_parameters
from campaigns.viewers import Viewer

MAX_WAIT = 60

_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "minLength": 1, "maxLength": 200},
    OpenApiParameter.HEADER,
    description="Printable ASCII. The same command with the same key applies once, and gets the first answer again.",
)


class Cursor(BaseModel):
    after: int = Field(0, ge=0, le=feeds.MAX_SEQ, description="The last `seq` that you have.")


class FeedQuery(Cursor):
    wait: float = Field(0, ge=0, le=MAX_WAIT, description="How many seconds to wait, if there is nothing new.")


class Bookmark(BaseModel, extra="forbid"):
    seq: int = Field(ge=0, le=feeds.MAX_SEQ)


class ViewQuery(BaseModel):
    as_character: str = Field("", alias="as", description="Another of your characters. The DM may name anyone.")
    room: str = Field("", description="For the DM, looking as nobody: the room to look at.")


class Commands(SeatRoute):
    @extend_schema(
        operation_id="send_command",
        tags=["Play"],
        parameters=[_KEY],
        request={"application/json": COMMAND},
        responses=shapes.CommandResult,
        examples=[OpenApiExample("Say something", {"type": "say", "text": "Good evening."}, request_only=True)],
    )
    def post(self, request: Request, campaign_id: str) -> Response:
        """Send a command.

        Every change to a game is one. The `actions` view lists those that are legal now.
        """
        result = engine.execute(self.seat, self.json(), request.headers.get("Idempotency-Key"))
        return Response({"turn": result.turn, "entries": result.entries})


class Feed(SeatRoute):
    @extend_schema(
        operation_id="read_feed", tags=["Play"], parameters=query_parameters(FeedQuery), responses=shapes.FeedPage
    )
    def get(self, request: Request, campaign_id: str) -> Response:
        """Read your feed, oldest first, 200 entries at a time."""
        query = self.query(FeedQuery)
        page = feeds.page(self.seat, query.after)
        if query.wait and not page["entries"]:
            long_poll.ask_again(request, long_poll.Wait(self.access, self.seat, query.after, query.wait))
        return Response(page)


class MarkRead(SeatRoute):
    @extend_schema(operation_id="mark_read", tags=["Play"], request=Bookmark, responses={204: None})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Say how far your player has read.

        The site counts what is unread from there. The mark only moves on, and not past the feed's end.
        """
        feeds.mark_read(self.seat, self.body(Bookmark).seq)
        return Response(status=204)


class View(SeatRoute):
    @extend_schema(operation_id="read_view", tags=["Play"], parameters=query_parameters(ViewQuery), responses=dict)
    def get(self, request: Request, campaign_id: str, view: str) -> Response:
        """See what your character perceives."""
        query = self.query(ViewQuery)
        return Response(views.read(Viewer.at(self.seat, query.as_character or None, query.room or None), view))


class RewindPreview(SeatRoute):
    @extend_schema(operation_id="preview_rewind", tags=["Play"], responses=shapes.RewindPreview)
    def get(self, request: Request, campaign_id: str, turn: str) -> Response:
        """See what the `rewind` command would undo.

        For the DM.
        """
        return Response(rewind.preview(self.seat, turn))
