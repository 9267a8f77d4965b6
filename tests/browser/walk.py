"""Finding every page of the site from its URLconf, so that a new page is checked without being listed."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from django.urls import Resolver404, URLResolver, resolve
from rest_framework.views import APIView

from tests.browser.people import DESKTOP, PHONE, VIOLATIONS, load_axe, settled

# Each size and each theme once, since axe is most of the walk's time.
LOOKS = [(PHONE, "dark"), (DESKTOP, "light")]
TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"


def routes(patterns, prefix=""):
    """Each route as `resolve` spells it, except those of the REST API."""
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        elif not issubclass(getattr(pattern.callback, "cls", object), APIView):
            yield route


def template_of(route):
    """The desk draws the pages of all its sections from the same few templates."""
    return re.sub(r"/desk/\w+/(?=$|add/|bulk/|<)", "/desk/*/", route)


class Walk:
    """A route gets its address from the campaign's id, or else from a link on a page already seen."""

    def __init__(self, site_url, campaign_id, all_routes):
        self.site_url, self.routes = site_url, set(all_routes)
        self.paths, self.answered, self.seen, self.flaws = {}, set(), set(), []
        for route in sorted(self.routes):
            path = re.sub(r"<(\w+:)?campaign_id>", campaign_id, route).removeprefix("^")
            if "<" not in path:
                self.paths[route] = f"/{path}"

    @property
    def unreached(self):
        answered = set(map(template_of, self.answered))
        return sorted(route for route in self.routes if template_of(route) not in answered)

    def learn(self, url):
        path = urlsplit(url).path
        with suppress(Resolver404):
            if url.startswith(self.site_url) and (route := resolve(path).route) in self.routes:
                self.paths.setdefault(route, path)

    def everywhere(self, page):
        """Try every route as whoever is signed in on this page."""
        tried, refused = set(), set()
        while waiting := sorted(self.paths.keys() - tried):
            for route in waiting:
                tried.add(route)
                if template_of(route) not in refused and not self.visit(page, route).ok:
                    refused.add(template_of(route))

    def visit(self, page, route):
        url = self.site_url + self.paths[route]
        answer = page.request.get(url, max_redirects=0)
        is_html = answer.headers.get("content-type", "").startswith("text/html") and answer.body()
        assert answer.status < 500, url
        if answer.status in (200, 405) or (answer.status >= 400 and not is_html):
            self.answered.add(route)
        if is_html:
            # A page is checked again for each new part that it shows, such as the DM's after a player's.
            page_name = template_of(route) if answer.ok else answer.status
            parts = {(page_name, each) for each in re.findall(r'(?:class|type)=".*?"|<\w+', answer.text())}
            if not parts <= self.seen:
                self.seen |= parts
                page.goto(url)
                self.check(page)
        return answer

    def check(self, page):
        page.wait_for_load_state()
        page.evaluate("document.fonts.ready")
        if page.locator(".table[data-socket]").count():
            settled(page)
        for link in page.eval_on_selector_all("a[href]", "links => links.map((link) => link.href)"):
            self.learn(str(link))
        load_axe(page)
        for screen, theme in LOOKS:
            page.set_viewport_size(screen["viewport"])
            page.emulate_media(color_scheme=theme)
            where = f"{urlsplit(page.url).path} at {screen['viewport']['width']} px, {theme}"
            found = page.evaluate(VIOLATIONS) + ["the page scrolls sideways"] * page.evaluate(TOO_WIDE)
            self.flaws += [f"{where}: {flaw}" for flaw in found]
