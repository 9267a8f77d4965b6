"""A pip for a Python that has none, as Debian's may not. Only pip itself is fetched by hand; it does the rest."""

import base64
import configparser
import hashlib
import os
import re
import ssl
import sys
import urllib.request
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from wayside.launcher.setup import cache
from wayside.problems import Problem

WHEEL = "pip-25.3-py3-none-any.whl"
SHA256 = "9655943313a94722b7774661c21049070f6bbb0a1516bf02f7c8d5d9201514cd"


def command() -> list[str | Path]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    return [sys.executable, cache.tool(WHEEL.removesuffix(".whl"), "pip", download, WHEEL) / WHEEL / "pip"]


def download(home: Path) -> None:
    index = (setting("index-url") or "https://pypi.org/simple").rstrip("/")
    try:
        page, listing = fetch(f"{index}/pip/")
        link = re.search(rf"""href=["']([^"'#]*{WHEEL})["'#]""", listing.decode())
        wheel = fetch(urljoin(page, link[1]))[1] if link else b""
    except (OSError, ValueError) as error:
        raise Problem(f"Could not download pip from {urlsplit(index).hostname or index}: {error}.") from None
    if hashlib.sha256(wheel).hexdigest() != SHA256:
        raise Problem(f"The package index has no true copy of {WHEEL}; install pip and start again.")
    home.mkdir()
    (home / WHEEL).write_bytes(wheel)


def fetch(url: str) -> tuple[str, bytes]:
    """The body, and the address that its links are relative to. A password in the URL goes to that host alone."""
    login, _, host = urlsplit(url).netloc.rpartition("@")
    request = urllib.request.Request(urlsplit(url)._replace(netloc=host).geturl())
    if login:
        request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(unquote(login).encode()).decode()}")
    context = ssl.create_default_context(cafile=setting("cert") or os.environ.get("REQUESTS_CA_BUNDLE"))
    proxy = setting("proxy")
    opener = urllib.request.build_opener(
        urllib.request.HTTPSHandler(context=context),
        urllib.request.ProxyHandler({"http": proxy, "https": proxy} if proxy else None),
    )
    with opener.open(request, timeout=60) as response:
        return url if response.url == request.full_url else response.url, response.read()


def setting(name: str) -> str | None:
    """One of the user's pip options, from where pip would read it."""
    files = configparser.RawConfigParser(strict=False)
    places = [
        "/etc/xdg/pip/pip.conf",
        "/etc/pip.conf",
        "~/.pip/pip.conf",
        f"{os.environ.get('XDG_CONFIG_HOME') or '~/.config'}/pip/pip.conf",
        os.environ.get("PIP_CONFIG_FILE", ""),
    ]
    files.read(os.path.expanduser(place) for place in places)
    return (
        os.environ.get(f"PIP_{name.upper().replace('-', '_')}")
        or files.get("install", name, fallback=None)
        or files.get("global", name, fallback=None)
    )
