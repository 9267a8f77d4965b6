"""The API takes tokens and never cookies, so another site cannot make a browser call it."""

from django.contrib.auth.models import User
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from campaigns import rates, tokens
from campaigns.tokens import Access


def bearer(authorization: str, address: str) -> Access | None:
    """What an `Authorization` header allows. A right token always works, whatever else its address has sent."""
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer":
        return None
    if (access := tokens.access_for(secret.strip())) is None:
        rates.WRONG_TOKENS.spend(rates.network(address))
    return access


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Access] | None:
        access = bearer(request.headers.get("Authorization", ""), request.META.get("REMOTE_ADDR", ""))
        return (access.user, access) if access else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
