"""How much is logged, and in which form. `wayside.logs` says what a line may hold."""

import logging
import os

from wayside.logs import OURS
from wayside.problems import Problem

_FORMATS = {"text": "wayside.logs.Text", "json": "wayside.logs.Json"}
_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}

_format = os.environ.get("WAYSIDE_LOG_FORMAT", "").strip().lower() or "text"
if _format not in _FORMATS:
    raise Problem("WAYSIDE_LOG_FORMAT must be text or json.")
_level = _LEVELS.get(os.environ.get("WAYSIDE_LOG_LEVEL", "").strip().lower() or "warning")
if _level is None:
    raise Problem("WAYSIDE_LOG_LEVEL must be debug, info, warning or error.")
# Below a warning, libraries tell of every request and query.
_libraries = max(_level, logging.WARNING)

# Django's own configuration prints nothing with DEBUG off.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": _FORMATS[_format]}},
    "handlers": {"stderr": {"class": "wayside.logs.Handler", "formatter": "safe"}},
    "root": {"handlers": ["stderr"], "level": _libraries},
    "loggers": {
        **{name: {"level": _level} for name in OURS},
        "django": {"level": _libraries},
        "django.request": {"level": logging.ERROR},
    },
}
