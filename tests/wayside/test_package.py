"""Wayside installed away from its checkout, beside nothing but the packages in requirements.txt."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from importlib import metadata
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from tests.site import ROOT, Site, direct

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-index", "--no-build-isolation"]
# Nobody wakes a worker for this job, so it is closed only if both the sweeper and the worker run.
AWAIT_SPENT_JOB = """
from campaigns.jobs import KINDS
from wayside.launcher.processes import wait_until
job = Job.objects.create(campaign=Campaign.objects.first(), kind=min(KINDS), attempts=99)
assert wait_until(Job.objects.filter(id=job.id, status="failed").exists, 60)
"""


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr


def borrow_dependencies(packages):
    """Links save a download. Leaving out the test tools shows up any import that only they satisfy."""
    locked = re.findall(r"^([\w.-]+)==", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    here = Path(sysconfig.get_path("purelib"))
    wanted = [one for one in metadata.distributions(path=[str(here)]) if canonicalize_name(one.name) in locked]
    for name in {file.parts[0] for one in wanted for file in one.files} - {"..", "__pycache__"}:
        (packages / name).symlink_to(here / name)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as it stands, committed."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    call("git", "init", cwd=folder)
    call("git", "add", ".", cwd=folder)
    identity = ["-c", "user.name=Wayside", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    call("git", *identity, "commit", "--message=Test", cwd=folder)
    return folder


@pytest.fixture
def installed(repository, tmp_path):
    """The `wayside` command of a new environment, from a wheel that is built from what git holds."""
    call(*PIP, "wheel", *OFFLINE, "--no-deps", "--wheel-dir", tmp_path, f"git+{repository.as_uri()}")
    (source,) = tmp_path.glob("wayside-*.whl")
    venv.create(tmp_path / "venv", symlinks=True)
    (packages,) = tmp_path.glob("venv/lib/python*/site-packages")
    borrow_dependencies(packages)
    options = [*OFFLINE, "--no-compile"]
    call(*PIP, "--python", tmp_path / "venv", "install", *options, source, env=os.environ | {"PYTHONPATH": ""})
    return tmp_path / "venv/bin/wayside"


def fetch(site, path, token=None, body=None):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"} if token else {}
    request = urllib.request.Request(site.url + path, json.dumps(body).encode() if body else None, headers)
    with direct.open(request) as response:
        return response.read()


def test_the_installed_command_serves_pages_static_files_and_the_starter_and_runs_jobs(installed):
    with Site(command=[installed], env={"PYTHONPATH": ""}, first_start=True) as site:
        sign_in = fetch(site, "/accounts/login/").decode()
        assets = [fetch(site, path) for path in re.findall(r'(?:href|src)="(/static/[^"]+)"', sign_in)]
        token = site.token("wren")
        created = json.loads(fetch(site, "/api/v1/campaigns/", token, {"name": "Packaged", "adventure": "starter"}))
        room = json.loads(fetch(site, f"/api/v1/campaigns/{created['id']}/views/room/", token))
        site.manage("shell", "-c", AWAIT_SPENT_JOB)
        assert "Traceback" not in site.output

    assert 'type="password"' in sign_in
    assert (ROOT / "static/css/base.css").read_bytes() in assets
    assert room["name"]
    assert room["exits"]
