"""What pages tell people about how this site is run."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings

DEFAULT_PORT = 8000


def program() -> str:
    """The launcher's name: installed as a package, or run from a checkout."""
    return "wayside" if settings.ASSETS == settings.PACKAGE else "./run"


def only_this_machine() -> bool:
    host = urlsplit(settings.SITE_URL).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def command_for_the_network() -> str:
    port = urlsplit(settings.SITE_URL).port
    return f"{program()} --host 0.0.0.0" + ("" if port in (None, DEFAULT_PORT) else f" --port {port}")
