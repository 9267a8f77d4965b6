"""`GET /healthz`. It is middleware so that it answers before the Host check, as monitors call by any name."""

from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from campaigns import redis_client

type Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    return lambda request: report() if request.path in ("/healthz", "/healthz/") else get_response(request)


def report() -> HttpResponse:
    services = {"The database": database_answers, "Redis": redis_client.answers}
    down = [name for name, answers in services.items() if not answers()]
    text = "".join(f"{name} does not answer.\n" for name in down) or "ok\n"
    return HttpResponse(text, "text/plain", status=503 if down else 200, headers={"Cache-Control": "no-store"})


def database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    return True
