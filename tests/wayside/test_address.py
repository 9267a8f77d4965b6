import pytest

from wayside.address import Address
from wayside.launcher.network import lan_address, local_url
from wayside.problems import Problem


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://play.example.org", "https://play.example.org"),
        (" HTTPS://Play.Example.org:443/ ", "https://play.example.org"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_an_address_is_read_as_a_browser_would_send_it(typed, origin):
    assert Address.parse(typed).origin == origin


@pytest.mark.parametrize(
    "typed",
    [
        "play.example.org",
        "localhost:8000",
        "ftp://example.org:21",
        "https://",
        "https://example.org/wayside",
        "https://example.org?table=1",
        "https://me@example.org",
        "https://example.org:0",
        "https://example.org:port",
        "https://*.example.org",
        "https://two words",
        "https://a..b",
        "http://[::1",
    ],
)
def test_a_malformed_address_says_what_is_expected(typed):
    with pytest.raises(Problem, match="WAYSIDE_URL must look like"):
        Address.parse(typed)


def test_the_home_network_is_preferred_to_loopback_and_containers():
    interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "169.254.3.4"), ("wlan0", "192.168.1.20")]

    assert lan_address(interfaces) == "192.168.1.20"
    assert lan_address([]) == "127.0.0.1"


def test_listening_everywhere_gives_an_address_that_can_be_opened():
    assert Address.parse(local_url("0.0.0.0", 8000)).host != "0.0.0.0"
    assert local_url("::", 8000) == "http://[::1]:8000"
