"""How allauth words things here, and what goes with signing in and out."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.models import User
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest, HttpResponse

from campaigns.group import members
from pages.accounts import passwords
from pages.models import PasswordReset

logger = logging.getLogger(__name__)

MAX_ACCOUNT_NAME = 30
NAME_RULES = [
    UnicodeUsernameValidator(message="A name is one word: letters, digits, dots, dashes and underscores."),
    MaxLengthValidator(MAX_ACCOUNT_NAME, "A name has at most %(limit_value)d characters."),
]
# The next page makes these plain.
UNSAID = {"account/messages/logged_in.txt", "account/messages/logged_out.txt"}


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match.",
        "username_taken": "Someone here has that name. Pick another, or type its password if it is yours.",
    }

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template not in UNSAID:
            super().add_message(request, level, message_template, *args, **kwargs)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        name = credentials.get("username", "")
        with passwords.signing_in(request, name):
            if user := super().authenticate(request, **credentials):
                return user
            # Never the name, since people type passwords there.
            logger.warning("A sign-in failed.", extra={"address": request.META.get("REMOTE_ADDR")})
            raise ValidationError(self._mismatch(request, name))

    def _mismatch(self, request: HttpRequest, name: str) -> str:
        """Someone whose password was reset behind their back would otherwise think that they had forgotten it."""
        told = str(self.error_messages["username_password_mismatch"])
        resets = PasswordReset.lately().filter(user__username__iexact=name)
        reset = resets.first() if passwords.has_signed_in(request, name) else None
        return f"{told} {reset.story}" if reset else told

    def post_login(self, request: HttpRequest, user: Any, **how: Any) -> HttpResponse:
        response = super().post_login(request, user, **how)
        passwords.remember(response, user.username)
        return response

    def logout(self, request: HttpRequest) -> None:
        seats = list(request.user.seats.all()) if isinstance(request.user, User) else []
        super().logout(request)
        members.readmit(seats)

    def set_password(self, user: Any, password: str) -> None:
        super().set_password(user, password)
        PasswordReset.objects.filter(user=user, used_at=None).delete()
        members.readmit(user.seats.all())
