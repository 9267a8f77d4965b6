"""What a page says while the database is away or out of room, whether a view or a middleware found out."""

import sys

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.log import log_response
from django.views import defaults


def server_error(request: HttpRequest) -> HttpResponse:
    if not isinstance(error := sys.exception(), OperationalError):
        return defaults.server_error(request)
    # Drawn without the request, whose account would have to be read.
    page = render_to_string("503.html", {"sent": request.method == "POST"})
    response = HttpResponse(page, status=503, headers={"Retry-After": "5", "Cache-Control": "no-store"})
    # This takes the place of Django's traceback.
    log_response("The database failed: %s", error, response=response)
    return response
