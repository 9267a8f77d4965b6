"""What every route is built on: the caller, their seat, checked input, paged lists and conditional requests."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from pydantic import BaseModel
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.permissions import SAFE_METHODS
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from campaigns import engine, refusals
from campaigns.api import etags, paging, untrusted
from campaigns.api.paging import PageQuery as PageQuery
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.tokens import Access

CONDITIONAL = ("PATCH", "DELETE")


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> tuple[BaseRenderer, str]:
        return renderers[0], renderers[0].media_type


class Route(APIView):
    """A route for any account. To refuse, raise a `Refusal`."""

    content_negotiation_class = AlwaysJson
    max_bytes = untrusted.MAX_COMMAND_BYTES
    # Whether a token for one campaign may read it, though its address names none.
    any_token_reads = False

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        writes = request.method not in SAFE_METHODS
        if writes or "campaign_id" in kwargs or not self.any_token_reads:
            self.access.check(kwargs.get("campaign_id"), writes=writes)
        method = str(request.method).lower()
        if "If-Match" in request.headers and request.method in CONDITIONAL and hasattr(self, method):
            setattr(self, method, partial(self._if_unchanged, getattr(self, method)))

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(response, Response) and response.status_code == 200 and request.method != "POST":
            known = request.headers.get("If-None-Match", "") if request.method in SAFE_METHODS else ""
            response.add_post_render_callback(partial(etags.stamp, known))
        return super().finalize_response(request, response, *args, **kwargs)

    @transaction.atomic
    def _if_unchanged(self, write: Callable[..., Response], request: Request, **kwargs: Any) -> Response:
        """Write only if a GET of the same address would answer as the caller remembers."""
        self.hold()
        if not self.repeats():
            now = cast(Any, self).get(request, **kwargs).data if hasattr(self, "get") else None
            if not etags.among(etags.of(JSONRenderer().render(now)), request.headers["If-Match"]):
                raise Refusal("precondition_failed", "That has changed since you read it. Nothing was done.", 412)
        return write(request, **kwargs)

    def hold(self) -> None:
        """Keep what this address names from changing until the transaction ends."""

    def repeats(self) -> bool:
        """Whether this request has been carried out before, and is only to be answered again."""
        return False

    @property
    def access(self) -> Access:
        return cast(Access, self.request.auth)

    @property
    def user(self) -> User:
        return self.access.user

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

    def page[T](
        self,
        rows: Sequence[T] | QuerySet[Any, T],
        present: Callable[[T], dict[str, Any]],
        name: Callable[[T], str] = str,
    ) -> Response:
        """One page of rows that are already in order. In a plain list, `name` tells them apart."""
        asked = self.query(PageQuery)
        found, cursor = paging.of_list(rows, asked, name) if isinstance(rows, Sequence) else paging.of_rows(rows, asked)
        following = cursor and replace_query_param(self.request.build_absolute_uri(), "cursor", cursor)
        return Response({"results": [present(row) for row in found], "next": following})


class SeatRoute(Route):
    """A route under `campaigns/<campaign_id>/`. To an outsider it does not exist."""

    seat: Seat

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.seat = self.access.seat_at(kwargs["campaign_id"])

    def hold(self) -> None:
        self.seat.campaign = engine.lock(self.seat.campaign_id)


class DmRoute(SeatRoute):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if not self.seat.is_dm:
            raise refusals.forbidden("Only the DM can do that.")
