"""Trying cases in a child process, which a case may kill. Another child then goes on from the next. It needs Linux."""

import json
import multiprocessing
import resource
import signal
import time
import traceback
from dataclasses import dataclass
from pathlib import Path

from campaigns.refusals import Refusal
from rules.errors import RuleError

MB = 2**20
LONGEST_REFUSAL = 5_000


@dataclass(frozen=True)
class Caps:
    # Of the processor, so that a busy machine fails no case. One that only waits gets six times as long.
    seconds: float = 10
    # Of address space, beyond what the child starts with.
    megabytes: int = 1024


@dataclass(frozen=True)
class Outcome:
    case: int
    # "accepted", "refused" or "failed".
    verdict: str
    why: str = ""
    seconds: float = 0
    peak_megabytes: float = 0


def outcomes(make, parse, cases, caps):
    """What becomes of `parse(make(case))` for each case. A `parse` that returns True has refused some of its input."""
    left, forking = list(cases), multiprocessing.get_context("fork")
    while left:
        heard, told = forking.Pipe(duplex=False)
        child = forking.Process(target=_try_all, args=(make, parse, left, caps, told))
        child.start()
        told.close()
        try:
            while left:
                yield heard.recv()
                left = left[1:]
        except EOFError:
            child.join()
            late = -child.exitcode in (signal.SIGPROF, signal.SIGALRM)
            why = "It ran out of time." if late else f"The process died with status {child.exitcode}."
            yield Outcome(left.pop(0), "failed", why, caps.seconds * late)
        finally:
            child.kill()
            child.join()
            heard.close()


def _try_all(make, parse, cases, caps, told):
    limit = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + caps.megabytes * MB
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    # A handler in Python would wait for a library's C code to return, so the signals are left to kill.
    for each in (signal.SIGPROF, signal.SIGALRM):
        signal.signal(each, signal.SIG_DFL)
    for case in cases:
        given = make(case)
        _set_timers(caps.seconds)
        began = time.process_time()
        verdict, why = _judged(parse, given)
        seconds = time.process_time() - began
        _set_timers(0)
        told.send(Outcome(case, verdict, why, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024))


def _set_timers(seconds):
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, max(6 * seconds, 30) if seconds else 0)


def _judged(parse, given):
    try:
        return "refused" if parse(given) is True else "accepted", ""
    except (Refusal, RuleError) as refusal:
        why = _unclear(refusal)
        return "failed" if why else "refused", why
    except Exception as error:
        places = "".join(traceback.format_tb(error.__traceback__)[-4:])
        return "failed", f"{type(error).__name__}: {str(error)[:300]!a}\n{places}"


def _unclear(refusal):
    cause = refusal
    while cause := cause.__context__:
        if isinstance(cause, MemoryError):
            return "It ran out of memory, and passed that off as a refusal."
    if not 0 < len(refusal.detail) <= LONGEST_REFUSAL or getattr(refusal, "status", 400) >= 500:
        return f"This is no clear refusal: {refusal.detail[:300]!a}"
    try:
        json.dumps([refusal.detail, getattr(refusal, "extra", {})], ensure_ascii=False, allow_nan=False).encode()
    except (TypeError, ValueError):
        return f"This refusal cannot be sent: {refusal.detail[:300]!a}"
    return ""
