"""Nudges after a commit. Losing one loses nothing: clients read missed entries from Postgres, and jobs are swept up."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgpack
import redis
from celery import current_app
from django.conf import settings
from kombu.exceptions import OperationalError

from campaigns import redis_client

RUN_JOB = "campaigns.run_job"


def group(campaign_id: str) -> str:
    """The channel group that every socket of a campaign joins."""
    return f"campaign.{campaign_id}"


def publish(campaign_id: str, frames: Mapping[str, Mapping[str, Any]]) -> None:
    """Send each seat's sockets its own frame, as one `table.frames` message to the campaign's group.

    This writes what the channel layer's `group_send` would, since calling that from a thread opens a new connection
    each time.
    """
    if not frames:
        return
    channel = f"{settings.CHANNEL_PREFIX}__group__{group(campaign_id)}"
    message = msgpack.packb({"type": "table.frames", "frames": frames})  # type: ignore[no-untyped-call]
    with suppress(redis.RedisError):
        redis_client.client().publish(channel, message)


def wake(job_id: str) -> None:
    if redis_client.is_away():
        return
    try:
        current_app.send_task(RUN_JOB, [job_id], retry=False, ignore_result=True)
    except (OperationalError, redis.RedisError) as error:
        redis_client.lose(settings.REDIS_URL, error)
