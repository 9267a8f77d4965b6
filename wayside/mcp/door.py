"""Who gets to `/mcp/`. The SDK is loaded for the first caller who has a token."""

import asyncio
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable

from campaigns import refusals
from campaigns.api import problems
from campaigns.api.authentication import bearer
from campaigns.socket import admission
from campaigns.socket.threads import in_thread
from campaigns.tokens import Access


async def serve(scope: Mapping[str, Any], receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    try:
        access = await in_thread(_admit, admission.headers_of(scope), admission.address_of(scope))
        server = await asyncio.to_thread(_server)
    except Exception as error:
        await problems.send_to(send, problems.of_error(error))
    else:
        await server.serve(access, scope, receive, send)


def _admit(headers: Mapping[str, str], address: str) -> Access:
    if not admission.from_this_site(headers):
        raise refusals.forbidden("A page of another site cannot call this.")
    if access := bearer(headers.get("authorization", ""), address):
        return access
    raise problems.of_status(401)


@cache
def _server() -> Any:
    return import_module("wayside.mcp.server")
