"""A scripted model on loopback that speaks Anthropic's streaming protocol, for the real SDK to call.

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
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "dummy-key"
PROSE = "Dust sifts down through the lamplight."
INPUT_TOKENS = 120
ERRORS = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error"}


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
    overload: bool = False
    truncate: bool = False
    stop_reason: str = "end_turn"
    thinking: str = ""
    # Send these bytes as the stream instead.
    raw: bytes | None = None


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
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
            "WAYSIDE_LLM_PROVIDER": "anthropic",
            "WAYSIDE_LLM_BASE_URL": self.url,
            "WAYSIDE_LLM_API_KEY": KEY,
            "no_proxy": "127.0.0.1",
        }

    @property
    def requests(self):
        return [json.loads(body) for body in self.bodies]

    @property
    def prompts(self):
        """What each request said, apart from its system prompt."""
        return [request["messages"][-1]["content"] for request in self.requests]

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
                self.begin(answer.status, "application/json")
                self.wfile.write(json.dumps({"type": "error", "error": error(answer.status)}).encode())
            else:
                self.begin(200, "text/event-stream")
                if answer.raw is None:
                    self.stream(answer, json.loads(body)["model"])
                else:
                    self.wfile.write(answer.raw)

    def begin(self, status, content_type):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        if status == 429:
            self.send_header("Retry-After", "3600")
        self.end_headers()

    def event(self, kind, **fields):
        self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode())

    def stream(self, answer, model):
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": model, "content": []}
        self.event("message_start", message=message | {"usage": {"input_tokens": INPUT_TOKENS, "output_tokens": 1}})
        index = int(bool(answer.thinking))
        if answer.thinking:
            self.event("content_block_start", index=0, content_block={"type": "thinking", "thinking": ""})
            self.event("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": answer.thinking})
            self.event("content_block_stop", index=0)
        self.event("content_block_start", index=index, content_block={"type": "text", "text": ""})
        words = re.findall(r"\s*\S+", answer.text)
        for word in words:
            self.event("content_block_delta", index=index, delta={"type": "text_delta", "text": word})
            while answer.gate and not answer.gate.wait(0.05) and not self.server.closing.is_set():
                self.event("ping")
            if answer.overload:
                self.event("error", error=error(529))
            if answer.overload or answer.truncate or self.server.closing.wait(answer.pause):
                return
        self.event("content_block_stop", index=index)
        self.event("message_delta", delta={"stop_reason": answer.stop_reason}, usage={"output_tokens": len(words)})
        self.event("message_stop")


def shape_of(request):
    return request.get("output_config", {}).get("format", {}).get("schema", {}).get("title")


def error(status):
    return {"type": ERRORS.get(status, "api_error"), "message": "As scripted."}
