import secrets
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_owner_code() -> str:
    return secrets.token_urlsafe(24)


class Site(models.Model):
    """The one row that says whose site this is."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="owned_site")
    owner_code = models.CharField(default=new_owner_code, editable=False)
    open_signup = models.BooleanField(
        "anyone may make an account",
        default=False,
        help_text="When this is off, an account is made only through an invite to a campaign.",
    )

    @classmethod
    def load(cls) -> Self:
        return cls.objects.get_or_create(pk=1)[0]

    @classmethod
    def lock(cls) -> Self:
        return cls.objects.select_for_update().get_or_create(pk=1)[0]


class Submission(models.Model):
    """A form that was acted on, and the page that it led to."""

    digest = models.CharField(primary_key=True)
    location = models.CharField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
