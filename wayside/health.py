"""`GET /healthz`. It is middleware so that it answers before the Host check, as monitors call by any name."""

from collections.abc import Callable

import redis
from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

type Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    return lambda request: report() if request.path in ("/healthz", "/healthz/") else get_response(request)


def report() -> HttpResponse:
    down = [name for name, answers in (("The database", database_answers), ("Redis", redis_answers)) if not answers()]
    text = "".join(f"{name} does not answer.\n" for name in down) or "ok\n"
    return HttpResponse(text, "text/plain", status=503 if down else 200, headers={"Cache-Control": "no-store"})


def database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    return True


def redis_answers() -> bool:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
