"""What a model's settings may be, whether they come from the environment or from the owner's page."""

from urllib.parse import urlsplit

# The least and the most: seconds for a whole call, and characters in a request.
TIMEOUT = (0.1, 3600)
BUDGET = (11_000, 400_000)


def is_address(url: str) -> bool:
    """An address is shown on pages, so it may not hold a password or a query."""
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(whole) and url.isprintable() and not set(url) & set(" ?#") and "@" not in parts.netloc


def is_key(key: str) -> bool:
    return key.isascii() and key.isprintable()
