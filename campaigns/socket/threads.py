"""Database work for async code. Channels' default is one thread, where a slow command would stall every socket."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from channels.db import database_sync_to_async
from django.conf import settings

_POOL = ThreadPoolExecutor(settings.COMMAND_THREADS, "command")


async def in_thread[T, *Args](function: Callable[[*Args], T], *args: *Args) -> T:
    """Run a function on a bounded pool, and give its database connection back straight after."""
    return await database_sync_to_async(function, thread_sensitive=False, executor=_POOL)(*args)
