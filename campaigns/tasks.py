from celery import shared_task

from campaigns import delivery
from campaigns.sweeper import SWEEPER


@shared_task(name=delivery.RUN_JOB)
def run_job(job_id: str) -> None:
    SWEEPER.start(job_id)
