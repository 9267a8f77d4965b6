"""This site's address and secret, and what follows from the address: hosts, origins, cookies and proxies."""

import os

from wayside.address import Address
from wayside.data import DataFolder

SECRET_KEY = os.environ.get("WAYSIDE_SECRET_KEY") or DataFolder.from_environment().secret_key()

_local = Address.parse(os.environ.get("WAYSIDE_LOCAL_URL") or "http://127.0.0.1:8000")
_public = Address.parse(os.environ["WAYSIDE_URL"]) if os.environ.get("WAYSIDE_URL") else None
_site = _public or _local

WAYSIDE_URL = _public.origin if _public else ""
SITE_URL = _site.origin
ALLOWED_HOSTS = sorted({_site.host, _local.host, "localhost", "127.0.0.1", "[::1]"})
CSRF_TRUSTED_ORIGINS = [SITE_URL]

# A proxy or tunnel may pass the players' host name in either header; both are held to ALLOWED_HOSTS.
USE_X_FORWARDED_HOST = _public is not None
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.secure
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _site.secure else None
# Browsers ignore this header over plain HTTP to another machine, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _site.secure else None
# Long enough to span a group's meetings, and short enough to let a host give the name up.
SECURE_HSTS_SECONDS = 60 * 24 * 3600 if _site.secure else 0

SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains, and preloading it, would bind other sites on the host's domain.
    "security.W005",
    "security.W021",
    # The redirect to https is the proxy's to make. Django's loops behind a proxy that does not name the scheme, and
    # shuts out programs on this machine.
    "security.W008",
    # The dummy mailer is what a site with no mail server has, and such a site offers no email.
    "mail.E001",
]
