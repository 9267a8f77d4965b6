"""The address that players use, in the form that browsers send as `Origin`."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from wayside.problems import Problem

DEFAULT_PORTS = {"http": 80, "https": 443}
HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:.]+\]")


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int

    @classmethod
    def parse(cls, url: str) -> "Address":
        malformed = Problem("WAYSIDE_URL must look like https://play.example.org, with no path.")
        try:
            parts = urlsplit(url.strip())
            host = bracketed((parts.hostname or "").encode("idna").decode())
            port = DEFAULT_PORTS[parts.scheme] if parts.port is None else parts.port
        except (KeyError, ValueError):
            raise malformed from None
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if extras or not port or parts.scheme not in DEFAULT_PORTS or not HOST.fullmatch(host):
            raise malformed
        return cls(parts.scheme, host, port)

    @property
    def secure(self) -> bool:
        return self.scheme == "https"

    @property
    def origin(self) -> str:
        port = "" if self.port == DEFAULT_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"


def bracketed(host: str) -> str:
    """An IPv6 address goes into a URL in square brackets."""
    return f"[{host}]" if ":" in host else host
