"""PostgreSQL, which holds everything, and Redis, which only carries news."""

import os
import ssl

import dj_database_url

from wayside.problems import Problem

_pool = os.environ.get("WAYSIDE_DATABASE_POOL") or "16"
if _pool not in map(str, range(4, 65)):
    raise Problem("WAYSIDE_DATABASE_POOL must be a number of connections, from 4 to 64.")
DATABASE_POOL_SIZE = int(_pool)
# Commands from sockets run on at most this many threads, which leaves connections for pages.
COMMAND_THREADS = DATABASE_POOL_SIZE // 2
_database = dj_database_url.parse(os.environ.get("DATABASE_URL") or "postgres:///wayside")
_database["ENGINE"] = "wayside.backend"
# A server on another machine can vanish without closing its connections. The address may say otherwise.
_vanishing = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}
_database["OPTIONS"] = _vanishing | _database.get("OPTIONS", {})
_database["OPTIONS"]["pool"] = {"min_size": 1, "max_size": DATABASE_POOL_SIZE}
DATABASES = {"default": _database}

REDIS_URL = os.environ.get("REDIS_URL") or "redis://127.0.0.1:6379/0"
REDIS_PATIENCE_SECONDS = 1
# Publishing ignores Redis's database numbers, so sites that share a server need different prefixes.
CHANNEL_PREFIX = os.environ.get("WAYSIDE_CHANNEL_PREFIX") or "wayside"
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL], "prefix": CHANNEL_PREFIX},
    }
}

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://", 1).replace(".sock?db=", ".sock?virtual_host=")
CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED} if REDIS_URL.startswith("rediss:") else None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# A command wakes a worker as it commits, and must not wait on a Redis that hangs.
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_timeout": REDIS_PATIENCE_SECONDS,
    "socket_connect_timeout": REDIS_PATIENCE_SECONDS,
    "max_retries": 0,
}
CELERY_BROKER_CONNECTION_TIMEOUT = REDIS_PATIENCE_SECONDS
CELERY_IMPORTS = ["wayside.worker", "wayside.pruning"]
CELERY_TASK_DEFAULT_QUEUE = CHANNEL_PREFIX
CELERY_TASK_IGNORE_RESULT = True
# No task here is acknowledged late, so this only spares the log a warning.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
