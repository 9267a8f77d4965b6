"""Wayside installed away from its checkout. The dependencies are borrowed from this environment, to save a download."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv

import pytest

from tests.site import ROOT, Site, direct

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-index", "--no-build-isolation"]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr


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


@pytest.fixture(params=["wheel", "git"])
def installed(request, repository, tmp_path):
    """The `wayside` command of a new environment."""
    source = f"git+{repository.as_uri()}"
    if request.param == "wheel":
        call(*PIP, "wheel", *OFFLINE, "--no-deps", "--wheel-dir", tmp_path, repository)
        (source,) = tmp_path.glob("wayside-*.whl")
    venv.create(tmp_path / "venv", symlinks=True)
    (packages,) = tmp_path.glob("venv/lib/python*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    away = os.environ | {"PYTHONPATH": ""}
    call(tmp_path / "venv/bin/python", *PIP[1:], "install", *OFFLINE, "--no-compile", source, env=away, cwd=tmp_path)
    return tmp_path / "venv/bin/wayside"


def fetch(site, path, token=None, body=None):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"} if token else {}
    request = urllib.request.Request(site.url + path, json.dumps(body).encode() if body else None, headers)
    with direct.open(request) as response:
        return response.read()


def test_the_installed_command_serves_pages_static_files_and_the_starter_adventure(installed):
    with Site(command=[installed], env={"PYTHONPATH": ""}) as site:
        sign_in = fetch(site, "/accounts/login/").decode()
        assets = [fetch(site, path) for path in re.findall(r'(?:href|src)="(/static/[^"]+)"', sign_in)]
        token = site.token("wren")
        created = json.loads(fetch(site, "/api/v1/campaigns/", token, {"name": "Packaged", "adventure": "starter"}))
        room = json.loads(fetch(site, f"/api/v1/campaigns/{created['id']}/views/room/", token))

    assert 'type="password"' in sign_in
    assert (ROOT / "static/css/base.css").read_bytes() in assets
    assert room["name"]
    assert room["exits"]
