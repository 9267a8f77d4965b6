from importlib import import_module

from django.apps import AppConfig


class WaysideConfig(AppConfig):
    name = "wayside"

    def ready(self) -> None:
        """Celery is set up here rather than in `__init__`, which the launcher imports before anything is installed."""
        import_module("wayside.celery")
