"""PostgreSQL, which holds everything, and Redis, which only carries news."""

import os
import ssl

import dj_database_url

# Commands from sockets run on at most COMMAND_THREADS threads, which leaves connections for pages.
DATABASE_POOL_SIZE = 16
COMMAND_THREADS = 8
# Health checks make the pool replace connections that died with a restart of the server.
DATABASES = {
    "default": dj_database_url.parse(os.environ.get("DATABASE_URL") or "postgres:///wayside", conn_health_checks=True)
}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": DATABASE_POOL_SIZE, "timeout": 10}

REDIS_URL = os.environ.get("REDIS_URL") or "redis://127.0.0.1:6379/0"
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
CELERY_IMPORTS = ["wayside.worker"]
CELERY_TASK_DEFAULT_QUEUE = CHANNEL_PREFIX
CELERY_TASK_IGNORE_RESULT = True
# No task here is acknowledged late, so this only spares the log a warning.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
