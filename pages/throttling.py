"""The rate limits, for pages and the desk. The API's are in `campaigns.tokens` and its routes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaigns import rates
from pages.access import refused

DOWNLOADS = {"export_file", "own_story", "desk:npcs_csv", "desk:npcs_xlsx"}


class Middleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: Any) -> HttpResponse | None:
        page = request.resolver_match.view_name if request.resolver_match else ""
        sent = request.method == "POST"
        if request.path.startswith("/api/") or not (sent or page in DOWNLOADS) or not request.user.is_authenticated:
            return None
        try:
            # Nothing may stand between someone and signing out.
            if sent and page != "account_logout":
                rates.COMMANDS.spend(request.user.pk)
            if page in DOWNLOADS or page == "home" or request.FILES:
                rates.HEAVY_WORK.spend(request.user.pk)
        except rates.Limited as limited:
            return refused(request, limited)
        return None
