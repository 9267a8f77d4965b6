from celery import shared_task

from campaigns import delivery, jobs


@shared_task(name=delivery.RUN_JOB)
def run_job(job_id: str) -> None:
    try:
        jobs.run(job_id)
    finally:
        jobs.release_connection()
