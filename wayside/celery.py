"""The Celery application, through which web processes wake workers."""

import os

from celery import Celery

# Celery looks for Django as it is constructed, so this must come first.
os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wayside.settings")

app = Celery("wayside")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks()
