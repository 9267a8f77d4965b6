"""Whose socket this is: a program's, by its token, or a page's, by its login cookie."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest, parse_cookie

from campaigns.api.authentication import bearer
from campaigns.ids import could_name_a_row
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.tokens import Access


def headers_of(scope: Mapping[str, Any]) -> dict[str, str]:
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}


def address_of(scope: Mapping[str, Any]) -> str:
    return str((scope.get("client") or [""])[0])


def is_page(headers: Mapping[str, str]) -> bool:
    """A proxy that asks for a password makes browsers send `Authorization` too, under another scheme."""
    return not headers.get("authorization", "").lower().startswith("bearer")


def admit(headers: Mapping[str, str], address: str, campaign_id: str) -> tuple[Access, Seat]:
    access = _signed_in(headers) if is_page(headers) else bearer(headers["authorization"], address)
    if access is None:
        raise Refusal("unauthenticated", "Sign in on this site, or send a valid API token.", 401)
    return access, access.seat_at(campaign_id)


def _signed_in(headers: Mapping[str, str]) -> Access | None:
    session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME, "")
    if not (from_this_site(headers) and could_name_a_row(session_key)):
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = auth.get_user(request)
    return Access(user) if isinstance(user, User) else None


def from_this_site(headers: Mapping[str, str]) -> bool:
    """Any site can make a browser open a socket with our cookie, but the browser always says which site it was."""
    origin = headers.get("origin")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    return origin in (f"{scheme}://{headers.get('host')}" for scheme in ("http", "https"))
