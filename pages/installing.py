"""What a browser asks for to install the site. Each is drawn with no request, so none can hold anything private."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

# The dark theme's table top, since a manifest has one colour and the icon is dark.
COLOUR = "#14110e"
# Name, side in pixels, and purpose. `benchmarks/icons.py` draws them.
ICONS = [("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable")]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{name}.png"), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for name, side, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": "Wayside",
        "description": "A table for fifth-edition campaigns.",
        "start_url": "/",
        "display": "standalone",
        "background_color": COLOUR,
        "theme_color": COLOUR,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not a static file, because a worker serves only the addresses beneath its own."""
    return HttpResponse(render_to_string("service-worker.js"), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("offline.html"))
