"""API tokens. A token is long and random, so a plain digest keeps it safe and can be looked up."""

import hashlib
import secrets

from django.contrib.auth.models import User

from campaigns.models import Token


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(user: User, label: str = "") -> str:
    """Make a token and return its secret, which is never shown again."""
    secret = f"way_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, label=label, digest=_digest(secret))
    return secret


def account_for(secret: str) -> User | None:
    return User.objects.filter(tokens__digest=_digest(secret), is_active=True).first()
