"""Programs from conda-forge, which need neither root nor a compiler."""

import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from wayside.launcher.setup import cache, pip
from wayside.launcher.setup.commands import must

RATTLER = "py-rattler==0.30.0"
INSTALLER = Path(__file__).with_name("rattler_install.py")


def program(name: str, package: str, version: str) -> Path:
    """The path of the program `name` in a package, fetched on first use."""

    def install(home: Path) -> None:
        command: list[str | Path] = [sys.executable, INSTALLER, channel(), f"{package} {version}.*", home]
        must(f"fetch {package} {version} from conda-forge", command, env=installer_environment())

    return cache.tool(f"{package}-{version}", f"{package} {version}", install, f"bin/{name}") / "bin" / name


def installer_environment() -> dict[str, str]:
    environment = dict(os.environ)
    if not find_spec("rattler"):
        environment["PYTHONPATH"] = str(cache.tool(RATTLER.replace("==", "-"), "py-rattler", add_rattler, "rattler"))
    for bundle in (setting("ssl_verify"), os.environ.get("REQUESTS_CA_BUNDLE"), pip.setting("cert")):
        if bundle and os.path.isfile(bundle):
            environment.setdefault("SSL_CERT_FILE", bundle)
    return environment


def add_rattler(home: Path) -> None:
    command = [*pip.command(), "install", "--no-user", "--target", home, RATTLER]
    must("install py-rattler from the package index", command, env={**os.environ, "PIP_REQUIRE_VIRTUALENV": "0"})


def channel() -> str:
    alias = setting("channel_alias")
    return os.environ.get("WAYSIDE_CONDA_CHANNEL") or (f"{alias.rstrip('/')}/conda-forge" if alias else "conda-forge")


def setting(name: str) -> str | None:
    """One of the user's single-valued conda options."""
    if value := os.environ.get(f"CONDA_{name.upper()}"):
        return value
    for place in (os.environ.get("CONDARC", ""), "~/.condarc", "~/.config/conda/.condarc", "/etc/conda/.condarc"):
        file = os.path.expanduser(place)
        if os.path.isfile(file) and (line := re.search(rf"^{name}: *(\S+)", Path(file).read_text(), re.MULTILINE)):
            return line[1].strip("\"'")
    return None
