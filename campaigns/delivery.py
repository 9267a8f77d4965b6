"""Nudges after a commit. Losing one loses nothing: clients read missed entries from Postgres, and jobs are swept up."""

import logging
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgpack
import redis
from celery import current_app
from django.conf import settings
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)

RUN_JOB = "campaigns.run_job"


def group(campaign_id: str) -> str:
    """The channel group that every socket of a campaign joins."""
    return f"campaign.{campaign_id}"


@cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2)


def publish(campaign_id: str, frames: Mapping[str, Mapping[str, Any]]) -> None:
    """Send each seat's sockets its own frame, as one `table.frames` message to the campaign's group.

    This writes what the channel layer's `group_send` would, since calling that from a thread opens a new connection
    each time.
    """
    if not frames:
        return
    channel = f"{settings.CHANNEL_PREFIX}__group__{group(campaign_id)}"
    message = msgpack.packb({"type": "table.frames", "frames": frames})  # type: ignore[no-untyped-call]
    try:
        _redis(settings.REDIS_URL).publish(channel, message)
    except redis.RedisError as error:
        logger.warning("Could not push to sockets, which will catch up by themselves: %s", error)


def wake(job_id: str) -> None:
    try:
        current_app.send_task(RUN_JOB, [job_id], retry=False, ignore_result=True)
    except (OperationalError, redis.RedisError) as error:
        logger.warning("Could not wake a worker, so the job waits for the sweeper: %s", error)
