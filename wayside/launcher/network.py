"""Where the site listens, and the address at which others find it."""

import errno
import socket
from ipaddress import IPv4Address

import ifaddr

from wayside.address import bracketed
from wayside.problems import Problem

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs have addresses that a phone in the same room cannot reach.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tun",
    "utun",
    "vbox",
    "virbr",
    "vmnet",
    "wg",
)


def check_free(host: str, port: int) -> None:
    listen(host, port).close()


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    """The system deals a shared port's connections among the processes that listen on it."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, reuse_port=shared)
    except (OSError, TypeError) as error:
        reasons = {
            errno.EADDRINUSE: f"Port {port} is already in use; choose another with --port.",
            errno.EACCES: f"This user may not listen on port {port}; choose one above 1023 with --port.",
        }
        other = f"Cannot listen on {host!r}; --host takes an address of this machine, or 0.0.0.0 for all of them."
        raise Problem(reasons.get(getattr(error, "errno", 0), other)) from None


def is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((EVERYWHERE.get(host, host), port), timeout=1).close()
    except OSError:
        return False
    return True


def local_url(host: str, port: int) -> str:
    if host == "0.0.0.0":
        adapters = ifaddr.get_adapters()
        host = lan_address([(one.name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str)])
    return f"http://{bracketed(EVERYWHERE.get(host, host))}:{port}"


def lan_address(interfaces: list[tuple[str, str]]) -> str:
    """Of this machine's (interface, IPv4 address) pairs, the likeliest to be on the home network."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        return address.is_loopback, address.is_link_local, name.startswith(VIRTUAL), not address.is_private

    return min(interfaces, key=unlikeliness, default=("", "127.0.0.1"))[1]
