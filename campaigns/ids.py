"""Ids are random, so that one never tells a player how many others exist or which came first."""

import re
import secrets
import threading
import time

_NAMES_A_ROW = re.compile(r"[\w-]{1,100}")
_ordering = threading.Lock()
_last_ordinal = 0


def new_id() -> str:
    return secrets.token_hex(8)


def looks_like_one(text: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{16}", text) is not None


def could_name_a_row(text: str) -> bool:
    """Whether an id or key is worth looking up. Postgres raises on some strings, where "not found" is the answer."""
    return _NAMES_A_ROW.fullmatch(text) is not None


def next_ordinal() -> int:
    """A number that grows with each row made, for "oldest first" without a query."""
    global _last_ordinal
    with _ordering:
        _last_ordinal = max(_last_ordinal + 1, time.time_ns() // 1000)
        return _last_ordinal
