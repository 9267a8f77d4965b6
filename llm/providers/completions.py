"""OpenAI's chat completions protocol, which Ollama, llama.cpp and most other servers speak too."""

from collections import defaultdict
from collections.abc import AsyncGenerator
from typing import Any

import openai
from openai.types.chat import ChatCompletionChunk

from llm.calls import Listener, Reply, Request
from llm.models import Outcome, Role
from llm.providers import streaming
from llm.providers.streaming import count

_BY_FINISH_REASON = {"stop": Outcome.ANSWERED, "content_filter": Outcome.REFUSED}
# An error in mid-stream has no status of its own, and servers differ on where they name its kind.
_BUSY_KINDS = {"429", "503", "overloaded_error", "rate_limit_error", "rate_limit_exceeded", "server_is_overloaded"}
# Parameters that local servers need and that some hosted models refuse, with what those take instead.
_INSTEAD = {"temperature": None, "max_tokens": "max_completion_tokens"}
# Those that a model has refused, by its address and name.
_refused: dict[tuple[str, str], set[str]] = defaultdict(set)


def stream(request: Request, on_text: Listener) -> Reply:
    return streaming.run(_read, _judge, request, on_text)


def _judge(error: Exception) -> Outcome | None:
    match error:
        case openai.APITimeoutError():
            return Outcome.TIMED_OUT
        case openai.APIConnectionError():
            return Outcome.UNREACHABLE
        case openai.APIStatusError():
            return streaming.BY_STATUS.get(error.status_code)
        case openai.APIError() if _BUSY_KINDS & {str(error.type), str(error.code)}:
            return Outcome.BUSY
    return None


async def _read(request: Request, reply: Reply) -> AsyncGenerator[str]:
    async with (
        openai.AsyncOpenAI(
            api_key=request.setup.sent_key,
            base_url=request.setup.address,
            timeout=request.seconds,
            # The SDK would obey a long retry-after. The job retries instead.
            max_retries=0,
            # A redirect would take the prompt to an address that nobody chose.
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False, verify=streaming.tls()),
        ) as client,
        await _open(client, request) as chunks,
    ):
        async for chunk in chunks:
            if usage := chunk.usage:
                reply.input_tokens, reply.output_tokens = count(usage.prompt_tokens), count(usage.completion_tokens)
                reply.cached_tokens = count(usage.prompt_tokens_details and usage.prompt_tokens_details.cached_tokens)
            for choice in chunk.choices or ():
                if choice.delta and choice.delta.content:
                    yield choice.delta.content
                if choice.delta and choice.delta.refusal:
                    reply.outcome = Outcome.REFUSED
                if choice.finish_reason and reply.outcome != Outcome.REFUSED:
                    reply.outcome = _BY_FINISH_REASON.get(choice.finish_reason, Outcome.TRUNCATED)


async def _open(client: openai.AsyncOpenAI, request: Request) -> openai.AsyncStream[ChatCompletionChunk]:
    refused = _refused[request.setup.address, request.model]
    while True:
        options = _options(request, refused)
        try:
            chunks: openai.AsyncStream[ChatCompletionChunk] = await client.chat.completions.create(
                model=request.model,
                messages=[
                    {"role": "system", "content": request.prompt.system},
                    {"role": "user", "content": request.prompt.user},
                ],
                stream=True,
                stream_options={"include_usage": True},
                **options,
            )
        except openai.BadRequestError as error:
            if error.param is None or error.param not in _INSTEAD.keys() & options.keys():
                raise
            refused.add(error.param)
        else:
            return chunks


def _options(request: Request, refused: set[str]) -> dict[str, Any]:
    options: dict[str, Any] = {"max_tokens": request.allowance.tokens}
    if request.role == Role.REFEREE:
        options["temperature"] = 0
    if schema := request.prompt.schema:
        shape = {"name": schema.get("title", "Answer"), "schema": schema}
        options["response_format"] = {"type": "json_schema", "json_schema": shape}
    for name in refused & options.keys():
        value = options.pop(name)
        if other := _INSTEAD[name]:
            options[other] = value
    return options
