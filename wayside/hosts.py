"""The answers to a request made under a name that the site does not know, and to one made by the doctor."""

import time

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from wayside.health import Handler

ADVICE = "This Wayside site does not answer to this name. If you host it, set WAYSIDE_URL to the address in use.\n"
PROBE_HEADER = "Wayside-Doctor"


def probe() -> str:
    """Only a site with the same secret key knows it."""
    return salted_hmac(__name__, "", algorithm="sha256").hexdigest()


def middleware(get_response: Handler) -> Handler:
    """Django's own answer to a strange name is a bare 400, and its log advises a setting that hosts never see."""

    def check_host(request: HttpRequest) -> HttpResponse:
        try:
            host = request.get_host()
        except DisallowedHost:
            return HttpResponseBadRequest(ADVICE, content_type="text/plain")
        if (sent := request.headers.get(PROBE_HEADER)) and constant_time_compare(sent, probe()):
            seen = {"origin": f"{request.scheme}://{host}", "address": settings.SITE_URL, "time": time.time()}
            return JsonResponse(seen, headers={"Cache-Control": "no-store"})
        return get_response(request)

    return check_host
