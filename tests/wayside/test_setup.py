import functools
import hashlib
import http.server
import re
import subprocess
import sys
import threading
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.site import ROOT
from wayside.launcher import postgres_programs
from wayside.launcher.setup import cache, conda, pip
from wayside.problems import Problem


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("WAYSIDE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def index(monkeypatch, tmp_path):
    """A package index on loopback, named in the user's pip.conf. Its pip is the bytes `wheel`."""
    (tmp_path / "simple/pip").mkdir(parents=True)
    (tmp_path / "simple/pip/index.html").write_text(f'<a href="../../{pip.WHEEL}#sha256=0">pip</a>')
    (tmp_path / pip.WHEEL).write_bytes(b"wheel")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        (tmp_path / "pip.conf").write_text(f"[install]\nindex-url = http://me:pw@127.0.0.1:{server.server_port}/simple")
        monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
        monkeypatch.delenv("PIP_INDEX_URL", raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield
        server.shutdown()


def test_pip_comes_from_the_users_own_index(index, monkeypatch, tmp_path):
    monkeypatch.setattr(pip, "SHA256", hashlib.sha256(b"wheel").hexdigest())

    pip.download(tmp_path / "pip")

    assert (tmp_path / "pip" / pip.WHEEL).read_bytes() == b"wheel"


def test_a_pip_with_the_wrong_checksum_is_refused(index, tmp_path):
    with pytest.raises(Problem, match="no true copy"):
        pip.download(tmp_path / "pip")


def test_an_install_that_was_cut_short_is_begun_again_and_a_finished_one_is_kept():
    attempts = []

    def install(home):
        home.mkdir()
        (home / "program").touch()
        attempts.append(home)
        if len(attempts) == 1:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.tool("tool", "a tool", install, "program")
    cache.tool("tool", "a tool", install, "program")
    cache.tool("tool", "a tool", install, "program")

    assert len(attempts) == 2


def test_the_datas_version_chooses_postgres_and_the_users_mirror_is_asked_for_it(monkeypatch, tmp_path):
    (tmp_path / "condarc").write_text(f"channel_alias: '{tmp_path.as_uri()}/mirror'\n")
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.delenv("CONDA_CHANNEL_ALIAS", raising=False)
    monkeypatch.delenv("WAYSIDE_CONDA_CHANNEL", raising=False)

    assert conda.channel() == f"{tmp_path.as_uri()}/mirror/conda-forge"
    with pytest.raises(Problem, match="Could not fetch postgresql 99"):
        postgres_programs.folder(99)


def test_run_starts_on_the_standard_library_alone():
    command = [sys.executable, "-S", "-c", "import wayside.launcher.setup.checkout"]

    assert subprocess.run(command, cwd=ROOT).returncode == 0


def test_the_locks_pin_every_dependency_and_agree():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    lock, dev_lock = (
        set(re.findall(r"^([\w.-]+)==(\S+)", (ROOT / name).read_text(), re.MULTILINE))
        for name in ("requirements.txt", "requirements-dev.txt")
    )

    assert lock <= dev_lock
    assert conda.RATTLER in {f"{name}=={version}" for name, version in lock}
    for wanted, pins in ((project["project"]["dependencies"], lock), (project["dependency-groups"]["dev"], dev_lock)):
        for need in map(Requirement, wanted):
            versions = [version for name, version in pins if name == canonicalize_name(need.name)]
            assert any(version in need.specifier for version in versions), f"Run ./run lock to pin {need}"
