"""The API takes tokens and never cookies, so another site cannot make a browser call it."""

from django.contrib.auth.models import User
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from campaigns import tokens


def bearer(authorization: str) -> User | None:
    """The account that an `Authorization` header names."""
    scheme, _, secret = authorization.partition(" ")
    return tokens.account_for(secret.strip()) if scheme.lower() == "bearer" else None


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, None] | None:
        user = bearer(request.headers.get("Authorization", ""))
        return (user, None) if user else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
