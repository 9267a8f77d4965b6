"""What a Celery worker does besides tasks: the sweeper, which fires deadlines and rescues lost jobs, and chores."""

import threading
import warnings

from celery.signals import worker_init, worker_shutting_down

from campaigns import chores
from campaigns.sweeper import SWEEPER

stop = threading.Event()

# Whether to run as root is the host's choice, and nothing here is pickled.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")


# Not once it is ready, which it is only when Redis answers.
@worker_init.connect
def start_sweeper(**_: object) -> None:
    threading.Thread(target=SWEEPER.run_until, args=[stop], name="sweeper", daemon=True).start()
    threading.Thread(target=chores.run_forever, args=[stop], name="chores", daemon=True).start()


@worker_shutting_down.connect
def stop_sweeper(**_: object) -> None:
    stop.set()
