"""The ASGI application: Django and MCP for HTTP, and the table's socket."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wayside.settings")
django: Any = get_asgi_application()

# These import models, which needs Django to be set up.
from campaigns.api import body_limit, long_poll  # noqa: E402
from campaigns.socket import consumer  # noqa: E402
from wayside.mcp import door  # noqa: E402

socket: Any = consumer.serve
# Any other path is refused as a campaign that does not exist.
routes: list[Any] = [path("ws/campaigns/<campaign_id>/", socket), re_path("", socket)]

site = long_poll.middleware(body_limit.middleware(django))


async def http(scope: Any, receive: Any, send: Any) -> None:
    await (door.serve if scope["path"] in ("/mcp/", "/mcp") else site)(scope, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})
