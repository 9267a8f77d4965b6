"""The daily backup, and whether it is being taken."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.utils import timezone

from campaigns import chores
from campaigns.models import Chore
from wayside.backups import folder, taking

CHORE = "backup"
OVERDUE = timedelta(days=2)


@chores.daily(CHORE)
def back_up() -> None:
    # A site that nobody has joined may be a new home, whose empty backups would push out those of the old one.
    if settings.BACKUPS_KEPT and User.objects.exists():
        folder.prune(taking.take("daily"), "daily")


def trouble() -> str | None:
    """A sentence for the host, if backups are not being taken as they should be."""
    if not settings.BACKUPS_KEPT:
        return None
    if chore := Chore.objects.filter(name=CHORE).exclude(failure="").first():
        return f"The daily backup failed, and is tried again each hour. {chore.failure}"
    age = folder.newest_age()
    if (age is None or age > OVERDUE) and User.objects.filter(date_joined__lt=timezone.now() - OVERDUE).exists():
        state = "There is no backup" if age is None else f"The newest backup is {age.days} days old"
        return f"{state} in {settings.BACKUP_DIR}. One is due within minutes of the site's start, and then each day."
    return None
