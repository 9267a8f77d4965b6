"""What the private PostgreSQL and Redis have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wayside.launcher.processes import Process, wait_until
from wayside.problems import Problem, cause

# Recovery after a crash can take a while on a slow disk.
START_SECONDS = 120


class Server(ABC):
    name: str
    url: str
    process: Process

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def answers(self) -> bool: ...

    @property
    def log(self) -> Path:
        return self.process.pid_file.with_suffix(".log")

    def ensure_running(self) -> None:
        """Start the server, or adopt the one that is there."""
        if self.process.alive and self.comes_up():
            return
        if not self.process.alive:
            self.start()
            if self.comes_up():
                return
        raise Problem(f"{self.name} did not start ({cause(self.log.read_text(errors='replace'))}); see {self.log}.")

    def comes_up(self) -> bool:
        return wait_until(lambda: not self.process.alive or self.answers(), START_SECONDS) and self.process.alive

    def spawn(self, command: Sequence[str | Path], **options: Any) -> None:
        """In a session of its own, so that Ctrl+C does not take it away before those who use it have finished."""
        if self.log.exists():
            self.log.replace(self.log.with_suffix(".log.1"))
        with self.log.open("w") as log:
            self.process.start(command, stdout=log, stderr=log, start_new_session=True, **options)
