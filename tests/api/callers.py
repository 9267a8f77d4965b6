"""Clients that reach a server over real connections, as an outside program does."""

import json
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from websockets.sync.client import connect

PATIENCE = 30


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: dict

    @property
    def problem(self):
        assert self.headers["Content-Type"] == "application/problem+json", self
        assert self.body["status"] == self.status
        assert self.body["detail"]
        return self.status, self.body["code"]


class Caller:
    """Paths are relative to the caller's campaign, unless they start with a slash."""

    def __init__(self, port, token, campaign=""):
        self.port, self.token, self.campaign = port, token, campaign

    def call(self, method, path, body=None, headers=None):
        path = path if path.startswith("/") else f"/api/v1/campaigns/{self.campaign}/{path}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            raw = json.dumps(body).encode() if isinstance(body, dict | list) else body
            connection.request(method, path, raw, {"Authorization": f"Bearer {self.token}"} | (headers or {}))
            response = connection.getresponse()
            return Answer(response.status, response.headers, json.loads(response.read() or "null"))
        finally:
            connection.close()

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, body=None):
        return self.call("POST", path, body)

    def command(self, body, key=None):
        return self.call("POST", "commands/", body, {"Idempotency-Key": key} if key else None)

    def socket(self, query="", headers=None):
        headers = {"Authorization": f"Bearer {self.token}"} if headers is None else headers
        return Socket(f"ws://127.0.0.1:{self.port}/ws/campaigns/{self.campaign}/{query}", headers)

    @asynccontextmanager
    async def mcp(self, **options):
        """The SDK's own client."""
        headers = {"Authorization": f"Bearer {self.token}"}
        async with httpx2.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http:
            transport = streamable_http_client(f"http://127.0.0.1:{self.port}/mcp/", http_client=http)
            async with Client(transport, **options) as client:
                yield client


class Socket:
    def __init__(self, url, headers):
        self._opening = connect(url, additional_headers=headers, proxy=None, open_timeout=PATIENCE)
        self.frames = []

    def __enter__(self):
        self.raw = self._opening.__enter__()
        return self

    def __exit__(self, *_):
        self.raw.close()

    def next(self, holding=None):
        """The next frame that has this field. Those passed over are still kept in `frames`."""
        for _ in range(1000):
            self.frames.append(frame := json.loads(self.raw.recv(PATIENCE)))
            if holding is None or holding in frame:
                return frame
        raise AssertionError(f"No frame with {holding!r} came.")

    def command(self, command, key=None):
        self.raw.send(json.dumps({"command": command, "key": key}))
        return self.next("key")

    @property
    def entries(self):
        return [entry for frame in self.frames for entry in frame.get("entries", ())]

    def read_to(self, seq):
        """The numbers of all entries received, once this one has come."""
        while not self.entries or self.entries[-1]["seq"] < seq:
            self.next("entries")
        return [entry["seq"] for entry in self.entries]


def ooc(text):
    return {"type": "ooc", "text": text}
