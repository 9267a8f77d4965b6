"""Anthropic's Messages protocol."""

from collections.abc import AsyncGenerator

import anthropic
from anthropic.types import TextBlockParam

from llm.calls import Listener, Prompt, Reply, Request
from llm.models import Outcome
from llm.providers import streaming
from llm.providers.streaming import count

_BY_STOP_REASON = {"end_turn": Outcome.ANSWERED, "refusal": Outcome.REFUSED}
# An error in mid-stream comes with the status 200, so only its type tells.
_BUSY_TYPES = ("overloaded_error", "rate_limit_error")


def stream(request: Request, on_text: Listener) -> Reply:
    return streaming.run(_read, _judge, request, on_text)


def _judge(error: Exception) -> Outcome | None:
    match error:
        case anthropic.APITimeoutError():
            return Outcome.TIMED_OUT
        case anthropic.APIConnectionError():
            return Outcome.UNREACHABLE
        case anthropic.APIStatusError():
            return Outcome.BUSY if error.type in _BUSY_TYPES else streaming.BY_STATUS.get(error.status_code)
    return None


async def _read(request: Request, reply: Reply) -> AsyncGenerator[str]:
    prompt = request.prompt
    async with anthropic.AsyncAnthropic(
        api_key=request.setup.sent_key,
        base_url=request.setup.address,
        timeout=request.seconds,
        # The SDK would obey any retry-after, however long. The job retries instead.
        max_retries=0,
        open_telemetry=False,
        # A redirect would take the key to an address that nobody gave it to.
        http_client=anthropic.DefaultAsyncHttpxClient(follow_redirects=False, verify=streaming.tls()),
    ) as client:
        events = await client.messages.create(
            model=request.model,
            max_tokens=request.allowance.tokens,
            system=[_cached(prompt.system)],
            messages=[{"role": "user", "content": _content(prompt)}],
            stream=True,
            output_config={"format": {"type": "json_schema", "schema": anthropic.transform_schema(prompt.schema)}}
            if prompt.schema
            else anthropic.omit,
        )
        async with events:
            async for event in events:
                if event.type == "message_start" and (usage := event.message.usage):
                    reply.cached_tokens = count(usage.cache_read_input_tokens)
                    fresh = count(usage.input_tokens) + count(usage.cache_creation_input_tokens)
                    reply.input_tokens = fresh + reply.cached_tokens
                elif event.type == "content_block_delta" and event.delta.type == "text_delta":
                    yield event.delta.text
                elif event.type == "message_delta":
                    reply.output_tokens = count(event.usage.output_tokens) if event.usage else 0
                    reply.outcome = _BY_STOP_REASON.get(event.delta.stop_reason or "", Outcome.TRUNCATED)
                elif event.type == "message_stop":
                    return


def _content(prompt: Prompt) -> str | list[TextBlockParam]:
    stable, rest = prompt.user[: prompt.stable], prompt.user[prompt.stable :]
    return [_cached(stable), {"type": "text", "text": rest}] if stable.strip() and rest.strip() else prompt.user


def _cached(text: str) -> TextBlockParam:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}
