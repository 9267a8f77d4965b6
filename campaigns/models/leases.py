from django.db import models


class Lease(models.Model):
    """A worker's thread at work on a job. It counts until the thread is free, even if the job has been cancelled."""

    id = models.BigAutoField(primary_key=True)
    campaign = models.CharField()
    job = models.CharField()
    attempt = models.PositiveIntegerField()
    calls_model = models.BooleanField()
    # The worker moves this on for as long as it lives.
    until = models.DateTimeField()
