"""The site as a player reaches it. No redirect is followed, so nothing but its own address is called."""

import base64
import json
import os
import ssl
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection

from django.conf import settings

from wayside import hosts
from wayside.address import Address
from wayside.doctor.findings import MOST_SKEW_SECONDS, Finding, fault, ok, skew
from wayside.problems import Problem

# Longer than a proxy looks for a web process.
PATIENCE_SECONDS = 15
MOST_BYTES = 4096


def _get(path: str, headers: dict[str, str]) -> tuple[int, bytes]:
    site = Address.parse(settings.SITE_URL)
    connect = HTTPSConnection if site.secure else HTTPConnection
    try:
        with closing(connect(site.host.strip("[]"), site.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read(MOST_BYTES)
    except ssl.SSLCertVerificationError as error:
        reason = str(error.verify_message).rstrip(".")
        raise Problem(f"The certificate of {site.origin} is not trusted ({reason}); see the proxy's log.") from None
    except (ssl.SSLError, HTTPException):
        raise Problem(f"What listens at {site.origin} does not speak {site.scheme}; check WAYSIDE_URL.") from None
    except OSError as error:
        advice = "check WAYSIDE_URL, and that the site and its proxy are up"
        raise Problem(f"Nothing answers at {site.origin} ({error.strerror or 'timed out'}); {advice}.") from None


def answers() -> Iterator[Finding]:
    url, before = settings.SITE_URL, time.time()
    status, body = _get("/", {hosts.PROBE_HEADER: hosts.probe()})
    after = time.time()
    if body == hosts.ADVICE.encode():
        raise Problem(f"The site at {url} does not know that name; restart it with this WAYSIDE_URL.")
    if status in (502, 503, 504):
        raise Problem(f"The proxy at {url} reaches no web process (HTTP {status}); check where it sends requests.")
    try:
        seen = json.loads(body)
        origin, address, ahead = seen["origin"], seen["address"], skew(before, seen["time"], after)
    except (KeyError, TypeError, ValueError):
        advice = "check WAYSIDE_URL and the proxy"
        raise Problem(f"{url} answers (HTTP {status}), but not as a site with this secret key; {advice}.") from None
    if address != url:
        yield fault(f"The site at {url} takes its address to be {address}; restart it with this WAYSIDE_URL.")
    elif origin != url:
        yield fault(f"Requests to {url} arrive as {origin}; have the proxy pass on Host and set X-Forwarded-Proto.")
    elif abs(ahead) > MOST_SKEW_SECONDS:
        yield fault(f"The clock of the web process at {url} is {abs(ahead):.1f} s from this one; turn on NTP on both.")
    else:
        yield ok(f"{url} is this site.")


def sockets() -> Iterator[Finding]:
    """The site opens a socket before it asks whose it is."""
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Origin": settings.SITE_URL}
    upgrade |= {"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode()}
    status, _ = _get("/ws/campaigns/doctor/", upgrade)
    if status == 101:
        yield ok("They reach the site.")
    else:
        yield fault(f"They do not reach the site (HTTP {status}); have the proxy pass on Upgrade and Connection.")
