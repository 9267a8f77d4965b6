from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from wayside.logs import named
from wayside.problems import Problem

# Rows are ordered by the clock of the machine that made them, and people act about this fast.
MOST_SKEW_SECONDS = 0.5


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "warning", "FAULT", "skipped"]
    text: str


type Check = Callable[[], Iterable[Finding]]


def ok(text: str) -> Finding:
    return Finding("ok", text)


def warning(text: str) -> Finding:
    return Finding("warning", text)


def fault(text: str) -> Finding:
    return Finding("FAULT", text)


class Report:
    """It prints as it goes, since a check may wait for something that never answers."""

    def __init__(self) -> None:
        self.faults = 0

    def add(self, topic: str, finding: Finding) -> None:
        self.faults += finding.level == "FAULT"
        print(f"{finding.level:8} {topic:12} {finding.text}", flush=True)

    def run(self, topic: str, check: Check, lacking: str = "") -> bool:
        """Say whether it passed. `lacking` is what must be mended before it can be tried."""
        if lacking:
            self.add(topic, Finding("skipped", f"It needs {lacking}."))
            return False
        before = self.faults
        try:
            for finding in check():
                self.add(topic, finding)
        except Problem as problem:
            self.add(topic, fault(str(problem)))
        except Exception as error:
            self.add(topic, fault(f"The check itself failed with {named(error)}."))
        return self.faults == before


def skew(before: float, theirs: float, after: float) -> float:
    """How far another clock is certainly ahead of this one, given when we asked and when it answered."""
    return theirs - min(max(theirs, before), after)
