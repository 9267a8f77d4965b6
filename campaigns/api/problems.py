"""Every error under /api/ is `application/problem+json` (RFC 9457) with a stable `code`."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from asgiref.typing import ASGISendCallable
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException

from campaigns.refusals import Refusal
from rules.errors import RuleError

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"

# What to say when Django or DRF, not the game, turned a request down.
_BY_STATUS = {
    400: ("invalid", "The request could not be read. Check its address and headers."),
    401: ("unauthenticated", "Send a valid API token, as `Authorization: Bearer TOKEN`."),
    403: ("forbidden", "That is not yours to do."),
    404: ("not_found", "There is no such route. Routes start with /api/v1/ and end with a slash."),
    405: ("method_not_allowed", "This route does not take that method."),
    413: ("too_large", "That is too large."),
    415: ("unsupported_media_type", "This route does not take that Content-Type."),
    500: ("server_error", "Something went wrong on the server. A command is safe to send again with the same key."),
    503: ("unavailable", "The site's database is away, or its disk is full. It is safe to try again in a moment."),
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "5"}}


def of_status(status: int) -> Refusal:
    code, detail = _BY_STATUS.get(status) or _BY_STATUS[status // 100 * 100]
    return Refusal(code, detail, status)


def of_error(error: Exception) -> Refusal:
    """What to tell a client. A fault of the server's own is logged, and its details stay there."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RuleError):
        return Refusal(error.code, error.detail, 400)
    if isinstance(error, OperationalError):
        logger.error("The database failed: %s", error)
        return of_status(503)
    logger.error("A request failed.", exc_info=error)
    return of_status(500)


def respond(refusal: Refusal) -> JsonResponse:
    body = {"title": HTTPStatus(refusal.status).phrase, **refusal.as_dict()}
    return JsonResponse(body, status=refusal.status, content_type=MEDIA_TYPE, headers=headers_for(refusal))


def headers_for(refusal: Refusal) -> dict[str, str]:
    wait = refusal.extra.get("retry_after")
    return {"Retry-After": str(wait)} if wait else _HEADERS.get(refusal.status, {})


async def send_to(send: ASGISendCallable, refusal: Refusal) -> None:
    """Answer from outside Django. The request may not have been read, so its connection is not used again."""
    response = respond(refusal)
    headers = [(name.lower().encode(), value.encode()) for name, value in [*response.items(), ("Connection", "close")]]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers, "trailers": False})
    await send({"type": "http.response.body", "body": response.content, "more_body": False})


def handle(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    """DRF's exception handler. What it leaves goes to Django, and then through `middleware`."""
    if isinstance(error, APIException):
        return respond(of_status(error.status_code))
    return respond(of_error(error)) if isinstance(error, Refusal | RuleError | OperationalError) else None


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def replace_error_pages(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        failed = response.status_code >= 400 and response.get("Content-Type") != MEDIA_TYPE
        if failed and request.path.startswith("/api/"):
            # Changed in place, since Django marks a response whose error it has logged.
            response.content = respond(of_status(response.status_code)).content
            response["Content-Type"], response["Content-Length"] = MEDIA_TYPE, len(response.content)
        return response

    return replace_error_pages


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    """Without this, a missing slash would be redirected, and a client would repeat its POST as a GET."""
    return respond(of_status(404))
