"""A scripted model on loopback for the real SDKs to call. The path says whether to speak as Anthropic or as OpenAI.

    with ModelServer() as model, Site(env=model.env) as site:
        model.script(Answer("The rat bolts.", gate=gate), Answer(status=429))

Each request takes the next scripted answer, and `model.default` once they have run out. One that asks for a shape
takes the next that was given for it with `model.shaped("Reading", {...})`, if there is one.
"""

import json
import re
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-key"
MODEL = "scripted"
PROSE = "Dust sifts down through the lamplight."
INPUT_TOKENS = 120
ERRORS = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error"}
FINISH_REASONS = {"end_turn": "stop", "refusal": "content_filter", "max_tokens": "length"}


@dataclass
class Answer:
    """The text streams a word at a time. What goes wrong in mid-stream does so after the first word."""

    text: str = PROSE
    # Seconds between words.
    pause: float = 0
    # The rest waits until this is set, with pings meanwhile, so that no single read times out.
    gate: threading.Event | None = None
    # Accept the request and never send a byte.
    hang: bool = False
    status: int = 200
    # With an error's status: more fields for the error, and for a redirect, where it leads.
    error: dict = field(default_factory=dict)
    location: str = ""
    overload: bool = False
    truncate: bool = False
    stop_reason: str = "end_turn"
    thinking: str = ""
    # How many of the input tokens came from the cache.
    cached: int = 0
    # Send these bytes as the stream instead.
    raw: bytes | None = None


class ModelServer(ThreadingHTTPServer):
    def __init__(self, provider="anthropic"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.provider = provider
        self.default = Answer()
        self.answers = deque()
        self.by_shape = defaultdict(deque)
        # The body of each request as it was sent, and its headers.
        self.bodies, self.headers = [], []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def env(self):
        return {
            "WAYSIDE_LLM_PROVIDER": self.provider,
            "WAYSIDE_LLM_BASE_URL": self.url,
            "WAYSIDE_LLM_API_KEY": KEY,
            "no_proxy": "127.0.0.1",
        } | ({"WAYSIDE_LLM_MODEL": MODEL} if self.provider == "openai" else {})

    def serve(self, settings):
        """Make this the model of the site in this process, given pytest-django's `settings`."""
        settings.LLM_PROVIDER, settings.LLM_BASE_URL, settings.LLM_API_KEY = self.provider, self.url, KEY
        settings.LLM_MODEL, settings.LLM_TIMEOUT = self.env.get("WAYSIDE_LLM_MODEL", ""), 60

    @property
    def requests(self):
        return [json.loads(body) for body in self.bodies]

    @property
    def prompts(self):
        """What each request said, apart from its system prompt."""
        return [text_of(request["messages"][-1]["content"]) for request in self.requests]

    def script(self, *answers):
        self.answers.extend(answers)

    def shaped(self, shape, *answers):
        """Each is an `Answer`, or data to send as JSON."""
        self.by_shape[shape].extend(each if isinstance(each, Answer) else Answer(json.dumps(each)) for each in answers)

    def asked(self, shape=None):
        """All the words of each request for that shape, or with none for prose."""
        return [json.dumps(each, ensure_ascii=False) for each in self.requests if shape_of(each) == shape]

    def next_answer(self, request):
        try:
            return (self.by_shape[shape_of(request)] or self.answers).popleft()
        except IndexError:
            return self.default


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        answer = self.server.next_answer(json.loads(body))
        self.server.headers.append(self.headers)
        self.server.bodies.append(body)
        with suppress(ConnectionError):
            if answer.hang:
                self.server.closing.wait()
            elif answer.status != 200:
                self.begin(answer.status, "application/json", answer.location)
                self.wfile.write(json.dumps({"type": "error", "error": error(answer.status, **answer.error)}).encode())
            else:
                self.begin(200, "text/event-stream")
                if answer.raw is None:
                    stream = self.completions if self.path.endswith("/chat/completions") else self.messages
                    stream(answer, json.loads(body)["model"])
                else:
                    self.wfile.write(answer.raw)

    def begin(self, status, content_type, location=""):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        if location:
            self.send_header("Location", location)
        if status == 429:
            self.send_header("Retry-After", "3600")
        self.end_headers()

    def send(self, data, kind=""):
        self.wfile.write(f"{kind and f'event: {kind}\n'}data: {json.dumps(data)}\n\n".encode())

    def event(self, kind, **fields):
        self.send({"type": kind, **fields}, kind)

    def words(self, answer, say, overload):
        """Say each word, and tell whether the stream may go on to its end."""
        for word in re.findall(r"\s*\S+", answer.text):
            say(word)
            while answer.gate and not answer.gate.wait(0.05) and not self.server.closing.is_set():
                self.wfile.write(b": ping\n\n")
            if answer.overload:
                overload()
            if answer.overload or answer.truncate or self.server.closing.wait(answer.pause):
                return False
        return True

    def messages(self, answer, model):
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": []}
        usage = {"input_tokens": INPUT_TOKENS - answer.cached, "cache_read_input_tokens": answer.cached}
        self.event("message_start", message=message | {"usage": usage | {"output_tokens": 1}})
        index = int(bool(answer.thinking))
        if answer.thinking:
            self.event("content_block_start", index=0, content_block={"type": "thinking", "thinking": ""})
            self.event("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": answer.thinking})
            self.event("content_block_stop", index=0)
        self.event("content_block_start", index=index, content_block={"type": "text", "text": ""})

        def say(word):
            self.event("content_block_delta", index=index, delta={"type": "text_delta", "text": word})

        if self.words(answer, say, lambda: self.event("error", error=error(529))):
            self.event("content_block_stop", index=index)
            usage = {"output_tokens": len(answer.text.split())}
            self.event("message_delta", delta={"stop_reason": answer.stop_reason}, usage=usage)
            self.event("message_stop")

    def completions(self, answer, model):
        head = {"id": "chat_1", "object": "chat.completion.chunk", "created": 0, "model": model}

        def chunk(finish_reason=None, **delta):
            self.send(head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]})

        chunk(role="assistant", content="")
        for piece in ("<th", "ink>", answer.thinking, "</think>", "\n\n") if answer.thinking else ():
            chunk(content=piece)
        if self.words(answer, lambda word: chunk(content=word), lambda: self.send({"error": error(529)})):
            chunk(FINISH_REASONS.get(answer.stop_reason, answer.stop_reason))
            usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": len(answer.text.split())}
            usage["prompt_tokens_details"] = {"cached_tokens": answer.cached}
            self.send(head | {"choices": [], "usage": usage})
            self.wfile.write(b"data: [DONE]\n\n")


def shape_of(request):
    asked = request.get("output_config", {}).get("format") or request.get("response_format", {}).get("json_schema", {})
    return asked.get("schema", {}).get("title")


def text_of(content):
    return content if isinstance(content, str) else "".join(block["text"] for block in content)


def error(status, **fields):
    return {"type": ERRORS.get(status, "api_error"), "message": "As scripted.", **fields}
