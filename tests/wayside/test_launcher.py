import gzip
import http.client
import os
import re
import shutil
import signal
import stat
import subprocess
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.site import ROOT, Site, free_port, reverse_proxy
from wayside.data import DataFolder
from wayside.launcher.processes import Process, wait_until
from wayside.launcher.services import Services, socket_folder

PROCESSES = ("web", "web-2", "worker", "postgres", "redis")
PUBLIC = "https://play.example.org"
LIST_USERS = "print(*User.objects.values_list('username', flat=True))"


@pytest.fixture(scope="module")
def site():
    with Site(env={"WAYSIDE_URL": PUBLIC}, args=["--web", "2"], first_start=True) as site:
        yield site


def alive(site):
    return [name for name in PROCESSES if Process(site.data / "run" / f"{name}.pid").alive]


def connect(site):
    return psycopg.connect(Services(DataFolder(site.data), True).servers["DATABASE_URL"].url, autocommit=True)


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_the_first_start_prints_the_address_and_the_owners_link_and_no_warning(site):
    assert f"Wayside is running at {PUBLIC}" in site.output
    assert site.owner_link.startswith(PUBLIC)
    assert "Warning" not in site.output


def test_web_and_worker_stay_in_the_launchers_process_group(site):
    assert {os.getpgid(site.pid("web")), os.getpgid(site.pid("worker"))} == {site.process.pid}


def test_secrets_and_services_are_closed_to_other_users(site):
    sockets = socket_folder(DataFolder(site.data))
    private = [site.data / name for name in ("settings.env", "secret_key", "postgres_password", "postgres")]

    for path in (*private, sockets / "redis.sock", sockets / "postgres"):
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077, path
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(host=str(sockets / "postgres"), user="wayside", dbname="postgres")


def test_static_files_are_compressed_and_revalidated(site):
    response = get(site.port, "/static/css/base.css", Accept_Encoding="gzip")
    again = get(site.port, "/static/css/base.css", Accept_Encoding="gzip", If_None_Match=response.headers["ETag"])

    assert gzip.decompress(response.body) == (ROOT / "static/css/base.css").read_bytes()
    assert "max-age=0" in response.headers["Cache-Control"]
    assert again.status == 304


@pytest.mark.parametrize("header", ["Host", "X_Forwarded_Host"])
def test_behind_tls_the_public_name_is_served_with_secure_cookies(site, header):
    path = urlsplit(site.owner_link).path

    response = get(site.port, path, X_Forwarded_Proto="https", **{header: "play.example.org"})

    assert response.status == 200
    assert "Secure" in response.headers["Set-Cookie"]
    assert get(site.port, path, **{header: "elsewhere.example"}).status == 400


def test_the_manuals_nginx_configuration_reaches_the_site(site):
    with reverse_proxy(site.port, port := free_port()):
        assert get(port, urlsplit(site.owner_link).path, Host="play.example.org").status == 200


def test_a_second_launcher_on_the_same_data_says_so_and_harms_nothing(site):
    second = site.run("--port", str(free_port()))

    assert second.returncode == 1
    assert second.stderr.startswith("Wayside is already running")
    assert alive(site) == list(PROCESSES)


def test_manage_passes_on_its_status_and_leaves_the_site_running(site):
    assert site.run("manage", "shell", "-c", "raise SystemExit(7)").returncode == 7
    assert site.healthy()


def test_the_doctor_sees_every_process_and_that_the_site_has_another_address(site, monkeypatch):
    monkeypatch.setitem(site.env, "WAYSIDE_URL", site.url)
    with connect(site) as database:
        count = "SELECT count(DISTINCT application_name) FROM pg_stat_activity WHERE application_name ~ '^wayside w'"
        assert wait_until(lambda: database.execute(count).fetchone() == (3,), 120)

    done = site.run("manage", "doctor")

    assert re.findall(r"^FAULT +(.*?);", done.stdout, re.MULTILINE) == [
        f"Address      The site at {site.url} takes its address to be {PUBLIC}"
    ]
    assert all(f"{site.pid(name)}@" in done.stdout for name in ("web", "web-2", "worker"))


def test_a_database_that_is_behind_is_neither_served_nor_migrated_under_those_who_serve(site, monkeypatch):
    services = Services(DataFolder(site.data), True).servers
    for name, value in {"WAYSIDE_SECRET_KEY": "any", **{name: each.url for name, each in services.items()}}.items():
        monkeypatch.setitem(site.env, name, value)
    with connect(site) as database:
        database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
        worker, migrate = site.run("worker"), site.run("manage", "migrate")
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('sessions', '0001_initial', now())"
        )

    assert (worker.returncode, migrate.returncode) == (1, 1)
    assert worker.stderr.startswith("The database is behind")
    assert f"web {site.pid('web')}@" in migrate.stderr


def test_no_process_logs_a_link_or_a_row_when_the_database_refuses(site):
    path, planted = urlsplit(site.owner_link).path, "moonflower"
    with connect(site) as database:
        with pytest.raises(psycopg.DataError, match=planted):
            database.execute(f"SELECT '{planted}'::int")
        database.execute("ALTER TABLE pages_site RENAME TO away")
        status = get(site.port, f"{path}?q={planted}").status
        database.execute("ALTER TABLE away RENAME TO pages_site")

    logged = site.output + (site.data / "run/postgres.log").read_text()
    assert status == 500
    assert "UndefinedTable (SQLSTATE 42P01)" in logged
    assert (logged.count(path), logged.count(planted)) == (1, 0)


def test_processes_that_die_are_started_again(site):
    before = {name: site.pid(name) for name in PROCESSES}

    for pid in before.values():
        os.kill(pid, signal.SIGKILL)

    assert wait_until(lambda: all(site.pid(name) not in (0, pid) for name, pid in before.items()), 120)
    assert wait_until(site.healthy, 120)


def test_a_database_that_cannot_start_again_is_tried_until_it_can(site):
    marker = site.data / "postgres/PG_VERSION"
    hidden = marker.rename(site.folder / "hidden")
    os.kill(site.pid("postgres"), signal.SIGQUIT)
    assert wait_until(lambda: "PostgreSQL cannot start" in site.output, 120)

    hidden.rename(marker)

    assert wait_until(site.healthy, 120)


def test_the_start_after_a_killed_launcher_takes_over_from_its_orphans(site):
    database, web = site.pid("postgres"), site.pid("web")
    site.stop(signal.SIGKILL)

    site.start()

    assert site.pid("postgres") == database
    assert site.pid("web") != web


def test_ctrl_c_stops_everything_and_a_copy_of_the_data_runs_beside_the_original(site):
    site.token("wren")
    os.killpg(site.process.pid, signal.SIGINT)
    assert site.process.wait(60) == 0
    assert alive(site) == []

    copy = Site(first_start=True)
    shutil.copytree(site.data, copy.data)
    site.start()
    try:
        copy.token("brom")
        assert alive(copy) == []
        assert sorted(copy.manage("shell", "-v0", "-c", LIST_USERS).split()) == ["brom", "wren"]
        assert site.manage("shell", "-v0", "-c", LIST_USERS).split() == ["wren"]
    finally:
        copy.close()


def test_the_test_environment_holds_no_model_keys_and_no_real_data(site):
    keys = {"ANTHROPIC_API_KEY": "dummy", "OPENAI_API_KEY": "dummy", "WAYSIDE_LLM_PROVIDER": "anthropic"}
    command = [site.command[0], "-m", "wayside.launcher.develop", "dev", "env", "-0"]

    printed = subprocess.run(command, env=site.env | keys, capture_output=True, text=True, check=True).stdout

    seen = dict(line.split("=", 1) for line in printed.split("\0") if line)
    assert not seen.keys() & keys
    assert seen["WAYSIDE_DATA"] != str(site.data)
    assert not os.path.exists(seen["WAYSIDE_DATA"])
