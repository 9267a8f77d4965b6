"""The table's stylesheets as one answer. Sent apart, they cost a first visit a request each, and compress worse."""

import hashlib
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import etag, require_safe

# In static/css/table/, in the order of their cascade.
SHEETS = [
    *("layout", "story", "dock", "map", "panels", "powers", "goods"),
    *("journal", "people", "fight", "game-master", "running", "lore", "hints", "orders"),
]


@cache
def _joined() -> bytes:
    return b"\n".join((settings.ASSETS / f"static/css/table/{name}.css").read_bytes() for name in SHEETS)


@require_safe
@gzip_page
@cache_control(no_cache=True)
@etag(lambda request: hashlib.sha256(_joined()).hexdigest())
def joined(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_joined(), content_type="text/css; charset=utf-8")
