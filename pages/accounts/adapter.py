"""How allauth words things here."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.validators import MaxLengthValidator
from django.http import HttpRequest

MAX_ACCOUNT_NAME = 30
NAME_RULES = [
    UnicodeUsernameValidator(message="A name is one word: letters, digits, dots, dashes and underscores."),
    MaxLengthValidator(MAX_ACCOUNT_NAME, "A name has at most %(limit_value)d characters."),
]
# The next page makes these plain.
UNSAID = {"account/messages/logged_in.txt", "account/messages/logged_out.txt"}


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "enter_current_password": "That is not your current password.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
        "username_password_mismatch": "That name and password do not match.",
        "username_taken": "Someone here has that name. Pick another, or type its password if it is yours.",
    }

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if message_template not in UNSAID:
            super().add_message(request, level, message_template, *args, **kwargs)
