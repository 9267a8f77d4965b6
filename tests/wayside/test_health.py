import pytest
from django.db import OperationalError, connection

pytestmark = pytest.mark.django_db


def test_health_is_answered_under_any_name(client):
    assert client.get("/healthz", headers={"Host": "monitor.example"}).status_code == 200


def test_a_site_without_redis_is_unhealthy(client, settings, tmp_path):
    settings.REDIS_URL = f"unix://{tmp_path}/absent.sock"

    response = client.get("/healthz")

    assert (response.status_code, response.text) == (503, "Redis does not answer.\n")


def test_a_site_without_its_database_is_unhealthy(client):
    def lose_connection(*_):
        raise OperationalError

    with connection.execute_wrapper(lose_connection):
        response = client.get("/healthz")

    assert (response.status_code, response.text) == (503, "The database does not answer.\n")


def test_a_page_under_an_unknown_name_tells_the_host_what_to_set(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})

    assert response.status_code == 400
    assert "WAYSIDE_URL" in response.text
