"""Handing one message to the mail server."""

import logging
from email.policy import default
from email.utils import make_msgid, parseaddr
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone

from campaigns import jobs
from pages.models import Site

logger = logging.getLogger(__name__)

LONGEST_LINE = 998
LONGEST_CAUSE = 300


class Undelivered(Exception):
    """Its text is for the site's owner alone, since it may name the server."""


class _Message(EmailMessage):
    def message(self, *, policy: Any = default) -> Any:
        """A link in a header is encoded, and no longer works, if it has to be folded."""
        unfolded = policy.clone(max_line_length=LONGEST_LINE)
        return super().message(policy=unfolded)


def is_set_up() -> bool:
    return bool(settings.MAIL_FROM)


def one_line(text: str) -> str:
    """Users' words as a header can hold them: no line break, and nothing that a reader would decode into one."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split()).replace("=?", "= ?")


def send(address: str, subject: str, template: str, context: dict[str, Any], *, stop: str = "") -> None:
    """`stop` is the link that unsubscribes. What went wrong is kept for the site's owner to read."""
    domain = parseaddr(settings.MAIL_FROM)[1].rpartition("@")[2]
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": make_msgid(domain=domain)}
    if stop:
        headers |= {"List-Unsubscribe": f"<{stop}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    body = render_to_string(f"mail/{template}.txt", context | {"site": settings.SITE_URL, "stop": stop})
    jobs.release_connection()
    try:
        _Message(one_line(subject), body, settings.MAIL_FROM, [address], headers=headers).send()
    except (OSError, ValueError) as error:
        cause = one_line(f"{type(error).__name__}: {error}")[:LONGEST_CAUSE]
        logger.warning("An email could not be sent: %s", error)
        Site.objects.update(mail_failure=cause, mail_failed_at=timezone.now())
        raise Undelivered(cause) from None
    Site.objects.exclude(mail_failure="").update(mail_failure="", mail_failed_at=None)
