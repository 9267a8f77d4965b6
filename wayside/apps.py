import atexit
import gc
from importlib import import_module

from django.apps import AppConfig
from django.db import connection

# By default the collector would run many times within one command, and while the apps load, over objects still in use.
gc.set_threshold(50_000)


class WaysideConfig(AppConfig):
    name = "wayside"

    def ready(self) -> None:
        # Not in `__init__`, which the launcher imports before anything is installed.
        import_module("wayside.celery")
        import_module("wayside.backups.daily")
        import_module("wayside.checks")
        # What is loaded by now stays for good, so no collection need look at it again, not even the one at exit.
        gc.freeze()
        # Left to the garbage collector, the pool holds up the exit for twenty seconds.
        atexit.register(connection.close_pool)  # type: ignore[attr-defined]
