"""One web process or one worker, in the foreground: `web HOST PORT [shared]`, or `worker`."""

import logging
import os
import signal
import sys

import uvicorn
from celery.signals import setup_logging

from wayside import database, logs, roster
from wayside.celery import app
from wayside.launcher import network, prepare
from wayside.problems import reported

logger = logging.getLogger("wayside.serve")

# Well above the application's own limit, so that it is the one to answer an oversized frame.
MAX_FRAME_BYTES = 1024 * 1024


def main(role: str, *arguments: str) -> None:
    # The system ignores a signal with no handler when it is sent to a container's first process.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    prepare.set_up_django()
    logs.catch_strays()
    with database.explained():
        database.require_current()
        if shortage := roster.shortage(len(roster.serving()) + 1):
            logger.warning(shortage)
    roster.join_as(role)
    logger.info("A process started.", extra={"role": role})
    if role == "web":
        web(arguments[0], int(arguments[1]), shared="shared" in arguments[2:])
    else:
        worker()


def web(host: str, port: int, shared: bool) -> None:
    config = uvicorn.Config(
        "wayside.web:application",
        ws="wayside.sockets:Protocol",
        ws_max_size=MAX_FRAME_BYTES,
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        # Longer than a proxy keeps its own, or it may send a request just as the connection closes.
        timeout_keep_alive=150,
        timeout_graceful_shutdown=3,
        workers=1,
    )
    # Whoever sees the port open takes the process for ready.
    config.load()
    uvicorn.Server(config).run([network.listen(host, port, shared)])


def worker() -> None:
    # Django's checks would load every page's code, which a worker never runs.
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    # With a receiver here, Celery leaves logging as the settings made it.
    setup_logging.connect(lambda **_: None, weak=False)
    # Celery says that it is stopping on standard output, outside any log.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # A task only hands its job to the sweeper's threads.
    options = ["--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", *options])


if __name__ == "__main__":
    with reported():
        main(*sys.argv[1:])
