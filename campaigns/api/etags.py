"""An answer's ETag is a digest of its body, so it changes exactly when the caller would read something else."""

import hashlib

from django.http import HttpResponse
from django.utils.http import parse_etags


def of(body: bytes) -> str:
    return f'"{hashlib.sha256(body).hexdigest()[:32]}"'


def among(etag: str, header: str) -> bool:
    """A proxy that compresses marks a tag as weak, which says nothing of the row behind it."""
    return any(each.removeprefix("W/") in (etag, "*") for each in parse_etags(header))


def stamp(known: str, response: HttpResponse) -> None:
    """Tag a rendered answer, and empty it if the caller has it already."""
    response["ETag"], response["Cache-Control"] = of(response.content), "private, no-cache"
    if among(response["ETag"], known):
        response.status_code, response.content = 304, b""
        del response["Content-Type"]
