"""The `wayside` command, which `./run` also ends in."""

import argparse
import os
import sys

from wayside.launcher import environment, services
from wayside.launcher.children import PYTHON, in_foreground, interrupt_once
from wayside.launcher.site import Site
from wayside.problems import reported

COMMANDS = """\
other commands:
  manage ARGS        run one of Django's commands on this site's data
  manage token NAME  print a new API token, creating the account if need be

in a checkout, through ./run:
  test [ARGS]        run pytest against throw-away services
  dev COMMAND        run any program in that same environment
  lock               pin the dependencies in pyproject.toml again

Settings are in settings.env in the data folder, which WAYSIDE_DATA chooses.
"""


def main() -> None:
    interrupt_once()
    with reported():
        if sys.argv[1:2] == ["manage"]:
            sys.exit(manage(sys.argv[2:]))
        options = parser().parse_args()
        Site(environment.load(), options.host, options.port).run()


def manage(arguments: list[str]) -> int:
    data = environment.load()
    if data.address.exists():
        os.environ["WAYSIDE_LOCAL_URL"] = data.address.read_text()
    with services.running(data) as running:
        return in_foreground([*PYTHON, "wayside.launcher.prepare", "manage", *arguments], os.environ | running.urls)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wayside",
        description="Start a Wayside site.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--port", type=port, default=8000, help="default 8000")
    parser.add_argument("--host", type=host, default="127.0.0.1", help="default 127.0.0.1; 0.0.0.0 for your network")
    return parser


def port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def host(text: str) -> str:
    return text.strip("[]") or "127.0.0.1"
