"""Streaming one answer over Anthropic's protocol.

The SDK's timeout applies to each read, so a server that drips or pings could hold a worker for ever. The async client
is used because a task can be cancelled wherever it waits, which gives the whole call one deadline.
"""

import asyncio
import logging

import anthropic
from anthropic.types import RawMessageStreamEvent
from django.conf import settings

from campaigns.fields import MAX_PROSE
from llm.calls import Listener, Prompt, Reply
from llm.models import Outcome

logger = logging.getLogger(__name__)

# Far more than a passage takes, since a model's thinking counts too.
MAX_TOKENS = 2048

_BY_STOP_REASON = {"end_turn": Outcome.ANSWERED, "refusal": Outcome.REFUSED}
_BY_STATUS = {401: Outcome.BAD_KEY, 403: Outcome.BAD_KEY, 404: Outcome.NOT_FOUND, 429: Outcome.BUSY, 529: Outcome.BUSY}
# An error in mid-stream comes with the status 200, so only its type tells.
_BUSY_TYPES = ("overloaded_error", "rate_limit_error")


def stream(prompt: Prompt, on_text: Listener) -> Reply:
    reply = Reply()
    try:
        asyncio.run(asyncio.wait_for(_read(prompt, reply, on_text), settings.LLM_TIMEOUT))
    except (TimeoutError, anthropic.APITimeoutError):
        reply.outcome = Outcome.TIMED_OUT
    except anthropic.APIStatusError as error:
        logger.warning("The model's server said: %.300s", error.message.replace(settings.LLM_API_KEY, "[key]"))
        reply.outcome = Outcome.BUSY if error.type in _BUSY_TYPES else _BY_STATUS.get(error.status_code, Outcome.FAILED)
    except anthropic.APIConnectionError:
        reply.outcome = Outcome.TRUNCATED if reply.text else Outcome.UNREACHABLE
    except Exception as error:
        # The SDK does not check what it streams, so a server that is not quite this protocol can raise anything.
        logger.warning("The model's answer could not be read: %.300r", error)
        reply.outcome = Outcome.TRUNCATED if reply.text else Outcome.FAILED
    return reply


async def _read(prompt: Prompt, reply: Reply, on_text: Listener) -> None:
    async with anthropic.AsyncAnthropic(
        api_key=settings.LLM_API_KEY,
        base_url=settings.LLM_BASE_URL,
        timeout=settings.LLM_TIMEOUT,
        # The SDK would obey any retry-after, however long. The job retries instead.
        max_retries=0,
        open_telemetry=False,
    ) as client:
        events = await client.messages.create(
            model=settings.LLM_MODEL,
            max_tokens=MAX_TOKENS,
            system=[{"type": "text", "text": prompt.system, "cache_control": {"type": "ephemeral"}}],
            messages=[{"role": "user", "content": prompt.user}],
            stream=True,
            output_config={"format": {"type": "json_schema", "schema": anthropic.transform_schema(prompt.schema)}}
            if prompt.schema
            else anthropic.omit,
        )
        # A stream that is cut short raises nothing: it just never says why it stopped.
        reply.outcome = Outcome.TRUNCATED
        async with events:
            async for event in events:
                _take(event, reply)
                if len(reply.text) > MAX_PROSE:
                    reply.outcome = Outcome.FAILED
                    return
                if event.type == "message_stop":
                    break
                if event.type == "content_block_delta" and reply.text:
                    on_text(reply.text)
    if not reply.text.strip() and reply.outcome != Outcome.REFUSED:
        reply.outcome = Outcome.FAILED


def _take(event: RawMessageStreamEvent, reply: Reply) -> None:
    if event.type == "message_start" and (usage := event.message.usage):
        counts = usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens
        reply.input_tokens = sum(count or 0 for count in counts)
    elif event.type == "content_block_delta" and event.delta.type == "text_delta":
        reply.add(event.delta.text)
    elif event.type == "message_delta":
        reply.output_tokens = (event.usage.output_tokens or 0) if event.usage else 0
        reply.outcome = _BY_STOP_REASON.get(event.delta.stop_reason or "", Outcome.TRUNCATED)
