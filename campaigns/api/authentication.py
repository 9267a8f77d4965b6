"""The API takes tokens and never cookies, so another site cannot make a browser call it."""

from django.contrib.auth.models import User
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from campaigns import tokens
from campaigns.tokens import Access


def bearer(authorization: str) -> Access | None:
    """What an `Authorization` header allows."""
    scheme, _, secret = authorization.partition(" ")
    return tokens.access_for(secret.strip()) if scheme.lower() == "bearer" else None


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Access] | None:
        access = bearer(request.headers.get("Authorization", ""))
        return (access.user, access) if access else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
