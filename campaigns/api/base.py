"""What every route is built on: the caller, their seat, checked input and paged lists."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from django.contrib.auth.models import User
from django.db.models import QuerySet
from pydantic import BaseModel, Field
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns import refusals, seating
from campaigns.api import untrusted
from campaigns.models import Seat

PAGE = 100


class PageQuery(BaseModel):
    offset: int = Field(0, ge=0, le=2**31 - 1, description="How many rows to skip. `next` holds the right one.")


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> tuple[BaseRenderer, str]:
        return renderers[0], renderers[0].media_type


class Route(APIView):
    """A route for any account. To refuse, raise a `Refusal`."""

    content_negotiation_class = AlwaysJson
    max_bytes = untrusted.MAX_COMMAND_BYTES

    @property
    def user(self) -> User:
        return cast(User, self.request.user)

    def json(self) -> Any:
        """The body, whatever its Content-Type claims. No body counts as `{}`."""
        raw = self.request.read(self.max_bytes + 1)
        if len(raw) > self.max_bytes:
            raise untrusted.too_large(self.max_bytes)
        document = untrusted.parse(raw or b"{}")
        untrusted.check(document)
        return document

    def body[M: BaseModel](self, model: type[M]) -> M:
        return untrusted.validate(model, self.json())

    def query[M: BaseModel](self, model: type[M]) -> M:
        return untrusted.validate(model, self.request.query_params.dict())

    def page[T](self, rows: Sequence[T] | QuerySet[Any, T], present: Callable[[T], dict[str, Any]]) -> Response:
        """One page of rows that are already in a stable order."""
        start = self.query(PageQuery).offset
        end = start + PAGE
        found = list(rows[start : end + 1])
        following = replace_query_param(self.request.build_absolute_uri(), "offset", end) if found[PAGE:] else None
        return Response({"results": [present(row) for row in found[:PAGE]], "next": following})


class SeatRoute(Route):
    """A route under `campaigns/<campaign_id>/`. To an outsider it does not exist."""

    seat: Seat

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.seat = seating.seat_at(self.user, kwargs["campaign_id"])


class DmRoute(SeatRoute):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not self.seat.is_dm:
            raise refusals.forbidden("Only the DM can do that.")
