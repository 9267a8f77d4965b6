"""Long-lived processes that any launcher can find and stop, even after the one that started them was killed.

Each inherits a lock on its own pid file. While the lock is held the process lives, so a number that the system has
since given to some other program is never signalled.
"""

import fcntl
import os
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wayside.launcher.setup.locks import is_locked


@dataclass
class Process:
    pid_file: Path
    stop_signal: signal.Signals = signal.SIGTERM
    patience: float = 6
    child: subprocess.Popen[bytes] | None = None

    @property
    def alive(self) -> bool:
        if self.child and self.child.poll() is not None:
            self.child = None
        return is_locked(self.pid_file)

    def start(self, command: Sequence[str | Path], pass_fds: Sequence[int] = (), **options: Any) -> None:
        with self.pid_file.open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            inherited = [file.fileno(), *pass_fds]
            self.child = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=inherited, **options)
            file.write(str(self.child.pid))

    def send(self, number: signal.Signals) -> None:
        # On a full disk the file is empty.
        if self.alive and (pid := self.pid_file.read_text() or (self.child and self.child.pid)):
            with suppress(ProcessLookupError):
                os.kill(int(pid), number)


def stop(*processes: Process) -> None:
    """Ask them all at once, then insist."""
    for process in processes:
        process.send(process.stop_signal)
    for process in processes:
        if not ends(process):
            process.send(signal.SIGKILL)
            ends(process)
        if process.child:
            process.child.wait()


def ends(process: Process) -> bool:
    return wait_until(lambda: not process.alive, process.patience)


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.03)
    return True
