"""Limits on guessing a password, which a stranger cannot turn into a lock on its account.

A browser that has signed in under a name before is counted apart from all others, so no stranger spends its tries.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from campaigns.rates import Limited, Rate
from pages.access import address

_TOO_MANY = "Too many wrong passwords."
FROM_ONE_PLACE = Rate("wrong passwords for a name from one place", 5, 1, _TOO_MANY)
FOR_A_NAME = Rate("wrong passwords for a name", 50, 5, _TOO_MANY)
FROM_AN_ADDRESS = Rate("wrong passwords from an address", 100, 10, _TOO_MANY)

COOKIE = "known_browser"
COOKIE_SECONDS = 400 * 24 * 3600
NOT_CURRENT = "That is not your current password."


def _plain(name: str) -> str:
    """Names match in any letter case, by the database's rule, which goes through capitals."""
    return name.upper().casefold()


def _mark(name: str) -> str:
    return salted_hmac(COOKIE, ascii(_plain(name)), algorithm="sha256").hexdigest()


def remember(response: HttpResponse, name: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, _mark(name), COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")


def has_signed_in(request: HttpRequest, name: str) -> bool:
    return constant_time_compare(request.COOKIES.get(COOKIE, ""), _mark(name))


@contextmanager
def _limited(*counts: tuple[Rate, object]) -> Iterator[None]:
    """Count a try that raises. One that a limit refuses counts toward none."""
    with ExitStack() as refunds:
        try:
            for rate, who in counts:
                rate.spend(who)
                refunds.callback(rate.refund, who)
        except Limited as limited:
            raise ValidationError(limited.detail, code=limited.code) from None
        try:
            yield
        except ValidationError:
            refunds.pop_all()
            raise


@contextmanager
def signing_in(request: HttpRequest, name: str) -> Iterator[None]:
    who, place = _plain(name), address(request)
    strange = [(FROM_ONE_PLACE, (who, place)), (FROM_AN_ADDRESS, place), (FOR_A_NAME, who)]
    with _limited(*[(FROM_ONE_PLACE, (who, COOKIE))] if has_signed_in(request, name) else strange):
        yield


def confirm(user: User, password: str) -> None:
    """For someone who is signed in, and is about to do what cannot be taken back."""
    with _limited((FROM_ONE_PLACE, user.pk)):
        if not user.check_password(password):
            raise ValidationError(NOT_CURRENT)
