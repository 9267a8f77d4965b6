"""What the protocols share: one deadline for a whole call, and one meaning for each way in which it can end.

An SDK's timeout applies to each read, so a server that drips or pings could hold a worker for ever. The async clients
are used because a task can be cancelled wherever it waits.
"""

import asyncio
import logging
import ssl
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import cache

import httpx2

from llm.calls import Listener, Reply, Request
from llm.models import Outcome

logger = logging.getLogger(__name__)

# Servers that count nothing, and streams that break before the count, are reckoned at this.
CHARACTERS_A_TOKEN = 4
BY_STATUS = {
    401: Outcome.BAD_KEY,
    403: Outcome.BAD_KEY,
    404: Outcome.NOT_FOUND,
    429: Outcome.BUSY,
    503: Outcome.BUSY,
    529: Outcome.BUSY,
}

# It yields the answer's text piece by piece, and writes the usage and the outcome to the reply as it learns them.
type Reader = Callable[[Request, Reply], AsyncGenerator[str]]
type Judge = Callable[[Exception], Outcome | None]


@cache
def tls() -> ssl.SSLContext:
    """The SDKs' own default, made once: reading the trusted certificates is most of the work of a call."""
    return httpx2.create_ssl_context()


def run(read: Reader, judge: Judge, request: Request, on_text: Listener) -> Reply:
    """`judge` says what one of its SDK's errors means."""
    # A stream that is cut short raises nothing: it just never says why it stopped.
    reply = Reply(outcome=Outcome.TRUNCATED)
    try:
        asyncio.run(asyncio.wait_for(_gather(read, request, reply, on_text), request.seconds))
    except TimeoutError:
        reply.outcome = Outcome.TIMED_OUT
    except Exception as error:
        # An SDK does not check what it streams, so a server that is not quite its protocol can raise anything.
        reply.outcome = judge(error) or Outcome.FAILED
        if reply.text and reply.outcome in (Outcome.FAILED, Outcome.UNREACHABLE):
            reply.outcome = Outcome.TRUNCATED
        reply.complaint = request.setup.without_key(" ".join(str(error).split()))[:300]
        logger.warning("A call to the model failed: %s", error, extra={"outcome": str(reply.outcome)})
    if reply.raw:
        asked = len(request.prompt.system) + len(request.prompt.user)
        reply.input_tokens = reply.input_tokens or asked // CHARACTERS_A_TOKEN
        reply.output_tokens = reply.output_tokens or len(reply.raw) // CHARACTERS_A_TOKEN
    return reply


async def _gather(read: Reader, request: Request, reply: Reply, on_text: Listener) -> None:
    async with aclosing(read(request, reply)) as pieces:
        async for piece in pieces:
            reply.add(piece)
            if len(reply.text) > request.allowance.characters:
                reply.outcome = Outcome.FAILED
                return
            if reply.text:
                on_text(reply.text)
    if not reply.text.strip() and reply.outcome != Outcome.REFUSED:
        reply.outcome = Outcome.FAILED


def count(tokens: object) -> int:
    """A number from a server's usage, which may be missing or nonsense."""
    return tokens if isinstance(tokens, int) and 0 <= tokens < 2**31 else 0
