"""Whatever keeps a site from starting is said in one sentence."""

import socket

import pytest

from tests.site import Site, free_port


@pytest.fixture
def site():
    site = Site(first_start=True)
    yield site
    site.close()


def refusal(site, *args, **env):
    site.env |= env
    done = site.run("--port", str(site.port), *args)
    assert done.returncode == 1
    (sentence,) = (done.stdout + done.stderr).splitlines()
    return sentence


def test_a_port_in_use(site):
    with socket.create_server(("127.0.0.1", site.port)):
        assert refusal(site) == f"Port {site.port} is already in use; choose another with --port."


def test_a_host_that_is_not_this_machine(site):
    assert refusal(site, "--host", "192.0.2.1").startswith("Cannot listen on '192.0.2.1'")


@pytest.mark.parametrize(
    ("variable", "url"),
    [
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{port}/wayside"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1:{port}/wayside"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{port}"),
        ("REDIS_URL", "hunter2@127.0.0.1:{port}"),
    ],
)
def test_a_service_that_cannot_be_reached_is_named_without_its_password(site, variable, url):
    sentence = refusal(site, **{variable: url.format(port=free_port())})

    assert sentence.startswith("Cannot reach")
    assert variable in sentence
    assert "hunter2" not in sentence


def test_a_data_folder_that_cannot_be_written(site):
    assert refusal(site, WAYSIDE_DATA=str(site.log / "data")).startswith("Cannot write to the data folder")


def test_a_malformed_address_in_the_settings_file(site):
    site.data.mkdir()
    (site.data / "settings.env").write_text("WAYSIDE_URL=play.example.org\n")

    assert refusal(site).startswith("WAYSIDE_URL must look like")


def test_a_malformed_line_in_the_settings_file(site):
    site.data.mkdir()
    (site.data / "settings.env").write_text("# Mine\n\nWAYSIDE_URL https://play.example.org\n")

    assert refusal(site).startswith("Line 3 of")


def test_a_database_folder_that_holds_something_else(site):
    (site.data / "postgres").mkdir(parents=True)
    (site.data / "postgres/notes.txt").write_text("Keep me")

    assert "is not a PostgreSQL database" in refusal(site)
    assert (site.data / "postgres/notes.txt").read_text() == "Keep me"
