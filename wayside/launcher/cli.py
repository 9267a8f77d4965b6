"""The `wayside` command, which `./run` also ends in."""

import argparse
import os
import sys

from wayside.launcher import environment, parts, services
from wayside.launcher.children import PREPARE, PYTHON, in_foreground, interrupt_once
from wayside.launcher.site import Site
from wayside.problems import reported

MOST_OF_A_KIND = 8
COMMANDS = """\
other commands:
  manage ARGS          run one of Django's commands on this site's data
  manage token NAME    print a new API token, creating the account if need be
  manage doctor        say what is wrong with the site, and what to do
  manage backup        write a backup of the whole site
  manage restore FILE  replace the site with a backup

a site in parts, on DATABASE_URL, REDIS_URL and WAYSIDE_SECRET_KEY:
  migrate              bring the database up to date, and end
  web                  run one web process; takes --port and --host
  worker               run one worker

in a checkout, through ./run:
  test [ARGS]          run pytest against throw-away services
  dev COMMAND          run any program in that same environment
  lock                 pin the dependencies in pyproject.toml again

Settings are in settings.env in the data folder, which WAYSIDE_DATA chooses.
"""


def main() -> None:
    interrupt_once()
    with reported():
        match sys.argv[1:]:
            case ["manage", "doctor", *arguments]:
                # It must find the site as it is, so no folder is made and no service started.
                sys.exit(in_foreground([*PYTHON, "wayside.doctor", *arguments], os.environ))
            case ["manage", *arguments]:
                sys.exit(manage(arguments))
            case ["migrate", *arguments]:
                argparse.ArgumentParser("wayside migrate").parse_args(arguments)
                environment.load()
                parts.migrate()
            case ["web", *arguments]:
                options = listening(argparse.ArgumentParser("wayside web")).parse_args(arguments)
                parts.web(environment.load(), options.host, options.port)
            case ["worker", *arguments]:
                argparse.ArgumentParser("wayside worker").parse_args(arguments)
                environment.load()
                parts.worker()
            case arguments:
                options = parser().parse_args(arguments)
                Site(environment.load(), options.host, options.port, options.web, options.workers).run()


def manage(arguments: list[str]) -> int:
    data = environment.load()
    if data.address.exists():
        os.environ["WAYSIDE_LOCAL_URL"] = data.address.read_text()
    with services.running(data) as running:
        return in_foreground([*PREPARE, "manage", *arguments], os.environ | running.urls)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wayside",
        description="Start a Wayside site.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    listening(parser)
    parser.add_argument("--web", type=count, default=1, metavar="N", help="how many web processes; default 1")
    parser.add_argument("--workers", type=count, default=1, metavar="N", help="how many workers; default 1")
    return parser


def listening(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser.add_argument("--port", type=port, default=8000, help="default 8000")
    parser.add_argument("--host", type=host, default="127.0.0.1", help="default 127.0.0.1; 0.0.0.0 for your network")
    return parser


def count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_OF_A_KIND):
        raise argparse.ArgumentTypeError(f"choose a number from 1 to {MOST_OF_A_KIND}")
    return int(text)


def port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def host(text: str) -> str:
    return text.strip("[]") or "127.0.0.1"
