"""One email to one seat. It quotes that seat's own feed, and so holds only what its player could read at the table."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as spelt
from django.utils.text import Truncator

from campaigns import awaiting, feeds, jobs
from campaigns.awaiting import Wait
from campaigns.models import Job, Seat
from pages.mail import sending
from pages.models import Mailbox, Mailed

JOB = "mail_letter"
# How long after each failure the next try comes. After the last there is none.
RETRIES = (timedelta(minutes=1), timedelta(minutes=10), timedelta(hours=1))
# Longer than a server could take by stalling at every step.
LEASE_SECONDS = 300
MOST_LINES = 15
LONGEST_LINE = 600
# What waits is said at the top, and the dice are not the story.
UNQUOTED = {"decision", "retracted", "roll", "tactics", "turn"}


def order(seat: Seat, *, reminder: bool, failures: int = 0) -> None:
    due_at = timezone.now() + (RETRIES[failures - 1] if failures else timedelta())
    data = {"seat": seat.id, "reminder": reminder, "failures": failures}
    Job.objects.create(campaign_id=seat.campaign_id, kind=JOB, data=data, due_at=due_at)


@jobs.job(JOB, attempts=1, lease_seconds=lambda: LEASE_SECONDS)
def deliver(job: Job) -> None:
    """A worker that dies may have sent it, so it is then not sent again. What has been answered is not sent at all."""
    seat = Seat.objects.filter(id=job.data["seat"]).select_related("campaign").first()
    box = Mailbox.objects.filter(user=seat.user_id, confirmed=True).first() if seat else None
    if not seat or not box or not sending.is_set_up():
        return
    try:
        if waits := awaiting.on([seat]).get(seat.id):
            _write(seat, box, waits, reminder=job.data["reminder"])
            return
    except sending.Undelivered:
        if job.data["failures"] < len(RETRIES):
            order(seat, reminder=job.data["reminder"], failures=job.data["failures"] + 1)
            return
    # It never went, so it is not the one email that they get.
    Mailed.objects.filter(seat=seat).delete()


def _write(seat: Seat, box: Mailbox, waits: list[Wait], *, reminder: bool) -> None:
    unread = [each for each in feeds.before(seat) if each["seq"] > seat.read_seq and each["type"] not in UNQUOTED]
    deadline = waits[0].deadline and waits[0].deadline.astimezone(ZoneInfo(box.time_zone))
    context = {
        "name": seat.campaign.name,
        "waits": [each.text for each in waits],
        "until": deadline and spelt(deadline, "l j F, H:i T"),
        "lines": [Truncator(each["text"]).chars(LONGEST_LINE) for each in unread[-MOST_LINES:]],
        "table": settings.SITE_URL + reverse("table", args=[seat.campaign_id]),
    }
    subject = f"{'Time is running out' if reminder else 'Your turn'} in {seat.campaign.name}"
    stop = f"{settings.SITE_URL}{reverse('email_stop')}?key={box.key}"
    sending.send(box.address, subject, "waiting", context, stop=stop)
