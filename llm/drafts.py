"""Prose in progress. Drafts are neither numbered nor stored: each holds all the text so far, so any may be lost."""

import time

from campaigns import delivery
from campaigns.models import Job, Seat

EVERY_SECONDS = 0.1


class Drafts:
    def __init__(self, job: Job, audience: list[str]) -> None:
        self.job = job
        seats = Seat.objects.filter(campaign_id=job.campaign_id)
        self.readers = [seat.id for seat in seats if seat.is_dm or seat.id in audience]
        self.sent_at: float | None = None

    def show(self, text: str) -> None:
        if self.sent_at is None or time.monotonic() - self.sent_at >= EVERY_SECONDS:
            self._send(text)

    def withdraw(self) -> None:
        if self.sent_at is not None:
            self._send("")

    def _send(self, text: str) -> None:
        frame = {"draft": self.job.id, "turn": self.job.turn, "text": text.lstrip()}
        delivery.publish(self.job.campaign_id, dict.fromkeys(self.readers, frame))
        self.sent_at = time.monotonic()
