"""The mail server, if the site has one. Without it no email is offered or sent."""

import os
from email.utils import parseaddr
from typing import Any

from wayside.problems import Problem

_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def _given(name: str) -> str:
    return os.environ.get(f"WAYSIDE_MAIL_{name}", "").strip()


def _server() -> dict[str, Any]:
    security = _given("SECURITY").lower() or "starttls"
    if security not in _PORTS:
        raise Problem("WAYSIDE_MAIL_SECURITY must be starttls, tls or none.")
    port = _given("PORT") or str(_PORTS[security])
    if not (port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
        raise Problem("WAYSIDE_MAIL_PORT must be a number from 1 to 65535.")
    if bool(_given("USER")) != bool(_given("PASSWORD")):
        raise Problem("Set both WAYSIDE_MAIL_USER and WAYSIDE_MAIL_PASSWORD, or neither.")
    return {
        "host": _given("HOST"),
        "port": int(port),
        "username": _given("USER"),
        "password": _given("PASSWORD"),
        "use_tls": security == "starttls",
        "use_ssl": security == "tls",
        "timeout": 10,
    }


def _sender() -> str:
    sender = _given("FROM")
    if not sender.isprintable() or "@" not in parseaddr(sender)[1]:
        raise Problem("WAYSIDE_MAIL_FROM must be the address that email comes from, such as wayside@example.org.")
    return sender


# Empty when there is no mail server.
MAIL_FROM = _sender() if _given("HOST") else ""
MAILERS = {
    "default": {"OPTIONS": _server()} if MAIL_FROM else {"BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
}
