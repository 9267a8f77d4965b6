import secrets
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import dateformat, timezone

from campaigns.models import Seat

TOLD_FOR = timedelta(days=30)


def new_code() -> str:
    return secrets.token_urlsafe(24)


class Site(models.Model):
    """The one row that says whose site this is."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="owned_site")
    owner_code = models.CharField(default=new_code, editable=False)
    open_signup = models.BooleanField(
        "anyone may make an account",
        default=False,
        help_text="When this is off, an account is made only through an invite to a campaign.",
    )
    # Why the last email could not be sent, unless it could.
    mail_failure = models.CharField(blank=True, editable=False)
    mail_failed_at = models.DateTimeField(null=True, editable=False)

    @classmethod
    def load(cls) -> Self:
        return cls.objects.get_or_create(pk=1)[0]

    @classmethod
    def lock(cls) -> Self:
        return cls.objects.select_for_update().get_or_create(pk=1)[0]


class PasswordReset(models.Model):
    """A link that sets an account's password once. When it has been used, it stays as a record for the holder."""

    digest = models.CharField(primary_key=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The name of the site's owner at the time, or nothing for the command line.
    made_by = models.CharField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)

    @classmethod
    def lately(cls) -> models.QuerySet[Self]:
        """Those that their accounts' holders are still told of, the latest first."""
        return cls.objects.filter(used_at__gt=timezone.now() - TOLD_FOR).order_by("-used_at")

    @property
    def source(self) -> str:
        return f"a link from {self.made_by}, the site's owner" if self.made_by else "a link made on the server"

    @property
    def story(self) -> str:
        assert self.used_at
        when = dateformat.format(self.used_at, r"j F \a\t H:i T")
        return f"Your password was reset on {when}, with {self.source}."


class Submission(models.Model):
    """A form that was acted on, and the page that it led to."""

    digest = models.CharField(primary_key=True)
    location = models.CharField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class Mailbox(models.Model):
    """Where an account wants to hear that a game waits on it. Nothing but the link goes to an unconfirmed address."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    address = models.CharField(blank=True)
    confirmed = models.BooleanField(default=False)
    time_zone = models.CharField(default="UTC")
    # In the links that confirm and stop. It changes with the address, and is shown nowhere but in emails.
    key = models.CharField(default=new_code, unique=True)
    # When it has lately asked for a link.
    asked = ArrayField(models.DateTimeField(), default=list)


class Mailed(models.Model):
    """A seat's last email. It gets no other, but for one reminder, until its player has read further or acted."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    at = models.DateTimeField()
    read_seq = models.PositiveIntegerField()
    reminder = models.BooleanField()
