"""Log lines that hold no secret and no story, whoever logs them.

An error's message may quote a row, a request or a reply, so an error is given by its type and its frames. A library
may put anything in a line, so only what is written in its source is kept. Wayside's own lines are trusted, and carry
nothing but ids, numbers and fixed words.
"""

import json
import logging
import os
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from wayside.problems import Problem

OURS = ("wayside", "pages", "llm", "packs", "combat", "social", "world", "characters", "campaigns", "rules")
WITHHELD = "[withheld]"

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_PLACEHOLDER = re.compile(r"%(?:\((\w+)\))?[-#0 +.\d]*[a-z]")

logger = logging.getLogger(__name__)


def named(error: BaseException) -> str:
    """Its type, and whatever else about it cannot have come from a person."""
    name = type(error).__name__
    if isinstance(error, Problem):
        return str(error)
    if isinstance(error, OSError) and type(error).__module__ == "builtins" and isinstance(error.errno, int):
        return f"{name} ({os.strerror(error.errno)})"
    for each in (error, error.__cause__):
        if state := getattr(each, "sqlstate", None):
            return f"{type(each).__name__} (SQLSTATE {state})"
    if isinstance(status := getattr(error, "status_code", None), int):
        return f"{name} (HTTP {status})"
    return name


def frames(error: BaseException, seen: set[int]) -> Iterator[str]:
    """A traceback in Python's order, causes first."""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for inner in (cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        if inner is not None and id(inner) not in seen:
            yield from frames(inner, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{named(error)}\n"


@lru_cache(maxsize=32)
def _source(path: str) -> str:
    try:
        return Path(path).read_text("utf-8", "replace")
    except OSError:
        return ""


def _library_message(record: logging.LogRecord) -> str:
    template = str(record.msg).strip().partition("\n")[0]
    if template not in _source(record.pathname):
        return f"{WITHHELD} from {record.filename}:{record.lineno}"
    by_name = record.args if isinstance(record.args, Mapping) else {}
    in_order = iter(record.args if isinstance(record.args, tuple) else ())

    def fill(placeholder: re.Match[str]) -> str:
        value = by_name.get(placeholder[1]) if placeholder[1] else next(in_order, None)
        if isinstance(value, BaseException):
            return named(value)
        return str(value) if isinstance(value, int | float) else WITHHELD

    return _PLACEHOLDER.sub(fill, template)


def _told(record: logging.LogRecord) -> tuple[str, dict[str, Any]]:
    if record.name.partition(".")[0] in OURS:
        given = record.args if isinstance(record.args, tuple) else ()
        arguments = tuple(named(each) if isinstance(each, BaseException) else each for each in given)
        message = named(record.msg) if isinstance(record.msg, BaseException) else str(record.msg)
        extra = {name: value for name, value in vars(record).items() if name not in _STANDARD}
        return message % arguments if arguments else message, extra
    if record.name == "django.request":
        # The route is the pattern, where the path may hold an invite's code.
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        return "A request failed.", {"route": match and match.route, "status": getattr(record, "status_code", None)}
    return _library_message(record), {}


def _head(record: logging.LogRecord) -> dict[str, Any]:
    time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return {"time": time, "level": record.levelname.lower(), "logger": record.name, "process": record.process}


def _traceback(record: logging.LogRecord) -> str:
    error = record.exc_info[1] if record.exc_info else None
    return "" if error is None else "".join(frames(error, set())).rstrip()


class Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message, extra = _told(record)
        head = "{time} {level} {logger}[{process}]:".format_map(_head(record))
        line = " ".join([head, message, *(f"{name}={value}" for name, value in extra.items())])
        return f"{line}\n{_traceback(record)}".rstrip()


class Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message, extra = _told(record)
        line = _head(record) | {"message": message} | extra
        if trace := _traceback(record):
            line["traceback"] = trace
        return json.dumps(line, default=str)


class Handler(logging.StreamHandler[Any]):
    def handleError(self, record: logging.LogRecord) -> None:
        """The usual complaint prints the line's arguments and the error in hand."""
        if not isinstance(sys.exception(), OSError):
            plain = ("A line from %s:%s could not be written.", (record.filename, record.lineno))
            self.handle(logger.makeRecord(logger.name, logging.ERROR, __file__, 0, *plain, None))


def catch_strays() -> None:
    """Python itself prints warnings and uncaught errors, messages and all."""

    def fault(error: BaseException | None) -> None:
        if not isinstance(error, SystemExit):
            logger.error("An error was not caught.", exc_info=error)

    def warn(message: Warning | str, category: type[Warning], filename: str, lineno: int, *_: Any, **__: Any) -> None:
        logger.warning("A %s came from %s:%s.", category.__name__, filename, lineno)

    sys.excepthook = lambda kind, error, trace: fault(error)
    threading.excepthook = lambda failed: fault(failed.exc_value)
    sys.unraisablehook = lambda failed: fault(failed.exc_value)
    warnings.showwarning = warn
