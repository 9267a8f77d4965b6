"""The launcher's own Python processes, and the signals that end it and them."""

import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from types import FrameType

from wayside.problems import Problem

# -P keeps whatever is in the current folder from being imported in place of Wayside.
PYTHON = (sys.executable, "-P", "-m")
PREPARE = (*PYTHON, "wayside.launcher.prepare")
SERVE = (*PYTHON, "wayside.launcher.serve")
STOP_SIGNALS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal stops the site too, unless it was started with nohup.
if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    STOP_SIGNALS.append(signal.SIGHUP)


def interrupt_once() -> None:
    """The first signal unwinds the launcher; later ones must not cut its tidying short."""

    def interrupt(number: int, frame: FrameType | None) -> None:
        for other in STOP_SIGNALS:
            signal.signal(other, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in STOP_SIGNALS:
        signal.signal(number, interrupt)


def prepared(environment: Mapping[str, str], *arguments: str) -> str:
    """Do one of `prepare`'s tasks, and return the line that offers the owner's link, if one is due."""
    done = subprocess.run([*PREPARE, *arguments], env=environment, stdout=subprocess.PIPE, text=True)
    if done.returncode != 0:
        sys.exit(1)
    link = done.stdout.strip()
    return link and f"Open this link once, to become the site's owner: {link}"


def in_foreground(command: Sequence[str], environment: Mapping[str, str]) -> int:
    """Run a program that decides for itself what a signal means, as a shell does, and return its exit status."""
    try:
        child = subprocess.Popen(command, env=environment)
    except OSError as error:
        raise Problem(f"Cannot run {command[0]}: {error.strerror}.") from None

    def forward(number: int, frame: FrameType | None) -> None:
        # A terminal has already sent its Ctrl+C to the child.
        if number != signal.SIGINT or not sys.stdin.isatty():
            child.send_signal(number)

    for number in STOP_SIGNALS:
        signal.signal(number, forward)
    status = child.wait()
    return status if status >= 0 else 128 - status
