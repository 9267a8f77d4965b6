"""The answer to a request made under a name that the site does not know."""

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest

from wayside.health import Handler

ADVICE = "This Wayside site does not answer to this name. If you host it, set WAYSIDE_URL to the address in use.\n"


def middleware(get_response: Handler) -> Handler:
    """Django's own answer is a bare 400, and its log advises a setting that hosts never see."""

    def check_host(request: HttpRequest) -> HttpResponse:
        try:
            request.get_host()
        except DisallowedHost:
            return HttpResponseBadRequest(ADVICE, content_type="text/plain")
        return get_response(request)

    return check_host
